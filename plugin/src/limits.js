/**
 * Applies the rules that the binary worked out. It compares names, and knows no
 * tool.
 */

/** @import { Limits } from './types.js' */

/**
 * The plugin's own tool. The rules know it by this name, whatever it is called
 * now.
 */
export const OWN_TOOL = 'subagent_custom'

/**
 * @param {Limits | undefined} limits
 * @param {string} tool
 */
export function permits(limits, tool) {
  if (!limits) return true
  const { allow, deny, prefixes } = limits.tools
  const first = prefixes.find(({ prefix }) => tool.startsWith(prefix))
  return (
    !deny.includes(tool) && (allow.includes(tool) || first?.isKept === true)
  )
}

/**
 * The tools that run programs, if an agent with these tools must lose them.
 * Otherwise none.
 * @param {Limits} limits
 * @param {string[]} present
 * @returns {string[]}
 */
export function lostPrograms(limits, present) {
  const { programs } = limits.tools
  if (programs === null) return []
  const keepsThem = programs.keptWith.some(
    (tool) => present.includes(tool) && permits(limits, tool),
  )
  return keepsThem ? [] : programs.names
}

/**
 * The tools that run commands, if an agent must lose them under this sandbox.
 * Otherwise none.
 * @param {Limits} limits
 * @param {string | undefined} sandbox `undefined` while it is not known.
 * @returns {string[]}
 */
export function lostCommands(limits, sandbox) {
  const { commands } = limits.tools
  if (commands === null) return []
  const keepsThem =
    sandbox !== undefined &&
    (commands.keptUnder?.includes(sandbox) ?? sandbox !== 'none')
  return keepsThem ? [] : commands.names
}

/**
 * @param {Limits | undefined} limits
 * @param {number} depth
 */
export function checkDepth(limits, depth) {
  if (depth > (limits?.depthCeiling ?? Infinity))
    throw new Error(
      `subagent depth ${depth} exceeds the policy's max_depth of ${limits?.depthCeiling}`,
    )
  if (limits?.maxDepth === undefined || depth <= limits.maxDepth) return
  const file =
    limits.depthFile ?? 'the definition that this session was started from'
  throw new Error(
    `subagent depth ${depth} exceeds the max_depth of ${limits.maxDepth} in ${file}; to allow it, write max_depth = ${depth} there`,
  )
}

/**
 * @param {'model' | 'provider'} kind
 * @param {string | undefined} name
 * @param {string[] | undefined} allowed By the policy.
 */
export function checkListed(kind, name, allowed) {
  if (!allowed || allowed.some((listed) => listed === name)) return
  throw new Error(
    `the policy does not allow the ${kind} "${name}"; it allows: ${allowed.join(', ') || 'none'}`,
  )
}
