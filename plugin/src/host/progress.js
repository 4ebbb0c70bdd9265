/** Follows what a child does, from the host's events. */

/** @import { Agent, Context, Execution, Failure, Session, SessionEvent, ToolResult } from '../types.js' */
/** @import { Tokens } from './usage.js' */
import { failed } from '../failure.js'
import { rootOf } from './contract.js'
import { sumOfTokens, tokensOf } from './usage.js'

/**
 * What one session has done.
 * @typedef {object} Progress
 * @property {string} [parent]
 * @property {boolean} [hasOwnRecord]
 * @property {Failure} [cause] Why its last turn failed.
 * @property {boolean} [isInTurn]
 * @property {string} [model]
 * @property {number} steps
 * @property {Tokens} [tokens]
 * @property {Map<string, string>} activeCalls The tool of each, by its id.
 * @property {{ tool: string, isDenied: boolean }[]} endedCalls
 * @property {PromiseWithResolvers<void>} failed When a turn has.
 * @property {PromiseWithResolvers<string>} ended Gives the stop reason.
 */

/**
 * What only the plugin knows of a tool call.
 * @typedef {object} Judge
 * @property {(name: string, agent: Agent | undefined) => string} nameOf The
 *   name under which it may be recorded.
 * @property {(exec: Execution) => boolean} wasDenied By a limit.
 */

/** The sandbox ends the error of an editing tool with such a line. */
const SANDBOX_DENIAL = /^(Error: )?\[sandbox: file access denied/m

/** @type {Set<Descendants>} */
const followed = new Set()

/**
 * Follows the sessions below `parent`, from before one starts. Newer hosts
 * dispose a child before its result settles, so nothing can be read from it
 * afterwards.
 */
export class Descendants {
  onChange = () => {}
  /** @type {Map<string, Progress>} */
  #sessions = new Map()
  #listeners
  #parentId

  /**
   * @param {Context} ctx
   * @param {Agent} parent
   * @param {Judge} judge
   */
  constructor(ctx, parent, judge) {
    this.#parentId = parent.session.header.id
    // The listeners are on the root, since a background child can outlive this
    // mount.
    const root = rootOf(ctx)
    this.#listeners = [
      root.on('subagent/end', ({ id, stopReason }) => {
        const progress = this.of(id)
        // The first hosts log no end for a turn that is cancelled in a request,
        // and then call it completed.
        const wasCut = stopReason === 'completed' && progress.isInTurn
        progress.ended.resolve(wasCut ? 'aborted' : stopReason)
      }),
      root.on('session/event', (session, event) =>
        this.#update(session, (progress) => {
          const { type, data } = event
          if (type !== 'tool/call') return takeIn(progress, session, event)
          const agent = root.get('agents')?.get(session.header.id)
          const tool = judge.nameOf(String(data.name), agent)
          progress.activeCalls.set(String(data.callId), tool)
          return true
        }),
      ),
      // This also hears the calls that a Code Mode program makes.
      root.on('tools/result', (exec, result) => {
        if (!exec.agent) return
        this.#update(exec.agent.session, (progress) => {
          const tool =
            progress.activeCalls.get(exec.callId) ??
            judge.nameOf(exec.name, exec.agent)
          const isDenied = judge.wasDenied(exec) || metSandbox(result)
          progress.activeCalls.delete(exec.callId)
          progress.endedCalls.push({ tool, isDenied })
          return true
        })
      }),
    ]
    followed.add(this)
  }

  stop() {
    for (const dispose of this.#listeners) dispose()
    followed.delete(this)
  }

  /**
   * @param {string} id
   * @returns {Progress}
   */
  of(id) {
    const progress = this.#sessions.get(id) ?? {
      steps: 0,
      activeCalls: new Map(),
      endedCalls: [],
      failed: Promise.withResolvers(),
      ended: Promise.withResolvers(),
    }
    this.#sessions.set(id, progress)
    return progress
  }

  /**
   * Keeps this session's work out of the records of the calls above it.
   * @param {string} id
   */
  static noteOwnRecord(id) {
    for (const descendants of followed) descendants.of(id).hasOwnRecord = true
  }

  /**
   * The session, and those below it that no other record covers.
   * @param {string} id
   * @returns {Progress[]}
   */
  coveredBy(id) {
    const children = [...this.#sessions].filter(
      ([, { parent, hasOwnRecord }]) => parent === id && !hasOwnRecord,
    )
    return [this.of(id), ...children.flatMap(([id]) => this.coveredBy(id))]
  }

  /**
   * @param {Session} session
   * @param {(progress: Progress) => boolean} change Says whether a record would
   *   show it.
   */
  #update({ header }, change) {
    const parent = header.parentSession
    if (parent === undefined) return
    if (parent !== this.#parentId && !this.#sessions.get(parent)?.parent) return
    const progress = this.of(header.id)
    progress.parent = parent
    if (change(progress)) this.onChange()
  }
}

/**
 * Says whether a record would show the change.
 * @param {Progress} progress
 * @param {Session} session
 * @param {SessionEvent} event
 */
function takeIn(progress, session, event) {
  const { type, data } = event
  const tokens = tokensOf(session, event)
  if (type === 'turn/start' || type === 'turn/end')
    progress.isInTurn = type === 'turn/start'
  if (type === 'turn/end') progress.cause = failureOf(data.reason?.error)
  if (type === 'turn/end' && progress.cause) progress.failed.resolve()
  if (type === 'request/header') {
    progress.model = data.header?.config?.model
  } else if (type === 'step/start') {
    progress.steps += 1
  } else if (tokens) {
    progress.tokens = sumOfTokens(progress.tokens, tokens)
  } else {
    return false
  }
  return true
}

/** @param {ToolResult} result */
function metSandbox({ isError, value, content = [] }) {
  if (!isError) return value?.sandbox?.denied === true
  return content.some(({ text = '' }) => SANDBOX_DENIAL.test(text.slice(-600)))
}

/**
 * The host's codes for a failed request. Those of HTTP differ between versions.
 * @type {Record<string, Failure['code']>}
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

/** @param {{ message: string, code?: string } | undefined} error */
function failureOf(error) {
  return (
    error && failed(ERROR_CODES[String(error.code)] ?? 'error', error.message)
  )
}
