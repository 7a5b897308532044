/** Works round packing faults of the DSH wheels. */
const { registerHooks } = require('node:module')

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

// The 0.1.5rc1 wheel's packed file system gives names where directory entries are asked for.
if (process.execPath.includes('dsh-0.1.5rc1')) {
  setImmediate(() => {
    const fs = require('node:fs')
    const { readdir } = fs.promises
    fs.promises.readdir = async (path, options) =>
      (await readdir(path, options)).map((name) =>
        options?.withFileTypes && typeof name === 'string' ? Object.assign(fs.statSync(`${path}/${name}`), { name }) : name,
      )
    require('node:module').syncBuiltinESMExports()
  })
}
