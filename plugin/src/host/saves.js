/** Hears when the host saves a row's settings, as it does for the web UI. */

/** @import { ConfigEditor, FormerPatch } from '../types.js' */
import { existsSync, lstatSync, readFileSync, readlinkSync } from 'node:fs'
import { wrapMethod } from './contract.js'

/**
 * The host has no event for it, so its editor's method is wrapped.
 * @param {ConfigEditor} editor
 * @param {string} row
 * @param {(former: FormerPatch) => Promise<unknown>} hear The save waits for it.
 */
export function afterEachSave(editor, row, hear) {
  /**
   * A save must not start from a file that `hear` has yet to mend.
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
        if (former) await hear(former)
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
