/** Bundles the plugin, the engine and the page, with their libraries inside and the host's packages left out. */
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'esbuild'

/** The project's folder. */
export const ROOT = join(import.meta.dirname, '..')

const zodLicense = readFileSync(join(ROOT, 'node_modules/zod/LICENSE'), 'utf8')

/** Writes `index.js`, `engine.js` and `client.js` to `outdir`. */
export async function bundle(outdir: string): Promise<void> {
  const shared = { absWorkingDir: ROOT, bundle: true, outdir, charset: 'utf8', target: 'es2023' } as const
  await Promise.all([
    build({
      ...shared,
      entryPoints: ['src/index.ts', 'src/engine.ts'],
      platform: 'node',
      format: 'esm',
      external: ['@deepseek-ai/*'],
      preserveSymlinks: true,
      footer: { js: `/*! This file includes parts of zod.\n\n${zodLicense}*/` },
    }),
    // The host's page loads a plugin as a classic script that registers a CommonJS factory.
    build({
      ...shared,
      entryPoints: { client: 'src/client/index.ts' },
      format: 'cjs',
      external: ['@deepseek-ai/*', 'react', 'react-dom'],
      loader: { '.css': 'text' },
      banner: { js: 'window.__ModuleLoader__.load({ id: "dsh-context-clip", factory(require) {\nconst module = {};' },
      footer: { js: 'return module.exports;\n} });' },
    }),
  ])
}
