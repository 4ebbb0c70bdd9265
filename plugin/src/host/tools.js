/** How an agent's tools are hidden and presented. */

/** @import { Agent, Context, Dispose } from '../types.js' */

/**
 * Such a host fixes a step's tools before it assembles the prompt.
 * @param {Context} ctx
 */
export function admitsToolsFirst(ctx) {
  return typeof ctx.tools.resolve === 'function'
}

/**
 * The definitions of the agent's tools, by name. `schemas` copies every schema,
 * which would cost each step a millisecond.
 * @param {Context} ctx
 * @param {Agent} agent
 * @returns {Map<string, object>}
 */
export function visibleTools({ tools }, agent) {
  const visible = tools.view?.(agent)?.visible
  if (visible instanceof Map) return visible
  const names = tools.schemas(agent).map(({ name }) => name)
  return new Map(names.map((name) => [name, Object(tools.get(name, agent))]))
}

/**
 * Gives nothing for a tool that the host cannot filter, such as one in the
 * agent's own layer.
 * @param {Agent} agent
 * @param {string} name
 * @returns {Dispose | undefined}
 */
export function hideTool(agent, name) {
  try {
    return agent.ctx.tools.restrict({ deny: [name] })
  } catch {
    return undefined
  }
}

/** @type {{ apply(ctx: Context): void } | undefined} */
let nativeExecutor

/**
 * Where executors are plugins, loads the plain one ahead of `leaveCodeMode`,
 * which cannot wait.
 * @param {Context} ctx
 */
export async function loadNativeExecutor(ctx) {
  if (typeof ctx.tools.setExecutor === 'function')
    nativeExecutor ??= await ctx
      .get('loader')
      ?.import('@deepseek-ai/dsh-tool-executor-native')
}

/**
 * Gives the agent plain tool calls in place of Code Mode's programs, where the
 * host has a way.
 * @param {Agent} agent
 * @param {string[]} programs The tools that run code, of which Code Mode's is
 *   one.
 */
export function leaveCodeMode(agent, programs) {
  const { tools } = agent.ctx
  if (typeof tools.setExecutor === 'function') nativeExecutor?.apply(agent.ctx)
  else if (programs.some((name) => tools.get(name, agent)))
    tools.presentAs?.('native')
}
