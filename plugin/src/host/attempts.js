/** What a call of a shell or an editing tool is about to do. */

/** @import { Agent, Context, Execution } from '../types.js' */
import { resolve } from 'node:path'
import { cwdOf, workingDirectory } from './agents.js'
import { sandboxProgram, serviceOf } from './sandbox.js'

/**
 * @param {Context} ctx
 * @param {Agent} agent
 * @param {Execution} exec
 * @param {string[]} pathArguments
 */
export async function attemptOf(ctx, agent, exec, pathArguments) {
  const args = Object(exec.arguments)
  const cwd = workingDirectory(ctx, agent)
  const paths = []
  for (const name of pathArguments.filter((name) => name in args)) {
    const written = String(args[name] ?? '.')
    const target = await serviceOf(ctx, agent, 'fs')?.resolve(written, { cwd })
    const resolved = target?.targetKey ?? resolve(cwd, written)
    paths.push({
      written,
      resolved,
      isCwd: resolve(cwd, written) === resolve(cwd),
    })
  }
  return {
    kind: 'tool-call',
    tool: exec.name,
    command: typeof args.command === 'string' ? args.command : undefined,
    paths,
    sandbox: await sandboxProgram(ctx, agent),
    hasMoved: resolve(cwd) !== resolve(cwdOf(agent)),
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
