/** What a set of limits permits. The binary has already settled the names. */

/** @import { Launch, Limits } from './types.js' */

/** In a filter this always stands for the plugin's own tool, whatever that is called now. */
export const OWN_TOOL = 'subagent_custom'

/** How a child reports back or finds its tools. `allow` need not list them. */
const PLUMBING = ['report', 'structured_output', 'run_code', 'tool_search']

/**
 * @param {Limits | undefined} limits
 * @param {string} tool
 */
export function permits(limits, tool) {
  const filters = limits?.filters ?? []
  // With it a child could ask another session, which is under no limit, to act.
  if (tool === 'session_send_message' && limits && !filters.some(({ allow }) => allow?.includes(tool))) return false
  return filters.every(({ allow, deny }) => !deny?.includes(tool) && (!allow || allow.includes(tool) || PLUMBING.includes(tool)))
}

/**
 * @param {Launch} launch
 * @returns {Limits | undefined}
 */
export function limitsOf({ definition: { tools, read_only: readOnly, max_depth: maxDepth }, file }) {
  if (!tools && !readOnly && maxDepth === null) return undefined
  return { filters: tools ? [tools] : [], readOnly, ...(maxDepth === null ? {} : { maxDepth, depthFile: file }) }
}

/**
 * Both at once: a child can only lose what its parent has.
 * @param {Limits | undefined} outer
 * @param {Limits | undefined} inner
 * @returns {Limits | undefined}
 */
export function narrow(outer, inner) {
  if (!outer || !inner) return outer ?? inner
  const shallower = (inner.maxDepth ?? Infinity) < (outer.maxDepth ?? Infinity) ? inner : outer
  return { ...shallower, filters: [...outer.filters, ...inner.filters], readOnly: outer.readOnly || inner.readOnly }
}

/**
 * @param {Limits | undefined} limits
 * @param {number} depth
 */
export function checkDepth(limits, depth) {
  if (limits?.maxDepth === undefined || depth <= limits.maxDepth) return
  const file = limits.depthFile ?? 'the definition that this session was started from'
  throw new Error(`subagent depth ${depth} exceeds the max_depth of ${limits.maxDepth} in ${file}; to allow it, write max_depth = ${depth} there`)
}
