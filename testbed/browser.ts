/** A real Chromium that is logged in to a test host and can reach nothing else. */
import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core'
import { ROOT } from '../scripts/bundle.ts'
import type { Chat } from './chat.ts'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'

/** One browser window on a session. */
export interface Window {
  page: Page
  /** Uncaught errors of the page. */
  errors: string[]
  /** Addresses outside the host that the page asked for, and did not get. */
  blocked: string[]
}

function findChromium(): string | undefined {
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)))
  return process.env.CHROMIUM_BIN || [...onPath, MAC_CHROME, chromium.executablePath()].find(starts)
}

/** A download may lack system libraries, and Ubuntu's `chromium-browser` may be a stub. */
function starts(path: string): boolean {
  return existsSync(path) && (process.platform !== 'linux' || spawnSync(path, ['--version']).status === 0)
}

function run(command: string, ...args: string[]): boolean {
  const env = { PLAYWRIGHT_DOWNLOAD_CONNECTION_TIMEOUT: '10000', ...process.env }
  return spawnSync(command, args, { env, stdio: ['ignore', 2, 2], timeout: 280_000 }).status === 0
}

function aptGet(...args: string[]): boolean {
  const command = ['DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', '-o', 'DPkg::Lock::Timeout=240', ...args]
  return process.getuid?.() === 0 ? run('env', ...command) : run('sudo', '-n', 'env', ...command)
}

/** `CHROMIUM_BIN`, or an installed Chromium. Without one, it installs Playwright's download or else Debian's package. */
export function chromiumBin(): string {
  const installed = findChromium()
  if (installed) return installed
  run(process.execPath, join(ROOT, 'node_modules/playwright-core/cli.js'), 'install', '--no-shell', 'chromium')
  if (!findChromium()) {
    aptGet('update')
    aptGet('install', '-y', '--no-install-recommends', 'chromium')
  }
  const found = findChromium()
  if (!found) throw new Error('Found no Chromium and could not install one. Install it, or set CHROMIUM_BIN.')
  return found
}

/** Starts a headless Chromium in which no name resolves. */
export function launchBrowser(): Promise<Browser> {
  // A test machine has no GPU, and drawing without one is faster than emulating one.
  const args = ['--disable-gpu', '--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1']
  return chromium.launch({ executablePath: chromiumBin(), args })
}

/** Opens `chat` in a new window. `prepare` runs before the page loads. */
export async function openWindow(
  browser: Browser,
  chat: Chat,
  { prepare, ...options }: BrowserContextOptions & { prepare?(page: Page): Promise<unknown> } = {},
): Promise<Window> {
  const { origin, loginUrl } = chat.host
  const context = await browser.newContext({ locale: 'en-US', viewport: { width: 1280, height: 900 }, ...options })
  const window: Window = { page: await context.newPage(), errors: [], blocked: [] }
  const { page } = window
  page.on('pageerror', (error) => window.errors.push(error.stack ?? error.message))
  await context.route(
    (url) => url.origin !== origin,
    (route) => {
      window.blocked.push(route.request().url())
      return route.abort()
    },
  )
  // The host's page does not connect while the machine has no network.
  await context.addInitScript(`
    Object.defineProperty(Navigator.prototype, 'onLine', { get: () => true })
    localStorage['dsh.sessions.current'] ??= ${JSON.stringify(JSON.stringify({ sessionId: chat.id }))}
  `)
  const welcome = page.locator('[role="dialog"] button', { hasText: /^(Continue|继续)$/ })
  await page.addLocatorHandler(welcome, () => welcome.click(), { times: 1 })
  await prepare?.(page)
  await page.goto(loginUrl)
  await page.locator(`[data-conversation-session="${chat.id}"]`).waitFor()
  return window
}
