/** Has the binary judge each call of an agent's scoped tools. */

/** @import { Agent, Context, Execution, Rules, Tool } from './types.js' */
import { ask } from './binary.js'
import * as host from './host/index.js'
import { messageOf } from './log.js'

const UNJUDGED =
  "the host did not let this call be checked against the subagent's scope"

/**
 * @param {Context} ctx
 * @param {Agent} agent
 * @param {Rules} rules
 * @param {(exec: Execution) => void} onDenied For a denial after the guard.
 * @returns {(exec: Execution) => string | undefined} For the guard, which
 *   cannot wait, and so only reads the verdict.
 */
export function watchScopes(ctx, agent, rules, onDenied) {
  const isScoped = (/** @type {Execution | undefined} */ exec) =>
    exec?.agent === agent && Object.hasOwn(rules.tools.judged, exec.name)

  /** @type {WeakMap<Execution, string | undefined>} */
  const verdicts = new WeakMap()
  agent.ctx.on(
    'tools/pre-execute',
    async (exec, next) => {
      if (isScoped(exec)) {
        const verdict = host
          .attemptOf(ctx, agent, exec, rules.tools.judged[exec.name].paths)
          .then((attempt) => judge(rules, attempt, exec.signal))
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
      rules,
      {
        kind: 'tool-call',
        tool: exec.name,
        paths: [{ written: file, resolved: file, isCwd: false }],
        hasMoved: false,
      },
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
 * @param {Rules} rules
 * @param {Tool} tool
 * @returns {Tool}
 */
export function withScope({ tools: { judged } }, tool) {
  return Object.hasOwn(judged, tool.name)
    ? {
        ...tool,
        description: `${tool.description}\n\n${judged[tool.name].rule}`,
      }
    : tool
}

/**
 * Returns why the agent may not do this. Only a reply that says `allow` allows.
 * @param {Rules} rules
 * @param {object} attempt
 * @param {AbortSignal} [signal]
 * @returns {Promise<string | undefined>}
 */
export async function judge({ limits }, attempt, signal) {
  const reply = await ask({ op: 'judge', limits, attempt }, signal)
  return reply.type === 'allow'
    ? undefined
    : (reply.reason ?? reply.error ?? UNJUDGED)
}
