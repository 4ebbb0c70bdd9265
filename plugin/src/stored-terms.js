/**
 * Keeps the persona and limits of each child on disk, so that they bind it
 * again when it is resumed.
 */

/** @import { Terms } from './types.js' */
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { HOME, ask, askBlocking } from './binary.js'
import { FailureError, failed } from './failure.js'
import { messageOf, report } from './log.js'

const FORMAT = 1

export class StoredTerms {
  /** Terms by session id, until they are on disk. @type {Map<string, Terms>} */
  #unsaved = new Map()

  /**
   * @param {string} id
   * @param {Terms} terms
   * @returns {Promise<Error | undefined>} Why it failed.
   */
  async save(id, terms) {
    this.#unsaved.set(id, terms)
    const error = await ask({
      op: 'bind',
      session: encodeURIComponent(id),
      terms: withoutRules(terms),
    }).then((reply) => reply.error, messageOf)
    if (error !== undefined)
      return new FailureError(failed('limits-not-stored', error))
    this.#unsaved.delete(id)
    return undefined
  }

  /**
   * The host does not wait while it creates an agent, so the binary would block
   * it. Reading the file here spares that for the sessions that have none.
   * Throws if the session may have terms that cannot be read.
   * @param {string} id
   * @param {boolean} mayHaveTerms False for a session that never ran, which has
   *   none whatever state the disk is in.
   * @param {{ cwd: string, config: object }} place Where it is resumed.
   * @returns {Terms | undefined}
   */
  recall(id, mayHaveTerms, place) {
    if (this.#unsaved.has(id)) return this.#unsaved.get(id)
    const file = join(
      HOME,
      'dsh-agents',
      'sessions',
      `${encodeURIComponent(id)}.json`,
    )
    const terms = read(file, mayHaveTerms)
    return terms && enforced(terms, place)
  }
}

/**
 * What the limits mean for each tool is worked out again at a resume, since a
 * later version may know more tools.
 * @param {Terms} terms
 */
function withoutRules(terms) {
  const { limits } = terms
  return limits ? { ...terms, limits: { ...limits, tools: undefined } } : terms
}

/**
 * @param {string} file
 * @param {boolean} mayHaveTerms
 * @returns {Terms | undefined}
 */
function read(file, mayHaveTerms) {
  try {
    const { version, terms } = JSON.parse(readFileSync(file, 'utf8'))
    if (version !== FORMAT || !terms)
      throw new Error('it is not in the known format')
    return terms
  } catch (error) {
    const { code } = /** @type {NodeJS.ErrnoException} */ (error)
    const isAbsent = code === 'ENOENT' || code === 'ENOTDIR'
    if (isAbsent || (code && !mayHaveTerms)) return undefined
    const problem = `${file}: the session's limits cannot be read (${code ?? 'damaged, or from a later dsh-agents'})`
    report(problem)
    throw new Error(problem, { cause: error })
  }
}

/**
 * With the policy as it is now. Throws if the binary refuses or fails.
 * @param {Terms} terms
 * @param {object} place
 * @returns {Terms}
 */
function enforced(terms, place) {
  const { limits, error } = askBlocking({
    op: 'enforce',
    limits: terms.limits,
    tiers: terms.tiers,
    ...place,
  })
  if (error) throw new Error(error)
  return { ...terms, limits: limits ?? undefined }
}
