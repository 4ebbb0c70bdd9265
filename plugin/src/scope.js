/** Has the binary judge each call of an agent's scoped tools. */

/** @import { Agent, Context, Execution, Limits, Tool } from './types.js' */
import { ask } from './binary.js'
import * as host from './host/index.js'
import { messageOf } from './log.js'

const UNJUDGED =
  "the host did not let this call be checked against the subagent's scope"

/**
 * @param {Context} ctx
 * @param {Agent} agent
 * @param {Limits} limits
 * @param {(exec: Execution) => void} onDenied For a denial after the guard.
 * @returns {(exec: Execution) => string | undefined} For the guard, which
 *   cannot wait, and so only reads the verdict.
 */
export function watchScopes(ctx, agent, limits, onDenied) {
  const isScoped = (/** @type {Execution | undefined} */ exec) =>
    exec?.agent === agent && Object.hasOwn(limits.tools.scoped, exec.name)
  /**
   * @param {object} attempt
   * @param {AbortSignal} signal
   */
  const judge = async (attempt, signal) => {
    const request = {
      op: 'judge',
      limits: { ...limits, tools: undefined },
      attempt,
    }
    return (await ask(request, signal)).error
  }

  /** @type {WeakMap<Execution, string | undefined>} */
  const verdicts = new WeakMap()
  agent.ctx.on(
    'tools/pre-execute',
    async (exec, next) => {
      if (isScoped(exec)) {
        const verdict = host
          .attemptOf(ctx, agent, exec)
          .then((attempt) => judge(attempt, exec.signal))
        verdicts.set(exec, await verdict.catch(messageOf))
      }
      return next()
    },
    { prepend: true },
  )
  // A link can change, or the host read a path in its own way. So the file that
  // it is about to write is judged too.
  host.beforeFileChange(agent, async (file, exec) => {
    if (!isScoped(exec)) return
    const objection = await judge(
      { tool: exec.name, files: [file] },
      exec.signal,
    )
    if (objection === undefined) return
    onDenied(exec)
    throw new Error(objection)
  })
  return (exec) => {
    if (!isScoped(exec)) return undefined
    return verdicts.has(exec) ? verdicts.get(exec) : UNJUDGED
  }
}

/**
 * @param {Limits} limits
 * @param {Tool} tool
 * @returns {Tool}
 */
export function withScope({ tools: { scoped } }, tool) {
  return Object.hasOwn(scoped, tool.name)
    ? { ...tool, description: `${tool.description}\n\n${scoped[tool.name]}` }
    : tool
}
