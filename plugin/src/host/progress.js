/** Follows what a child does, from the host's events. */

/** @import { Agent, Context, Execution, Session, SessionEvent, ToolResult } from '../types.js' */
import { rootOf } from './contract.js'
import { isAnswerTool } from './work.js'

/**
 * What one session has done.
 * @typedef {object} Progress
 * @property {string} [parent]
 * @property {boolean} [hasOwnRecord]
 * @property {string} [cause] Why its last turn failed.
 * @property {boolean} [isInTurn]
 * @property {string} [model]
 * @property {number} steps
 * @property {Tokens} [tokens]
 * @property {Map<string, string>} activeCalls The tool of each, by its id.
 * @property {{ tool: string, isDenied: boolean }[]} endedCalls
 * @property {PromiseWithResolvers<string>} ended Gives the stop reason.
 */

/** @typedef {{ input: number, cached: number, output: number }} Tokens */

/**
 * What only the plugin knows of a tool call.
 * @typedef {object} Judge
 * @property {(name: string, agent: Agent | undefined) => string} nameOf The
 *   name under which it may be recorded.
 * @property {(exec: Execution) => boolean} wasDenied By a limit.
 */

/** The sandbox ends the result of what it stopped with such a line. */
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
          if (type !== 'tool/call') return takeIn(progress, event)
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
 * @param {SessionEvent} event
 */
function takeIn(progress, { type, data }) {
  if (type === 'turn/start' || type === 'turn/end')
    progress.isInTurn = type === 'turn/start'
  if (type === 'turn/end') progress.cause = data.reason?.error?.message
  if (type === 'request/header') {
    progress.model = data.header?.config?.model
  } else if (type === 'step/start') {
    progress.steps += 1
  } else if (type === 'assistant/message' && data.usage) {
    progress.tokens = sumOfTokens(progress.tokens, tokensOf(data.usage))
  } else {
    return false
  }
  return true
}

/**
 * Tells of the tokens of each of the agent's requests, and whether the reply
 * asks for more work.
 * @param {Context} root
 * @param {Agent} agent
 * @param {(tokens: number, goesOn: boolean) => void} listener
 */
export function onUsage(root, agent, listener) {
  return root.on('session/event', (session, { type, data }) => {
    if (session !== agent.session || type !== 'assistant/message') return
    const { input, output } = tokensOf(data.usage ?? {})
    const goesOn = (data.message?.content ?? []).some(
      ({ type, name = '' }) => type === 'tool-call' && !isAnswerTool(name),
    )
    listener(input + output, goesOn)
  })
}

/**
 * @param {NonNullable<SessionEvent['data']['usage']>} usage
 * @returns {Tokens}
 */
function tokensOf(usage) {
  const cached = count(usage.cacheReadTokens)
  return {
    input: count(usage.inputTokens) + cached + count(usage.cacheWriteTokens),
    cached,
    output: count(usage.outputTokens),
  }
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

/** @param {ToolResult} result */
function metSandbox({ content = [] }) {
  return content.some(({ text = '' }) => SANDBOX_DENIAL.test(text.slice(-600)))
}
