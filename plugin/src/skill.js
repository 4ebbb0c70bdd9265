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
  const command = commandLine([
    BINARY,
    '--home',
    HOME,
    ...(profile ? ['--profile', profile] : []),
  ])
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

/**
 * The words as the model's shell takes them, which is PowerShell on Windows.
 * @param {string[]} words
 */
function commandLine(words) {
  const isWindows = process.platform === 'win32'
  const escapedQuote = isWindows ? "''" : "'\\''"
  const line = words
    .map((word) =>
      /^[\w/.-]+$/.test(word)
        ? word
        : `'${word.replaceAll("'", escapedQuote)}'`,
    )
    .join(' ')
  // PowerShell runs a quoted path only after its call operator.
  return isWindows ? `& ${line}` : line
}
