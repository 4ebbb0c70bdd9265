/**
 * The plugin's settings in the host's web UI. `Config` has the shape of the
 * host's schemas, whose library DSH 0.1 cannot give a plugin.
 */

/** @import { FormerPatch } from '../generated/types.js' */
/** @import { ConfigEditor } from './dsh-types.js' */
import { existsSync, lstatSync, readFileSync, readlinkSync } from 'node:fs'
import { CONSTANTS } from '../constants.js'
import { wrapMethod } from './contract.js'

/**
 * The host hands this to the web UI, which has no other way to learn of a policy.
 * @type {{ volatile: true, forbiddenBy?: string | null }}
 */
const aboutTrust = { volatile: true, forbiddenBy: null }

/** @param {string | null} policy The file that forbids trusting every project. */
export function tellCardOfPolicy(policy) {
  aboutTrust.forbiddenBy = policy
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
// host drop the whole row over one typo.
const dict = Object.fromEntries(
  CONSTANTS.editableSettings.map((key) => [
    key,
    node('any', key === 'trustProjectAgents' ? aboutTrust : { volatile: true }),
  ]),
)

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
 * The host has no event for a save, so its editor's method is wrapped.
 * @param {ConfigEditor} editor
 * @param {string} row
 * @param {(former: FormerPatch) => Promise<unknown>} listener The save waits for it.
 */
export function afterEachSave(editor, row, listener) {
  /**
   * A save must not start from a file that the listener has yet to repair.
   * @type {Promise<unknown>}
   */
  let last = Promise.resolve()
  wrapMethod(editor, 'edit', (edit, [entry, change, ...more]) => {
    if (Object(entry).options?.id !== row || typeof change !== 'function')
      return edit(entry, change, ...more)
    const save = async () => {
      /** @type {FormerPatch | undefined} */
      let former
      // The host calls this under its lock, just before it reads the file.
      const noteAndChange = (/** @type {unknown[]} */ ...args) => {
        former = stateOf(editor.documentPath)
        return change(...args)
      }
      try {
        return await edit(entry, noteAndChange, ...more)
      } finally {
        // Taking a failed save back replaces a symlink too.
        if (former) await listener(former)
      }
    }
    return (last = last.then(save, save))
  })
}

/**
 * @param {string} file
 * @returns {FormerPatch}
 */
function stateOf(file) {
  const isLink = lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()
  return {
    bytes: existsSync(file) ? [...readFileSync(file)] : null,
    link: isLink ? readlinkSync(file) : null,
  }
}
