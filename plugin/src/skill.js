/** The skill that teaches the model to write a definition. */

/** @import { Context } from './types.js' */
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { PLUGIN_DIR } from './binary.js'

/**
 * @param {Context} ctx
 * @param {string} command How the model's shell runs the binary.
 */
export function registerSkill(ctx, command) {
  const dir = join(PLUGIN_DIR, 'skill')
  const [steps, fields] = ['SKILL.md', 'fields.md'].map((file) =>
    readFileSync(join(dir, file), 'utf8'),
  )
  ctx.get('skills')?.register({
    name: 'dsh-agents-toml',
    description:
      'Create, change or repair a named subagent, which is a TOML file. Use it when the user wants a new subagent, or asks why one does not load.',
    source: 'bundled',
    content: `${steps.replaceAll('%DSH_AGENTS%', () => command)}\n${fields}`,
    resourceBase: { kind: 'directory', path: dir },
  })
}
