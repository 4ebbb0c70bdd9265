/**
 * Holds a child's answer to its whole `output_schema`. The host checks only the part
 * that it understands, and would let the child try for ever.
 */

/** @import { Failure } from '../failure.js' */
/** @import { GivenAnswer } from '../generated/types.js' */
/** @import { Agent, ChildResult, Host, ToolCall } from '../host/interface.js' */
/** @import { LimitEnforcer } from '../limits/enforcer.js' */
/** @import { ChildTracker } from './children.js' */
import { ask, errorIn } from '../binary.js'
import { messageOf } from '../log.js'

const MAX_MISMATCHES = 5
const HOW_TO_ANSWER = 'Call `structured_output` with your answer.'

export class StructuredAnswer {
  /** @type {Failure | undefined} */
  failure
  #giveUp = new AbortController()
  /** Is aborted when the child has had its tries. */
  givenUp = this.#giveUp.signal
  #mismatches = 0
  #wasReminded = false
  #isWatched = false
  /** An answer that came as text. @type {{ value: unknown, text: string } | undefined} */
  #written
  #plugin
  #schema

  /**
   * @param {{ host: Host, enforcer: LimitEnforcer, children: ChildTracker }} plugin
   * @param {object} schema
   */
  constructor(plugin, schema) {
    this.#plugin = plugin
    this.#schema = schema
  }

  /** @param {Agent} child */
  watch(child) {
    const { host, enforcer, children } = this.#plugin
    const { tools } = child
    this.#isWatched = true
    /** @type {WeakMap<ToolCall, Awaited<ReturnType<StructuredAnswer['judge']>>>} */
    const verdicts = new WeakMap()
    tools.beforeGuard(async (call) => {
      if (tools.givesAnswer(call.name))
        verdicts.set(call, await this.judge({ value: call.arguments ?? null }))
    })
    tools.guard((call) => {
      if (!tools.givesAnswer(call.name)) return undefined
      const verdict = verdicts.get(call)
      return verdict?.fits
        ? undefined
        : this.#count(verdict?.mismatch ?? 'it could not be checked')
    })

    /** @type {string | undefined} */
    let finalText
    child.onDispose(
      host.sessions.onActivity(({ id }, activity) => {
        if (id === child.id && activity.type === 'reply')
          finalText = activity.callsTools ? undefined : activity.text
      }),
    )
    child.beforeTurnEnd(async () => {
      if (finalText === undefined) return
      const { fits, mismatch } = await this.judge({ text: finalText })
      this.#written = fits
      // A child that waits for its own children has not finished.
      if (
        fits ||
        enforcer.meterOf(child.id)?.spent ||
        children.hasChildren(child.id)
      )
        return
      if (mismatch)
        child.inbox.notify(`${this.#count(mismatch)} ${HOW_TO_ANSWER}`)
      else if (!this.#wasReminded)
        child.inbox.notify(`That text is not an answer. ${HOW_TO_ANSWER}`)
      this.#wasReminded ||= !mismatch
    })
  }

  /**
   * Returns the result with the answer that counts.
   * @param {ChildResult} result
   * @returns {Promise<ChildResult>}
   */
  async complete(result) {
    const { structured, stopReason, text = '' } = result
    // The host calls a run that ends in text an error.
    const endedInText =
      structured === undefined &&
      ['completed', 'error'].includes(stopReason) &&
      !result.diagnostic
    if (!this.#isWatched && (endedInText || structured !== undefined)) {
      const { fits, mismatch } = await this.judge(
        endedInText ? { text } : { value: structured },
      )
      this.#written = fits
      if (mismatch) {
        this.failure = { code: 'value-mismatch', parameters: { mismatch } }
        return { ...result, structured: undefined }
      }
    }
    if (!endedInText || !this.#written) return result
    return {
      stopReason: 'completed',
      structured: this.#written.value,
      text: this.#written.text,
    }
  }

  /**
   * Returns neither field for a text without JSON.
   * @param {GivenAnswer} answer
   * @returns {Promise<{ fits?: { value: unknown, text: string }, mismatch?: string }>}
   */
  async judge(answer) {
    try {
      const reply = await ask({ op: 'validate', schema: this.#schema, answer })
      if (reply.type === 'fits') return { fits: reply }
      if (reply.type === 'done') return {}
      return { mismatch: reply.type === 'deny' ? reply.reason : errorIn(reply) }
    } catch (error) {
      return { mismatch: messageOf(error) }
    }
  }

  /**
   * Returns what the child is told.
   * @param {string} mismatch
   */
  #count(mismatch) {
    this.#mismatches += 1
    if (this.#mismatches >= MAX_MISMATCHES) {
      this.failure = { code: 'value-mismatch', parameters: { mismatch } }
      this.#giveUp.abort(new Error('its answers do not fit'))
    }
    return `Your answer does not fit the schema: ${mismatch}.`
  }
}
