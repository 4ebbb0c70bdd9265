/** What the host adds to an agent's conversation by itself, without a tool call. */

/** @import * as Dsh from './dsh-types.js' */
/** @import { ContextFilter } from './interface.js' */
import { createHash } from 'node:crypto'
import { existsSync, realpathSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { serviceOf, workingDirectory } from './surroundings.js'

/** How the host shows the user's own file, which is outside the project. */
const USERS_INSTRUCTIONS = /^(~\/\.(dsh|agents)|\$DSH_\w*HOME)\/AGENTS\.md$/

/**
 * @param {Dsh.Context} root
 * @param {Dsh.Agent} agent
 * @param {ContextFilter} filter
 */
export function filterContext(root, agent, filter) {
  /**
   * @param {Dsh.Message} message
   * @param {boolean} wasWaiting Whether the host made it before this step.
   */
  const isAllowed = async ({ source }, wasWaiting) => {
    if (source.kind === 'skill-invocation') return filter.allowsSkills
    if (source.kind === 'session-reference') return filter.allowsSessions
    if (source.kind !== 'agent-instructions' || !filter.allowsInstructions)
      return true
    const project = projectOf(realpathSync(workingDirectory(root, agent)))
    const loaded = (source.changes ?? [])
      .map((change) => ({ ...change, file: join(project, change.path) }))
      .filter(({ action }) => action !== 'remove')
      .filter(
        ({ path, file }) => !USERS_INSTRUCTIONS.test(path) || existsSync(file),
      )
    // A command may have put a harmless file in the place of a link since then.
    for (const { file, digest } of wasWaiting ? loaded : [])
      if (digest !== (await digestOf(root, agent, file))) return false
    return (
      loaded.length === 0 ||
      filter.allowsInstructions(loaded.map(({ file }) => file))
    )
  }
  agent.ctx.on(
    'agent/pre-step',
    async ({ messages: waiting }, next) => {
      const step = await next()
      const messages = /** @type {Dsh.Message[]} */ (step.messages ?? [])
      const verdicts = await Promise.all(
        messages.map((message) =>
          isAllowed(
            message,
            waiting.some(({ id }) => id === message.id),
          ),
        ),
      )
      if (verdicts.every(Boolean)) return step
      return {
        ...step,
        messages: messages.filter((_, index) => verdicts[index]),
      }
    },
    { prepend: true },
  )
}

/** @param {string} cwd */
function projectOf(cwd) {
  for (let folder = cwd; ; folder = dirname(folder)) {
    if (existsSync(join(folder, '.git'))) return folder
    if (folder === dirname(folder)) return cwd
  }
}

/**
 * @param {Dsh.Context} root
 * @param {Dsh.Agent} agent
 * @param {string} file
 */
async function digestOf(root, agent, file) {
  const fs = serviceOf(root, agent, 'fs')
  const text = await fs
    ?.resolve(file, { cwd: dirname(file) })
    .then((target) => fs.readText(target))
    .catch(() => undefined)
  return text === undefined
    ? null
    : createHash('sha1').update(text).digest('hex')
}
