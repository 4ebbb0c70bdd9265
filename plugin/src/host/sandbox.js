/** The host's file sandbox. */

/** @import { Agent, Context, Services } from '../types.js' */
import { basename } from 'node:path'
import { FailureError, failed } from '../failure.js'
import { cwdOf } from './agents.js'

/**
 * That of the agent's preset, else the host's.
 * @template {keyof Services} K
 * @param {Context} ctx
 * @param {Agent} agent
 * @param {K} name
 */
export function serviceOf(ctx, agent, name) {
  return ctx.get('agentPresets')?.serviceFor?.(agent, name) ?? ctx.get(name)
}

/**
 * A preset can bring a file system of its own that no sandbox confines, as
 * web's minimal one does.
 * @param {Context} ctx
 * @param {Agent} agent
 */
export function hasFileSandbox(ctx, agent) {
  const backends = /** @type {const} */ (['fs', 'shell']).map((name) =>
    serviceOf(ctx, agent, name),
  )
  return (
    ctx.get('sandboxPolicy') !== undefined &&
    backends.every((backend) => !backend || backend.sandboxMode !== undefined)
  )
}

/**
 * The name of the program that would confine this agent's commands, or `none`.
 * The host reports Landlock's enforcement as full, so only the name tells the
 * sandboxes apart. Nothing is run but the host's own probe, which it caches.
 * @param {Context} ctx
 * @param {Agent} agent
 */
export async function sandboxProgram(ctx, agent) {
  try {
    const sandbox = serviceOf(ctx, agent, 'sandbox')
    const policy = { mode: 'read-only', workspaceRoot: cwdOf(agent) }
    const confined = await sandbox?.confine(['true'], policy)
    return confined ? basename(confined.argv[0]) : 'none'
  } catch {
    return 'none'
  }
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
    throw new FailureError(failed('no-file-sandbox'))
  // This is logged even where it is the default, so that the session keeps it
  // under another default.
  agent.session.append('sandbox/mode', { mode: 'read-only' })
  if (!isReadOnly(ctx, agent))
    throw new FailureError(failed('read-only-refused'))
}
