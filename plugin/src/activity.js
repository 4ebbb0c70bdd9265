/**
 * Hands the course of one delegation to the binary's record. Never a prompt or
 * an answer.
 */

/** @import { Progress } from './host/index.js' */
import { sendLater } from './binary.js'
import { defined } from './defined.js'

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
  #record
  #prompt
  #started = performance.now()

  /**
   * @param {{ id: string }} record As the binary drafted it when it accepted
   *   the call.
   * @param {string} prompt Only to keep it out of the record.
   */
  constructor(record, prompt) {
    this.#record = record
    this.#prompt = prompt
    this.#write({})
  }

  /** @param {string} child */
  running(child) {
    this.#write({ child })
  }

  /**
   * @param {'refused' | 'cancelled'} outcome
   * @param {string} reason
   */
  notStarted(outcome, reason) {
    this.#finish({ outcome, reason })
  }

  /**
   * @param {string} child
   * @param {string} stopReason
   * @param {string | undefined} reason Why it did not complete.
   * @param {Progress} progress
   */
  ended(child, stopReason, reason, { model, tokens }) {
    if (reason === undefined) {
      this.#finish({ child, outcome: 'completed', model, tokens })
    } else {
      const outcome = stopReason === 'aborted' ? 'cancelled' : 'failed'
      this.#finish({
        child,
        outcome,
        reason: withoutEcho(reason, this.#prompt),
        model,
        tokens,
      })
    }
  }

  /** @param {object} fields */
  #finish(fields) {
    this.#write({
      ...fields,
      duration_ms: Math.round(performance.now() - this.#started),
    })
  }

  /** @param {object} fields */
  #write(fields) {
    sendLater({ ...this.#record, ...defined(fields) })
  }
}
