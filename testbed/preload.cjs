/** Works round packing faults of the DSH wheels. */
const { registerHooks, syncBuiltinESMExports } = require('node:module')
const { fileURLToPath } = require('node:url')

const PICKER = '@deepseek-ai/dsh-host-directory-picker'
const COPY = `file:///snapshot/node/node_modules/@deepseek-ai/dsh/node_modules/${PICKER}-browse/node_modules/${PICKER}/lib/index.js`

// The web profile cannot resolve the directory picker. pnpm inherits this preload and may have no hooks.
registerHooks?.({
  resolve(specifier, context, next) {
    try {
      return next(specifier, context)
    } catch (error) {
      if (specifier !== PICKER) throw error
      return { url: COPY, shortCircuit: true }
    }
  },
})

// The packed file system is set up after this preload.
setImmediate(() => {
  // A worker starts from it only by path, and the one that migrates old logs is named by URL.
  const threads = require('node:worker_threads')
  threads.Worker = new Proxy(threads.Worker, {
    construct: (Worker, [entry, options]) =>
      new Worker(entry.protocol === 'file:' ? fileURLToPath(entry) : entry, options),
  })

  // In the 0.1.5rc1 wheel it gives names where directory entries are asked for.
  if (process.execPath.includes('dsh-0.1.5rc1')) {
    const fs = require('node:fs')
    const { readdir } = fs.promises
    fs.promises.readdir = async (path, options) =>
      (await readdir(path, options)).map((name) =>
        options?.withFileTypes && typeof name === 'string'
          ? Object.assign(fs.statSync(`${path}/${name}`), { name })
          : name,
      )
  }
  syncBuiltinESMExports()
})
