/** Bundles the plugin, the engine and the page, with their libraries inside and the host's packages left out. */
import { appendFileSync, readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { build, type Metafile } from 'esbuild'

/** The project's folder. */
export const ROOT = join(import.meta.dirname, '..')

/** Source files that hold another package's data, and so need its licence. */
const DERIVED: Record<string, string> = {
  'src/text/token-rules.ts': '@secretlint/secretlint-rule-preset-recommend',
}

/** Writes `index.js`, `engine.js` and `client.js` to `outdir`. */
export async function bundle(outdir: string): Promise<void> {
  const shared = {
    absWorkingDir: ROOT,
    bundle: true,
    outdir,
    charset: 'utf8',
    target: 'es2023',
    preserveSymlinks: true,
    metafile: true,
  } as const
  const results = await Promise.all([
    build({
      ...shared,
      entryPoints: ['src/index.ts', 'src/engine.ts'],
      platform: 'node',
      format: 'esm',
      external: ['@deepseek-ai/*', '@earendil-works/*'],
    }),
    // The host's page loads a plugin as a classic script that registers a CommonJS factory.
    build({
      ...shared,
      entryPoints: { client: 'src/client/index.ts' },
      format: 'cjs',
      external: ['@deepseek-ai/*', 'react', 'react-dom'],
      define: { 'process.env.NODE_ENV': '"production"' },
      minifySyntax: true,
      loader: { '.css': 'text' },
      banner: { js: 'window.__ModuleLoader__.load({ id: "dsh-context-clip", factory(require) {\nconst module = {};' },
      footer: { js: 'return module.exports;\n} });' },
    }),
  ])
  for (const [path, output] of results.flatMap(({ metafile }) => Object.entries(metafile.outputs))) {
    appendFileSync(resolve(ROOT, path), packagesIn(output).map(licenceOf).join(''))
  }
}

/** The packages of which a bundle holds code or data. */
function packagesIn({ inputs }: Metafile['outputs'][string]): string[] {
  const names = Object.entries(inputs)
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([path]) => DERIVED[path] ?? /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? [])
  return [...new Set(names)].sort()
}

function licenceOf(name: string): string {
  const folder = join(ROOT, 'node_modules', name)
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each))
  if (!file) throw new Error(`${name} has no licence file, so it cannot be bundled`)
  return `/*! This file includes parts of ${name}.\n\n${readFileSync(join(folder, file), 'utf8').trim()}\n*/\n`
}
