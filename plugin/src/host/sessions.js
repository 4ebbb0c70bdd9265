/** Sessions that no front end drives. */

/** @import { Context, Route } from '../types.js' */
import { randomUUID } from 'node:crypto'
import { defined } from '../defined.js'

/**
 * A root agent as the profile's front end would create it, which never makes a
 * model request.
 * @param {Context} ctx
 * @param {Route | undefined} route
 */
export async function createIdleRoot(ctx, route) {
  const agents = ctx.get('agents')
  if (!agents) throw new Error('the host has no agents service')
  const presets = ctx.get('agentPresets')
  const agentPreset = (await presets?.resolve())?.id
  const { provider, model, reasoningEffort } = route?.model
    ? route
    : (ctx.get('agentDefaultModel')?.currentSelection() ?? {})
  const { agent } = await agents.create({
    sessionId: `session-${randomUUID()}`,
    meta: defined({ cwd: process.cwd(), agentPreset }),
    agentOptions: defined({ provider, model, reasoningEffort }),
    setup: async (own) => {
      // A message from the child would wake it.
      own.on('agent/pre-step', async () => ({ kind: 'reject' }))
      if (agentPreset) await presets?.mount(own, agentPreset)
    },
  })
  return agent
}

/**
 * The logs of a session and of its descendants, each with its header first.
 * @param {Context} ctx
 * @param {string} id
 */
export async function readLogs(ctx, id) {
  const query = ctx.get('sessionQuery')
  if (!query) throw new Error('the host cannot read past sessions')
  const all = await query.listSessions()
  const logs = []
  const ids = [id]
  for (const next of ids) {
    const { session, events } = await query.readSession(next)
    logs.push([session, ...events])
    for (const { header } of all)
      if (header.parentSession === next) ids.push(header.id)
  }
  return logs
}
