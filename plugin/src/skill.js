/** The skill that teaches the model to write a definition. */

/** @import { Context } from './types.js' */
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { BINARY, HOME, PLUGIN_DIR } from './binary.js'

/**
 * @param {Context} ctx
 * @param {string | undefined} profile
 */
export function registerSkill(ctx, profile) {
  const dir = join(PLUGIN_DIR, 'skill')
  const windows = process.platform === 'win32'
  const quote = (/** @type {string} */ word) => (/^[\w/.-]+$/.test(word) ? word : `'${word.replaceAll("'", windows ? "''" : "'\\''")}'`)
  const words = [BINARY, '--home', HOME, ...(profile ? ['--profile', profile] : [])].map(quote)
  const command = (windows ? ['&', ...words] : words).join(' ')
  const [steps, fields] = ['SKILL.md', 'fields.md'].map((file) => readFileSync(join(dir, file), 'utf8'))
  ctx.get('skills')?.register({
    name: 'dsh-agents-toml',
    description: 'Create, change or repair a named subagent, which is a TOML file. Use it when the user wants a new subagent, or asks why one does not load.',
    source: 'bundled',
    content: `${steps.replaceAll('%DSH_AGENTS%', () => command)}\n${fields}`,
    resourceBase: { kind: 'directory', path: dir },
  })
}
