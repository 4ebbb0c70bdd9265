/** What a call of a shell or an editing tool is about to do. */

/** @import { Agent, Context, Execution } from '../types.js' */
import { resolve } from 'node:path'
import { cwdOf, workingDirectory } from './agents.js'
import { sandboxProgram, serviceOf } from './sandbox.js'

/**
 * `src/core/scope/judge.rs` explains each member.
 * @param {Context} ctx
 * @param {Agent} agent
 * @param {Execution} exec
 */
export async function attemptOf(ctx, agent, exec) {
  const { command, workdir, file_path, path } = Object(exec.arguments)
  const cwd = workingDirectory(ctx, agent)
  const files = []
  for (const named of [file_path, path].filter(
    (one) => typeof one === 'string',
  )) {
    const target = await serviceOf(ctx, agent, 'fs')?.resolve(named, { cwd })
    if (target) files.push(target.targetKey)
  }
  // After a link, `..` need not lead back.
  const folder = String(workdir ?? '.')
  return {
    tool: exec.name,
    command: typeof command === 'string' ? command : undefined,
    files,
    sandbox: await sandboxProgram(ctx, agent),
    isElsewhere:
      folder.includes('..') || resolve(cwd, folder) !== resolve(cwdOf(agent)),
  }
}

/**
 * `check` hears of every agent's changes, and stops one by throwing.
 * @param {Agent} agent The listeners last as long as it does.
 * @param {(file: string, exec: Execution) => Promise<void>} check
 */
export function beforeFileChange(agent, check) {
  for (const event of /** @type {const} */ ([
    'fs/write-intent',
    'fs/edit-intent',
  ])) {
    agent.ctx.on(
      event,
      async (target, exec, next) => {
        await check(target.targetKey, exec)
        return next()
      },
      { prepend: true },
    )
  }
}
