/** Keeps from a child the tools that it could not use, since each costs tokens in every request. */

/** @import { Agent, Dispose } from '../host/interface.js' */
import { guardCalls } from './tools.js'

/** @type {WeakMap<Agent, Map<string, { reason: string, showAgain?: Dispose }>>} */
const withheld = new WeakMap()

/**
 * Returns each tool with the reason that a call of it gets.
 * @param {Agent | undefined} agent
 */
export function unusableTools(agent) {
  const tools = [...((agent && withheld.get(agent)) ?? [])]
  return Object.fromEntries(tools.map(([name, { reason }]) => [name, reason]))
}

/**
 * @param {Agent} agent
 * @param {Record<string, string>} reasons By tool. Any other tool comes back.
 */
export function withhold(agent, reasons) {
  const tools = withheld.get(agent) ?? new Map()
  if (!withheld.has(agent)) {
    if (Object.keys(reasons).length === 0) return
    withheld.set(agent, tools)
    guardCalls(agent, ({ name }) => tools.get(name)?.reason)
  }
  for (const [name, { showAgain }] of tools) {
    if (Object.hasOwn(reasons, name)) continue
    showAgain?.()
    tools.delete(name)
  }
  for (const [name, reason] of Object.entries(reasons))
    if (!tools.has(name))
      tools.set(name, { reason, showAgain: agent.tools.hide(name) })
}
