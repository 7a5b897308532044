/** Installs the dev dependencies when they are missing or older than the lock file, so that a fresh clone just runs. */
import { execSync } from 'node:child_process'
import { statSync } from 'node:fs'

const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0

// npm's output goes to stderr: `bench:cost --json` owns stdout.
if (changed('node_modules/.package-lock.json') < changed('package-lock.json')) {
  execSync('npm ci --include=dev', { stdio: ['ignore', 2, 2] })
}
