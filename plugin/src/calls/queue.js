/**
 * Lets calls wait for a free place on a host that runs only so many children at
 * once.
 */

/** @import { Agent, Host } from '../host/interface.js' */
/** @import { ChildTracker } from './children.js' */
import { once } from 'node:events'
import { FailureError, failed } from '../failure.js'

/** @typedef {{ host: Host, children: ChildTracker }} Plugin */

/** A place can also become free without an announcement, when a start fails. */
const RETRY_MS = 500

/**
 * For each root agent, what settles when its last waiting call has left the
 * queue.
 * @type {WeakMap<Agent, Promise<unknown>>}
 */
const queues = new WeakMap()

/**
 * For each agent, how many of its children are being started. One outside the
 * process holds a place for seconds before it is announced.
 * @type {WeakMap<Agent, number>}
 */
const starting = new WeakMap()

/**
 * Starts a child, if need be after the root's earlier calls and once a place is
 * free.
 * @template T
 * @param {Plugin} plugin
 * @param {Agent} parent
 * @param {AbortSignal} signal
 * @param {() => Promise<T>} start
 * @returns {Promise<T>}
 */
export async function startInTurn(plugin, parent, signal, start) {
  try {
    return await counted(parent, start)
  } catch (error) {
    if (!plugin.host.children.isFull(error)) throw error
    // A child keeps its own place while it waits, so children that all waited
    // would wait for ever.
    if (parent.depth > 0) throw new FailureError(failed('host-full'))
  }
  const earlier = queues.get(parent) ?? Promise.resolve()
  const started = unlessAborted(earlier, signal).then(() =>
    retry(plugin, parent, signal, start),
  )
  // A call that leaves early must not let the next one pass those before it.
  queues.set(
    parent,
    Promise.allSettled([earlier, started]).then(() => {}),
  )
  return started
}

/**
 * @template T
 * @param {Plugin} plugin
 * @param {Agent} parent
 * @param {AbortSignal} signal
 * @param {() => Promise<T>} start
 * @returns {Promise<T>}
 */
async function retry({ host, children }, parent, signal, start) {
  let wasStuck = false
  for (;;) {
    signal.throwIfAborted()
    try {
      return await counted(parent, start)
    } catch (error) {
      if (!host.children.isFull(error)) throw error
      // Asked twice, since a child that another tool is still creating holds a
      // place unseen.
      const isStuck =
        !starting.get(parent) && children.hasOnlyInterruptedChildren(parent.id)
      if (isStuck && wasStuck)
        throw new FailureError(failed('host-full-of-interrupted'))
      wasStuck = isStuck
    }
    /** @type {PromiseWithResolvers<void>} */
    const chance = Promise.withResolvers()
    const stopListening = host.children.onEnd(() => chance.resolve())
    const timer = setTimeout(chance.resolve, RETRY_MS)
    await chance.promise
    clearTimeout(timer)
    stopListening()
  }
}

/**
 * @template T
 * @param {Agent} parent
 * @param {() => Promise<T>} start
 */
async function counted(parent, start) {
  const add = (/** @type {number} */ more) =>
    starting.set(parent, (starting.get(parent) ?? 0) + more)
  add(1)
  try {
    return await start()
  } finally {
    add(-1)
  }
}

/**
 * @param {Promise<unknown>} wait
 * @param {AbortSignal} signal
 */
async function unlessAborted(wait, signal) {
  if (!signal.aborted) await Promise.race([wait, once(signal, 'abort')])
}
