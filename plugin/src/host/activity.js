/** Turns the host's events into `Activity`. */

/** @import { PlainCode } from '../failure.js' */
/** @import * as Dsh from './dsh-types.js' */
/** @import { Activity } from './interface.js' */
import { failed } from '../failure.js'
import { textOf } from './requests.js'
import { ANSWER_TOOL } from './tools.js'

/** The host has asked the model to shorten a long conversation. */
const COMPACTION = 'compaction/summary'
/** The sandbox ends the error of an editing tool with such a line. */
const SANDBOX_DENIAL = /^(Error: )?\[sandbox: file access denied/m

/**
 * The host's codes for a failed request.
 * @type {Record<string, PlainCode>}
 */
const ERROR_CODES = {
  RATE_LIMIT: 'rate-limit',
  QUOTA: 'quota',
  HTTP_402: 'quota',
  AUTH: 'authentication',
  MISSING_CREDENTIAL: 'authentication',
  INVALID_REQUEST: 'bad-request',
  HTTP_404: 'bad-request',
  SERVER: 'server-error',
  TRANSPORT: 'connection',
}

/**
 * The children that the host ends with their turn. Only DSH 0.1 has those.
 * @type {WeakSet<Dsh.Session>}
 */
export const oneTurnSessions = new WeakSet()

/**
 * DSH 0.1.0 logs each piece of a reply, and the tokens come before the piece
 * that says whether the request failed.
 * @type {WeakMap<Dsh.Session, Dsh.Usage | undefined>}
 */
const streamedUsage = new WeakMap()

/**
 * @param {Dsh.Context} root
 * @param {(session: Dsh.Session, activity: Activity) => void} listener
 */
export function watchActivity(root, listener) {
  root.on('session/event', (session, event) => {
    if (event.type === 'subagent/descriptor' && event.data.mode === 'one-shot')
      oneTurnSessions.add(session)
    for (const activity of [activityIn(event), usageIn(session, event)])
      if (activity) listener(session, activity)
  })
  // This also covers the calls that a Code Mode program makes.
  root.on('tools/result', (call, result) => {
    const isDeniedBySandbox = metSandbox(result)
    if (call.agent)
      listener(call.agent.session, {
        type: 'tool-result',
        call,
        isDeniedBySandbox,
      })
  })
}

/**
 * @param {Dsh.SessionEvent} event
 * @returns {Activity | undefined}
 */
function activityIn({ type, data }) {
  switch (type) {
    case 'turn/start':
      return { type: 'turn-start' }
    case 'turn/end': {
      const error = data.reason?.error
      const code = ERROR_CODES[String(error?.code)] ?? 'error'
      return { type: 'turn-end', error: error && failed(code, error.message) }
    }
    case 'step/start':
      return { type: 'step' }
    case 'assistant/message': {
      const blocks = data.message?.content ?? []
      const callsTools = blocks.some(({ type }) => type === 'tool-call')
      return { type: 'reply', text: textOf(blocks), callsTools }
    }
    case 'request/header':
      return { type: 'model', model: data.header?.config?.model }
    case 'tool/call':
      return {
        type: 'tool-call',
        callId: String(data.callId),
        name: String(data.name),
      }
    default:
      return undefined
  }
}

/**
 * The tokens of the request that this event ends. A failed one costs tokens too.
 * @param {Dsh.Session} session
 * @param {Dsh.SessionEvent} event
 * @returns {Activity | undefined}
 */
function usageIn(session, event) {
  const usage = reportedUsage(session, event)
  if (!usage) return undefined
  const cached = count(usage.cacheReadTokens)
  const input =
    count(usage.inputTokens) + cached + count(usage.cacheWriteTokens)
  const blocks = event.data.message?.content
  return {
    type: 'usage',
    tokens: { input, cached, output: count(usage.outputTokens) },
    mayBeAnswer:
      blocks?.every(
        ({ type, name }) => type !== 'tool-call' || name === ANSWER_TOOL,
      ) ?? false,
    isCompaction: event.type === COMPACTION,
  }
}

/**
 * @param {Dsh.Session} session
 * @param {Dsh.SessionEvent} event
 */
function reportedUsage(session, { type, data: { chunk, stream = [], usage } }) {
  if (chunk?.type === 'finish')
    return chunk.reason?.kind === 'error'
      ? streamedUsage.get(session)
      : undefined
  streamedUsage.set(session, chunk?.usage)
  if (type === 'assistant/attempt')
    return stream.findLast(({ chunk }) => chunk?.usage)?.chunk?.usage
  return type === 'assistant/message' || type === COMPACTION ? usage : undefined
}

/**
 * The host passes on whatever a provider reports as a number of tokens.
 * @param {unknown} reported
 */
function count(reported) {
  const tokens = Math.round(Number(reported))
  return Number.isSafeInteger(tokens) && tokens > 0 ? tokens : 0
}

/** @param {Dsh.ToolResult} result */
function metSandbox({ isError, value, content = [] }) {
  if (!isError) return value?.sandbox?.denied === true
  return content.some(({ text = '' }) => SANDBOX_DENIAL.test(text.slice(-600)))
}
