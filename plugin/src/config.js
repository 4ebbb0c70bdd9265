/**
 * Tells the host which settings its web UI may save. It has the shape of the
 * host's schemas, whose library the older hosts cannot give a plugin.
 */

/** @import { Reply } from './types.js' */

/**
 * The host hands this to the web UI, which has no other way to hear of a policy.
 * @type {{ volatile: true, forbiddenBy?: string | null }}
 */
const aboutTrust = { volatile: true, forbiddenBy: null }

/** @param {Reply} reply To a request that has read the policy. */
export function tellCardOfPolicy(reply) {
  aboutTrust.forbiddenBy = reply.trustForbiddenBy
}

/**
 * @param {string} type
 * @param {object} meta
 * @param {object} [more]
 */
function node(type, meta, more) {
  const toJSON = () => ({ type, meta: { ...meta }, ...more })
  return { [Symbol.for('schemastery')]: true, ...toJSON(), toJSON }
}

// Any value passes, and the binary judges it. A stricter type would have the
// host drop the whole row over one slip.
const dict = {
  trustProjectAgents: node('any', aboutTrust),
  toolName: node('any', { volatile: true }),
  watchDefinitions: node('any', { volatile: true }),
  reportFailuresToModel: node('any', { volatile: true }),
}

export const Config = {
  ...node('object', {}, { dict }),
  '~standard': {
    version: 1,
    // Under the library's own name, the host would not remount the plugin when
    // one of these changes.
    vendor: 'dsh-agents',
    validate: (/** @type {unknown} */ config) => ({ value: config ?? {} }),
  },
}
