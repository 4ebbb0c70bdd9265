/** The host's file sandbox. */

/** @import { Agent, Context } from '../types.js' */

/**
 * A preset can bring a file system of its own that no sandbox confines, as
 * web's minimal one does.
 * @param {Context} ctx
 * @param {Agent} agent
 */
export function hasFileSandbox(ctx, agent) {
  const backends = /** @type {const} */ (['fs', 'shell']).map(
    (name) =>
      ctx.get('agentPresets')?.serviceFor?.(agent, name) ?? ctx.get(name),
  )
  return (
    ctx.get('sandboxPolicy') !== undefined &&
    backends.every((backend) => !backend || backend.sandboxMode !== undefined)
  )
}

/**
 * @param {Context} ctx
 * @param {Agent} agent
 */
export function isReadOnly(ctx, agent) {
  return (
    ctx.get('sandboxPolicy')?.resolve({ session: agent.session }).mode ===
    'read-only'
  )
}

/**
 * @param {Context} ctx
 * @param {Agent} agent
 */
export function makeReadOnly(ctx, agent) {
  if (!hasFileSandbox(ctx, agent))
    throw new Error(
      'its file tools are outside the sandbox, so read_only would not hold',
    )
  // This is logged even where it is the default, so that the session keeps it
  // under another default.
  agent.session.append('sandbox/mode', { mode: 'read-only' })
  if (!isReadOnly(ctx, agent))
    throw new Error('the host did not take the read-only mode')
}
