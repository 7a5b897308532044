/** Finds or fetches the real DSH, and gives the environment that keeps it on this machine. */
import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { ROOT } from '../scripts/bundle.ts'

const CURRENT = '0.2.1rc2'

/** The `dsh` executable of a release, from the wheel that DSH's makers publish. `DSH_BIN` replaces the current one. */
export function dshBin(version = CURRENT): string {
  if (version === CURRENT && process.env.DSH_BIN) return process.env.DSH_BIN
  const folder = join(ROOT, '.cache', `dsh-${version}`)
  if (!existsSync(folder)) {
    mkdirSync(join(ROOT, '.cache'), { recursive: true })
    const partial = mkdtempSync(`${folder}-`)
    const wheel = `deepseek-harness-runtime-bin==${version}`
    execFileSync('python3', ['-m', 'pip', 'install', '--quiet', '--no-deps', '--target', partial, wheel], {
      stdio: ['ignore', 2, 2],
    })
    renameSync(partial, folder)
  }
  const runtime = join(folder, 'deepseek_harness_runtime', 'runtime')
  const name = readdirSync(runtime).find((file) =>
    /^deepseek-harness-sdk-runtime-[a-z]+-(x64|arm64)(\.exe)?$/.test(file),
  )
  if (!name) throw new Error(`No DSH executable in ${runtime}`)
  return join(runtime, name)
}

/** The environment of a DSH that lives in `home`, with telemetry off and, if given, the scripted model as its API. */
export function dshEnv(home: string, modelUrl?: string): NodeJS.ProcessEnv {
  return {
    ...process.env,
    PATH: join(ROOT, 'node_modules', '.bin') + delimiter + process.env.PATH,
    NODE_OPTIONS: `--require ${JSON.stringify(join(import.meta.dirname, 'preload.cjs'))}`,
    DSH_HOME: home,
    DSH_AGENTS_HOME: join(home, 'agents'),
    DSH_TELEMETRY_DISABLED: '1',
    DEEPSEEK_API_KEY: 'scripted',
    DEEPSEEK_BASE_URL: modelUrl,
    DEEPSEEK_SEARCH_BASE_URL: modelUrl,
  }
}
