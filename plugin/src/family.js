/**
 * Knows which children each agent has at work, and keeps the agent's turn open
 * for their answers where they would otherwise be lost. It listens on the
 * host's root context, to outlast a remount.
 */

/** @import { Agent, Context, Session } from './types.js' */
import { setTimeout as sleep } from 'node:timers/promises'
import * as host from './host/index.js'
import { reportNotEnded } from './log.js'

/**
 * No one event covers every way in which a child stops working, so a held turn
 * looks again this often.
 */
const POLL_MS = 25

/** @type {WeakMap<Context, Family>} */
const families = new WeakMap()

export class Family {
  /**
   * The parent of each child that has started and whose end has not been
   * announced.
   * @type {Map<string, string | undefined>}
   */
  #parents = new Map()
  /**
   * The children that the host ends with their turn.
   * @type {WeakSet<Session>}
   */
  #oneTurn = new WeakSet()
  /**
   * The signal of each call that waits for its child, by the child's id.
   * @type {Map<string, AbortSignal>}
   */
  #calls = new Map()
  #root

  /** @param {Context} ctx */
  static of(ctx) {
    const root = host.rootOf(ctx)
    const family = families.get(root) ?? new Family(root)
    families.set(root, family)
    return family
  }

  /** @param {Context} root */
  constructor(root) {
    this.#root = root
    root.on(
      'subagent/start',
      ({ id }) =>
        void this.#parents.set(
          id,
          this.#agent(id)?.session.header.parentSession,
        ),
    )
    // The host announces the end after it has given the parent its notice.
    root.on('subagent/end', ({ id }) => void this.#parents.delete(id))
    root.on('session/event', (session, event) => {
      if (host.marksOneTurnChild(event)) this.#oneTurn.add(session)
    })
    root.on('agent/turn-stopping', async ({ agent, signal }) => {
      await this.#holdTurn(agent, signal)
      this.#releaseIfStranded(agent).catch(reportNotEnded)
    })
  }

  /**
   * Notes that a call waits for this child, until the function that is returned
   * is called.
   * @param {string} id
   * @param {string} parentId
   * @param {AbortSignal} signal
   */
  awaiting(id, parentId, signal) {
    // A child outside the process has no agent that would name its parent.
    if (this.#parents.has(id)) this.#parents.set(id, parentId)
    this.#calls.set(id, signal)
    return () => this.#calls.delete(id)
  }

  /**
   * Whether the call that waits for this session, or for one above it, was
   * cancelled.
   * @param {string | undefined} id
   * @returns {boolean}
   */
  isCancelled(id) {
    if (id === undefined) return false
    return (
      this.#calls.get(id)?.aborted === true ||
      this.isCancelled(this.#parents.get(id))
    )
  }

  /** @param {string} id */
  hasChildren(id) {
    return this.#childrenOf(id).length > 0
  }

  /**
   * For a child whose turn has failed. With mail the host keeps it for another
   * turn, but only new mail would start one.
   * @param {string} id
   */
  async isLeftWithMail(id) {
    const agent = this.#agent(id)
    await agent?.whenIdle()
    return agent !== undefined && host.hasMail(agent) && !this.hasChildren(id)
  }

  /**
   * Whether any child of this session has been interrupted and left, and none
   * will end by itself.
   * @param {string} id
   */
  hasOnlyParkedChildren(id) {
    const children = this.#childrenOf(id)
    return (
      children.length > 0 && !children.some((child) => this.#isWorking(child))
    )
  }

  /**
   * @param {Agent} agent
   * @param {AbortSignal} signal
   */
  async #holdTurn(agent, signal) {
    // Any other agent is woken by the host for a new turn, which does not
    // inherit how this one ended.
    const endsWithTurn = host.isRoot(agent)
      ? host.endsWithRootTurn(this.#root)
      : this.#oneTurn.has(agent.session)
    if (!endsWithTurn) return
    const awaitsAnswer = () =>
      this.#childrenOf(agent.session.header.id).some((child) =>
        this.#isWorking(child),
      )
    while (!signal.aborted && !host.hasMail(agent) && awaitsAnswer())
      await sleep(POLL_MS)
  }

  /**
   * The host passes on a child's answer only when all below it have ended,
   * which a parked one never does.
   * @param {Agent} agent
   */
  async #releaseIfStranded(agent) {
    const { id, parentSession } = agent.session.header
    if (host.isRoot(agent) || !this.hasOnlyParkedChildren(id)) return
    await agent.whenIdle()
    const parent = parentSession && this.#agent(parentSession)
    if (parent && !host.hasMail(agent) && this.hasOnlyParkedChildren(id))
      await host.release(this.#root, parent, id)
  }

  /**
   * False for a child that waits for a message, which may never come.
   * @param {string} id
   * @returns {boolean}
   */
  #isWorking(id) {
    const child = this.#agent(id)
    // One that is gone already is about to be announced.
    if (!child || child.status !== 'idle') return true
    // An idle agent with mail was interrupted, and only another message wakes
    // it.
    return !host.hasMail(child) && !this.hasOnlyParkedChildren(id)
  }

  /** @param {string} id */
  #childrenOf(id) {
    return [...this.#parents]
      .filter(([, parent]) => parent === id)
      .map(([child]) => child)
  }

  /** @param {string} id */
  #agent(id) {
    return this.#root.get('agents')?.get(id)
  }
}
