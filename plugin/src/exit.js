/**
 * Tells of the host's exit as it begins. The host ends its children then, and
 * may be gone before it has announced that.
 */

/** @import { Context } from './types.js' */
import * as host from './host/index.js'

/** @typedef {(isByUser: boolean) => void} Listener */

/** @type {Set<Listener>} */
const listeners = new Set()
/** @type {WeakSet<Context>} */
const watched = new WeakSet()

/**
 * @param {Context} ctx
 * @param {Listener} listener
 * @returns {() => void} Removes the listener.
 */
export function onHostExit(ctx, listener) {
  const root = host.rootOf(ctx)
  if (!watched.has(root)) {
    watched.add(root)
    root.effect(() => () => tell(false))
    // A listener where the host has none would keep the signal from ending it.
    for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM']))
      if (process.listenerCount(signal) > 0)
        process.prependOnceListener(signal, () => tell(signal === 'SIGINT'))
  }
  listeners.add(listener)
  return () => listeners.delete(listener)
}

/** @param {boolean} isByUser */
function tell(isByUser) {
  for (const listener of listeners) listener(isByUser)
}
