/** Works round a packing fault of the DSH wheel: its web profile cannot resolve the directory picker. */
const { registerHooks } = require('node:module')

const PICKER = '@deepseek-ai/dsh-host-directory-picker'
const COPY = `file:///snapshot/node/node_modules/@deepseek-ai/dsh/node_modules/${PICKER}-browse/node_modules/${PICKER}/lib/index.js`

// pnpm inherits this preload and runs on a Node that may have no hooks.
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
