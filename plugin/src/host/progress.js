/** Follows what a child does, from the host's events. */

/** @import { Agent, Context } from '../types.js' */
import { rootOf } from './contract.js'

/**
 * @typedef {object} Progress
 * @property {string} [cause] Why its last turn failed.
 * @property {boolean} [isInTurn]
 * @property {string} [model]
 * @property {{ input: number, output: number }} [tokens]
 * @property {PromiseWithResolvers<string>} ended Gives the stop reason.
 */

/**
 * The host passes on whatever a provider reports as a number of tokens.
 * @param {unknown} reported
 */
function count(reported) {
  const tokens = Math.round(Number(reported))
  return Number.isSafeInteger(tokens) && tokens > 0 ? tokens : 0
}

/**
 * Follows the children of `parent` from before one starts. Newer hosts dispose
 * a child before its result settles, so nothing can be read from it afterwards.
 * @param {Context} ctx
 * @param {Agent} parent
 * @returns {{ of(id: string): Progress, stop(): void }}
 */
export function followChildren(ctx, parent) {
  /** @type {Map<string, Progress>} */
  const seen = new Map()
  /** @param {string} id */
  const of = (id) => {
    const progress = seen.get(id) ?? { ended: Promise.withResolvers() }
    seen.set(id, progress)
    return progress
  }
  // The listeners are on the root, since a background child can outlive this
  // mount.
  const listeners = [
    rootOf(ctx).on('subagent/end', ({ id, stopReason }) => {
      const progress = of(id)
      // The first hosts log no end for a turn that is cancelled in a request,
      // and then call it completed.
      progress.ended.resolve(
        stopReason === 'completed' && progress.isInTurn
          ? 'aborted'
          : stopReason,
      )
    }),
    rootOf(ctx).on('session/event', ({ header }, { type, data }) => {
      if (header.parentSession !== parent.session.header.id) return
      const progress = of(header.id)
      if (type === 'request/header') progress.model = data.header?.config?.model
      if (type === 'turn/start' || type === 'turn/end')
        progress.isInTurn = type === 'turn/start'
      if (type === 'turn/end') progress.cause = data.reason?.error?.message
      if (type === 'assistant/message' && data.usage) {
        const { inputTokens, cacheReadTokens, cacheWriteTokens, outputTokens } =
          data.usage
        const { input, output } = progress.tokens ?? { input: 0, output: 0 }
        progress.tokens = {
          input:
            input +
            count(inputTokens) +
            count(cacheReadTokens) +
            count(cacheWriteTokens),
          output: output + count(outputTokens),
        }
      }
    }),
  ]
  const stop = () => {
    for (const dispose of listeners) dispose()
  }
  return { of, stop }
}
