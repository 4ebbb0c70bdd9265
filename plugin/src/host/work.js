/** Ending an agent's work halfway, and speaking to it. */

/** @import { Agent, Context, Message } from '../types.js' */
import { randomUUID } from 'node:crypto'
import { release } from './children.js'
import { hasActivations } from './providers.js'

/** The tool by which a child gives a value for `output_schema`. */
const ANSWER_TOOL = 'structured_output'

/** @param {string} name */
export function isAnswerTool(name) {
  return name === ANSWER_TOOL
}

/**
 * Its kind is the plugin's own: DSH 0.2.1 fails a turn over the kind `plugin`.
 * @param {string} text
 * @returns {Message}
 */
export function messageOfOurs(text) {
  return {
    id: randomUUID(),
    role: 'user',
    content: [{ type: 'text', text }],
    source: { kind: 'dsh-agents' },
  }
}

/**
 * Whether it is a follow-up, from the parent or from the user.
 * @param {Agent} agent
 * @param {Message} message
 */
export function isFromParent(agent, { source }) {
  return (
    source.kind === 'user' ||
    (source.form === 'relay' &&
      source.senderSessionId === agent.session.header.parentSession)
  )
}

/** @param {Agent} agent */
export function mailOf({ inbox }) {
  return [...inbox.nextStep, ...inbox.nextTurn]
}

/**
 * Breaks off the agent's request or tool call, and drops its mail.
 * @param {Agent} agent
 */
export function interrupt(agent) {
  agent.cancel({ kind: 'parent' })
}

/**
 * Interrupts the agent at once, and ends its background jobs and these
 * descendants.
 * @param {Context} ctx
 * @param {Agent} agent
 * @param {Agent[]} descendants
 */
export async function endAllWork(ctx, agent, descendants) {
  for (const one of [agent, ...descendants]) interrupt(one)
  const jobs = ctx.get('jobs')
  const owner = hasActivations(ctx) ? agent.session.header.id : agent
  for (const { id, status } of jobs?.list(owner) ?? [])
    if (status === 'running') jobs?.kill(id, owner, 'the budget is spent')
  const ending = descendants.map(({ session: { header } }) => {
    const parent = ctx.get('agents')?.get(String(header.parentSession))
    return parent && release(ctx, parent, header.id)
  })
  await Promise.all(ending)
}
