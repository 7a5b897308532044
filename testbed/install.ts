/** Packs the plugin from its source and installs it into scratch homes the way a user does. */
import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { bundle, ROOT } from '../scripts/bundle.ts'
import { dshBin, dshEnv } from './runtime.ts'

/** A new, empty folder outside the checkout. */
export function scratch(name: string): string {
  return realpathSync(mkdtempSync(join(tmpdir(), `context-clip-${name}-`)))
}

/** A folder with the package's files and a fresh build. */
export async function stagePackage(): Promise<string> {
  const folder = scratch('package')
  const { files } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')) as { files: string[] }
  for (const file of ['package.json', ...files].filter((name) => existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, file), join(folder, file), { recursive: true })
  }
  await bundle(join(folder, 'lib'))
  return folder
}

/** Runs `npm pack` on `folder` and gives the path of the tarball in `destination`. */
export function pack(folder: string, destination: string): string {
  const name = execFileSync('npm', ['pack', '--silent', '--pack-destination', destination], { cwd: folder })
  return join(destination, name.toString().trim())
}

/** Runs `dsh plugin --profile <profile> <args>` in `home`. */
export function dshPlugin(home: string, profile: string, ...args: string[]): string {
  const options = { cwd: home, env: dshEnv(home), encoding: 'utf8', stdio: 'pipe' } as const
  return execFileSync(dshBin(), ['plugin', '--profile', profile, ...args], options)
}

/** Installs the test probe, which lets tests look inside the host. */
export function installProbe(home: string): void {
  dshPlugin(home, 'web', 'add', `file:${join(import.meta.dirname, 'probe')}`)
}

let template = process.env.CONTEXT_CLIP_TEMPLATE

/** A home with the plugin in the web and headless profiles, and the probe. Made once; hosts start from copies. */
export async function templateHome(): Promise<string> {
  if (template) return template
  const home = scratch('template')
  process.on('exit', () => rmSync(home, { recursive: true, force: true }))
  const staged = await stagePackage()
  const tarball = pack(staged, home)
  rmSync(staged, { recursive: true })
  for (const profile of ['web', 'headless']) dshPlugin(home, profile, 'add', tarball)
  installProbe(home)
  template = home
  return home
}

/** A copy of that home. */
export async function freshHome(): Promise<string> {
  const home = scratch('home')
  cpSync(await templateHome(), home, { recursive: true, verbatimSymlinks: true })
  return home
}
