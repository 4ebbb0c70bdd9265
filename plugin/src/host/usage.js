/** The tokens that providers report. */

/** @import { Agent, Context, Session, SessionEvent, Usage } from '../types.js' */
import { isAnswerTool } from './work.js'

/** @typedef {{ input: number, cached: number, output: number }} Tokens */

/**
 * @typedef {object} Spending
 * @property {number} tokens
 * @property {boolean} goesOn False for a reply that may be the agent's answer.
 * @property {boolean} isExtraRequest One that no step has announced.
 */

/** The host has asked the model to shorten a long conversation. */
const SUMMARY = 'compaction/summary'

/**
 * The first host logs each piece of a reply, and the tokens come before the
 * piece that says whether the request failed.
 * @type {WeakMap<Session, Usage | undefined>}
 */
const streamed = new WeakMap()

/**
 * Those of the request that the event ends. One that fails costs tokens too.
 * @param {Session} session
 * @param {SessionEvent} event
 * @returns {Tokens | undefined}
 */
export function tokensOf(session, event) {
  const usage = usageOf(session, event)
  if (!usage) return undefined
  const cached = count(usage.cacheReadTokens)
  return {
    input: count(usage.inputTokens) + cached + count(usage.cacheWriteTokens),
    cached,
    output: count(usage.outputTokens),
  }
}

/**
 * @param {Session} session
 * @param {SessionEvent} event
 */
function usageOf(session, { type, data: { chunk, stream = [], usage } }) {
  if (chunk?.type === 'finish')
    return chunk.reason?.kind === 'error' ? streamed.get(session) : undefined
  streamed.set(session, chunk?.usage)
  if (type === 'assistant/attempt')
    return stream.findLast(({ chunk }) => chunk?.usage)?.chunk?.usage
  return type === 'assistant/message' || type === SUMMARY ? usage : undefined
}

/**
 * Tells of the tokens of each of the agent's requests.
 * @param {Context} root
 * @param {Agent} agent
 * @param {(spending: Spending) => void} listener
 */
export function onUsage(root, agent, listener) {
  return root.on('session/event', (session, event) => {
    const tokens = session === agent.session && tokensOf(session, event)
    if (!tokens) return
    const goesOn = event.data.message?.content.some(
      ({ type, name = '' }) => type === 'tool-call' && !isAnswerTool(name),
    )
    listener({
      tokens: tokens.input + tokens.output,
      goesOn: goesOn ?? true,
      isExtraRequest: event.type === SUMMARY,
    })
  })
}

/**
 * @param {Tokens | undefined} a
 * @param {Tokens | undefined} b
 */
export function sumOfTokens(a, b) {
  if (!a || !b) return a ?? b
  return {
    input: a.input + b.input,
    cached: a.cached + b.cached,
    output: a.output + b.output,
  }
}

/**
 * The host passes on whatever a provider reports as a number of tokens.
 * @param {unknown} reported
 */
function count(reported) {
  const tokens = Math.round(Number(reported))
  return Number.isSafeInteger(tokens) && tokens > 0 ? tokens : 0
}
