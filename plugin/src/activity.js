/**
 * Hands the course of one delegation to the binary's record. Never a prompt or
 * an answer.
 */

/** @import { Progress } from './host/index.js' */
/** @import { CallRecord } from './types.js' */
import { sendLater } from './binary.js'
import { defined } from './defined.js'
import { sumOfTokens } from './host/index.js'

const MAX_REASON_LENGTH = 400
/**
 * This many characters in a row that are also in the prompt count as an echo of
 * it.
 */
const ECHO_LENGTH = 16
const QUOTED = /"[^"]*("|$)|“[^”]*(”|$)/g
/**
 * One quoted word, such as a model's id, is what makes an error useful, so it
 * stays.
 */
const QUOTED_NAME = /^.[\w./:-]*.$/

/**
 * A provider's error can repeat what it was sent. So quoted phrases are cut,
 * and so is everything from the first piece of the prompt on.
 * @param {string} reason
 * @param {string} prompt
 */
function withoutEcho(reason, prompt) {
  const text = reason
    .slice(0, MAX_REASON_LENGTH)
    .replace(QUOTED, (quoted) => (QUOTED_NAME.test(quoted) ? quoted : '"…"'))
  const length = Math.min(ECHO_LENGTH, Math.max(prompt.length, 8))
  for (let at = 0; at + length <= text.length; at++) {
    if (prompt.includes(text.slice(at, at + length)))
      return `${text.slice(0, at)}…`
  }
  return text
}

export class Delegation {
  /** @type {(record: CallRecord) => void} */
  onWrite = () => {}
  #record
  #prompt
  #started = performance.now()

  /**
   * @param {CallRecord} record As the binary drafted it when it accepted the call.
   * @param {string} prompt Only to keep it out of the record.
   */
  constructor(record, prompt) {
    this.#record = record
    this.#prompt = prompt
  }

  accepted() {
    this.#write({})
  }

  /**
   * @param {string} child
   * @param {Progress[]} sessions The child first.
   */
  running(child, sessions) {
    this.#write({
      child,
      ...workOf(sessions),
      tool: activeTools(sessions).at(-1),
    })
  }

  /**
   * @param {'refused' | 'cancelled'} outcome
   * @param {string} reason
   */
  notStarted(outcome, reason) {
    this.#write({ outcome, reason })
  }

  /**
   * @param {string} child
   * @param {Progress[]} sessions The child first.
   * @param {'completed' | 'cancelled' | 'failed'} outcome
   * @param {string | undefined} reason Why it did not complete.
   */
  ended(child, sessions, outcome, reason) {
    this.#write({
      child,
      ...workOf(sessions),
      outcome,
      reason: reason && withoutEcho(reason, this.#prompt),
    })
  }

  /** @param {object} fields */
  #write(fields) {
    const record = {
      ...this.#record,
      ...defined(fields),
      duration_ms: Math.round(performance.now() - this.#started),
    }
    sendLater(record)
    this.onWrite(record)
  }
}

/** @param {Progress[]} sessions */
function workOf(sessions) {
  const ended = sessions.flatMap(({ endedCalls }) => endedCalls)
  const active = activeTools(sessions)
  const denied = ended.filter(({ isDenied }) => isDenied)
  // Nothing is heard of a child that runs outside the host's process.
  const steps = sessions.reduce((sum, { steps }) => sum + steps, 0)
  return {
    model: sessions[0].model,
    steps: steps > 0 ? steps : undefined,
    tokens: sessions.map(({ tokens }) => tokens).reduce(sumOfTokens),
    tool_calls: counted([...ended.map(({ tool }) => tool), ...active]),
    denied_calls: counted(denied.map(({ tool }) => tool)),
  }
}

/** @param {Progress[]} sessions */
function activeTools(sessions) {
  return sessions.flatMap(({ activeCalls }) => [...activeCalls.values()])
}

/** @param {string[]} names */
function counted(names) {
  const groups = Map.groupBy(names, (name) => name)
  return Object.fromEntries(
    [...groups].map(([name, all]) => [name, all.length]),
  )
}
