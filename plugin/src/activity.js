/** Hands the course of one delegation to the binary's record. Never a prompt or an answer. */

/** @import { Progress } from './host.js' */
import { sendLater } from './binary.js'
import { defined } from './host.js'

export class Delegation {
  #record
  #started = performance.now()

  /** @param {{ id: string }} record As the binary wrote it when it accepted the call. */
  constructor(record) {
    this.#record = record
  }

  /** @param {string} child */
  running(child) {
    this.#write({ child })
  }

  /** @param {string} reason */
  refused(reason) {
    this.#finish({ outcome: 'refused', reason })
  }

  /**
   * @param {string} child
   * @param {string} stopReason
   * @param {string | undefined} reason Why it did not complete.
   * @param {Progress} progress
   */
  ended(child, stopReason, reason, { model, tokens }) {
    const outcome = reason === undefined ? 'completed' : stopReason === 'aborted' ? 'cancelled' : 'failed'
    this.#finish({ child, outcome, reason, model, tokens })
  }

  /** @param {object} fields */
  #finish(fields) {
    this.#write({ ...fields, duration_ms: Math.round(performance.now() - this.#started) })
  }

  /** @param {object} fields */
  #write(fields) {
    sendLater({ ...this.#record, ...defined(fields) })
  }
}
