/**
 * The adapter: every call whose shape differs between hosts is made in this
 * folder.
 * It asks what the host can do, never which version it is.
 */

export * from './agents.js'
export * from './attempts.js'
export * from './catalogue.js'
export * from './children.js'
export * from './contract.js'
export * from './progress.js'
export * from './prompt.js'
export * from './providers.js'
export * from './route.js'
export * from './sandbox.js'
export * from './saves.js'
export * from './sessions.js'
export * from './tools.js'
export * from './usage.js'
export * from './work.js'
