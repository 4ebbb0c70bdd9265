/**
 * Why a call did not complete, as data. `src/text/failure.rs` has the codes and
 * their sentences.
 */

/** @import { Failure } from './types.js' */
import { CONSTANTS } from './constants.js'

/** An error whose cause has a code, which the call's record keeps. */
export class FailureError extends Error {
  /** @param {Failure} failure */
  constructor(failure) {
    super(describe(failure))
    this.failure = failure
  }
}

/**
 * A failure whose code has no parameters.
 * @param {Failure['code']} code
 * @param {string} [detail] What the provider or the host said.
 * @returns {Failure}
 */
export function failed(code, detail) {
  return { code, parameters: {}, detail }
}

/**
 * The English sentence, which the model reads.
 * @param {Failure} failure
 */
export function describe({ code, parameters, detail }) {
  const sentence = CONSTANTS.failures[code].replace(/\{(\w+)\}/g, (_, name) =>
    String(Reflect.get(parameters, name)),
  )
  return detail ? `${sentence}: ${detail}` : sentence
}
