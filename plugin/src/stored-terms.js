/**
 * Keeps the persona and limits of each child on disk, so that they bind it
 * again when it is resumed.
 */

/** @import { Terms } from './types.js' */
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { HOME, ask, askBlocking } from './binary.js'
import { CONSTANTS } from './constants.js'
import { FailureError, failed } from './failure.js'
import { messageOf } from './log.js'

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
      op: 'store',
      session: encodeURIComponent(id),
      config: {
        limits: terms.rules?.limits ?? [],
        persona: terms.persona,
        route: terms.route ?? {},
        tiers: terms.tiers ?? [],
      },
    }).then((reply) => reply.error, messageOf)
    if (error !== undefined)
      return new FailureError(failed('limits-not-stored', error))
    this.#unsaved.delete(id)
    return undefined
  }

  /**
   * The host does not wait while it creates an agent, so the binary would block
   * it. Looking for the file here spares that for the sessions that have none.
   * Throws if the session may have terms that cannot be read.
   * @param {string} id
   * @param {boolean} mayHaveTerms False for a session that never ran, which has
   *   none whatever state the disk is in.
   * @param {{ cwd: string, config: object }} place Where it is resumed.
   * @returns {Terms | undefined}
   */
  recall(id, mayHaveTerms, place) {
    if (this.#unsaved.has(id)) return this.#unsaved.get(id)
    const session = encodeURIComponent(id)
    try {
      statSync(join(HOME, ...CONSTANTS.sessionsFolder, `${session}.json`))
    } catch (error) {
      const { code } = /** @type {NodeJS.ErrnoException} */ (error)
      if (code === 'ENOENT' || code === 'ENOTDIR' || !mayHaveTerms)
        return undefined
    }
    const { type, error, rules, persona, route, tiers } = askBlocking({
      op: 'resume',
      session,
      project: place,
    })
    if (type !== 'session') throw new Error(error)
    return { rules, persona, route, tiers }
  }
}
