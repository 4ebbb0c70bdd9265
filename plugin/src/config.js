/**
 * Tells the host which settings its web UI may save. It has the shape of the
 * host's schemas, whose library the older hosts cannot give a plugin.
 */

/** @import { Context, Reply } from './types.js' */
import { ask } from './binary.js'
import * as host from './host/index.js'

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

/**
 * The host writes the whole patch anew, so the binary makes the same change
 * again in the file as it was.
 * @param {Context} ctx
 * @param {string} row
 * @param {string | undefined} profile
 */
export function keepPatchOnSave(ctx, row, profile) {
  const editor = ctx.get('configEditor')
  if (!editor) return
  // The settings are saved either way, and `ask` reports its own failure.
  host.afterEachSave(editor, row, (former) =>
    ask({ op: 'saved', profile, former }).catch(() => {}),
  )
}
