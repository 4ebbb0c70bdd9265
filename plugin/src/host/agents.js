/** What the host says of one agent. */

/** @import { Agent, Context } from '../types.js' */

/**
 * The root is 0, and its child is 1.
 * @param {Agent} agent
 */
export function depthOf(agent) {
  return agent.session.header.delegationDepth ?? 0
}

/**
 * A session that the user forked has a parent session too, but is a root.
 * @param {Agent} agent
 */
export function isRoot(agent) {
  return depthOf(agent) === 0
}

/**
 * Whether a message waits for the agent.
 * @param {Agent} agent
 */
export function hasMail({ inbox }) {
  return inbox.nextStep.length > 0 || inbox.nextTurn.length > 0
}

/**
 * Where the agent works now. Newer hosts let a session move, and start a child
 * where its parent is.
 * @param {Context} ctx
 * @param {Agent} agent
 */
export function workingDirectory(ctx, agent) {
  return ctx.get('workingDirectory')?.get(agent.session) ?? cwdOf(agent)
}

/**
 * Where the agent's definitions and their approvals are looked up: where its
 * tree began, wherever it has moved since.
 * @param {Agent} agent
 */
export function cwdOf(agent) {
  return agent.session.header.cwd ?? process.cwd()
}

/** @param {Agent} agent */
export function ticketOf(agent) {
  return agent.options.dshAgentsTicket ?? agent.session.header.id
}
