// The 0.2.1 wheel packs one package where only one of its users finds it, and
// without it the web UI does not load. NODE_OPTIONS brings this into the host.
const { registerHooks } = require('node:module')

const PACKAGE = '@deepseek-ai/dsh-host-directory-picker'
const PACKED = `file:///snapshot/node/node_modules/@deepseek-ai/dsh/node_modules/${PACKAGE}-browse/node_modules/${PACKAGE}/lib/index.js`

registerHooks({
  resolve: (specifier, context, next) =>
    specifier === PACKAGE
      ? { url: PACKED, format: 'module', shortCircuit: true }
      : next(specifier, context),
})
