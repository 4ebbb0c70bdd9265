/** The skill that teaches the model to write a definition. */

import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { PLUGIN_DIR } from './binary.js'

/** @param {string} command How the model's shell runs the binary. */
export function skillFor(command) {
  const folder = join(PLUGIN_DIR, 'skill')
  const [steps, fields] = ['SKILL.md', 'fields.md'].map((file) =>
    readFileSync(join(folder, file), 'utf8'),
  )
  return {
    name: 'dsh-agents-toml',
    description:
      'Create, change or repair a named subagent, which is a TOML file. Use it when the user wants a new subagent, or asks why one does not load.',
    content: `${steps.replaceAll('%DSH_AGENTS%', () => command)}\n${fields}`,
    folder,
  }
}
