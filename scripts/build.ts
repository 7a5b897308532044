/** `npm run build`: rewrites `lib/`, which is committed so that a git install needs no build step. */
import { execSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { bundle, ROOT } from './bundle.ts'

const lib = join(ROOT, 'lib')
rmSync(lib, { recursive: true, force: true })
await bundle(lib)
execSync('tsc -p tsconfig.engine.json', { cwd: ROOT, stdio: 'inherit' })
