/** `npx tsx testbed/screenshots.ts`: takes the pictures in docs/images from the real page. */
import { join } from 'node:path'
import type { BrowserContextOptions, Page } from 'playwright-core'
import { ROOT } from '../scripts/bundle.ts'
import { launchBrowser, openWindow } from './browser.ts'
import { Host } from './host.ts'
import { playSample } from './sample.ts'

const TAB = { width: 956, height: 900 }
const SIDEBAR_PX = 56

const host = await Host.start()
const browser = await launchBrowser()
try {
  host.model.title = 'Tidy up the shop'
  const chat = await host.newChat()
  await playSample(chat, 12)
  for (const line of ['/offload 1..2', '/offload 4', '/pin 10']) await chat.run(line)
  await chat.say('Thanks, that is all for today', [{ text: 'You are welcome.' }])

  const open = async (options: BrowserContextOptions): Promise<Page> =>
    (await openWindow(browser, chat, { viewport: TAB, ...options })).page
  const shoot = async (page: Page, name: string): Promise<void> => {
    await page.mouse.move(0, 0)
    await page.waitForTimeout(800)
    const x = (await page.getByRole('dialog').count()) > 0 ? 0 : SIDEBAR_PX
    const clip = { x, y: 0, width: TAB.width - x, height: TAB.height }
    await page.screenshot({ path: join(ROOT, 'docs/images', `${name}.png`), clip })
  }

  for (const [name, options] of [
    ['context-tab', {}],
    ['context-tab-zh', { locale: 'zh-CN', colorScheme: 'dark' }],
  ] as const) {
    const page = await open(options)
    await page.getByRole('tab', { name: /^(Context|上下文)$/ }).click()
    await page.locator('[data-turn="6"] [data-does="open"]').click()
    await page.locator('.ccl-range').fill('5..9')
    await page.locator('.ccl-range').blur()
    await shoot(page, name)
  }

  const page = await open({})
  await page.locator('[data-context-clip-card="b2"] [aria-expanded]').click()
  await page.locator('[data-context-clip-card="b2"]').evaluate((card) => card.scrollIntoView({ block: 'center' }))
  await shoot(page, 'chat')

  await chat.run('/offload 3')
  await page.getByRole('tab', { name: 'Context', exact: true }).click()
  await page.getByRole('button', { name: 'in the next request' }).click()
  await shoot(page, 'next-request')
  await page.keyboard.press('Escape')

  host.model.title = 'Prepare the release'
  const uncut = await host.newChat()
  await playSample(uncut, 36)
  await page.getByRole('button', { name: 'Account menu' }).click()
  await page.getByRole('menuitem', { name: 'Settings' }).click()
  const dialog = page.getByRole('dialog', { name: 'Settings' })
  await dialog.getByRole('button', { name: 'Context clip' }).click()
  await dialog.getByLabel('Session', { exact: true }).selectOption(uncut.id)
  await dialog.getByRole('tab', { name: 'Savings' }).click()
  await dialog.getByRole('button', { name: 'Work it out' }).click()
  await dialog.locator('output.ccl-evidence').waitFor()
  await shoot(page, 'settings')
} finally {
  await browser.close()
  await host.stop()
}
