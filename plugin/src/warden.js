/**
 * Knows which terms bind which session, and lets no bound child make a model
 * request before they are confirmed. It listens on the host's root context, so
 * children stay bound while the plugin is remounted or switched off.
 */

/** @import { Agent, Context, Limits, Terms } from './types.js' */
import { randomUUID } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { HOME, ask } from './binary.js'
import { confine, impersonate } from './confine.js'
import * as host from './host.js'
import { OWN_TOOL, checkDepth, narrow, permits } from './limits.js'
import { messageOf, report } from './log.js'

/**
 * @typedef {object} Binding
 * @property {Terms} terms
 * @property {string[]} lost The tools that the limits took away.
 * @property {Promise<string | undefined>} fault Why the agent must not run.
 */

/**
 * Terms that wait for the host to create their child.
 * @typedef {{ terms: Terms, parentId: string, mustSave: boolean, started: Promise<void>, binding?: Binding }} Ticket
 */

const UNCONFIRMED = 'the host started it without letting the plugin apply its persona and limits'

/** @type {WeakMap<Context, Warden>} */
const wardens = new WeakMap()

export class Warden {
  /** Every name that the plugin's tool has had, since a filter knows it by one. @type {Set<string>} */
  ownNames = new Set()
  /** `undefined` for an agent that is known to be free. @type {WeakMap<Agent, Binding | undefined>} */
  #bindings = new WeakMap()
  /** @type {Map<string, Ticket>} */
  #tickets = new Map()
  /** Terms by session id, until they are on disk. @type {Map<string, Terms>} */
  #unsaved = new Map()
  /** @type {Set<string>} */
  #unconfirmed = new Set()
  #root

  /** @param {Context} ctx */
  static of(ctx) {
    const root = host.rootOf(ctx)
    const warden = wardens.get(root) ?? new Warden(root)
    wardens.set(root, warden)
    host.interceptStarts(ctx, (provider, parent) => warden.#checkStart(provider, parent))
    return warden
  }

  /** @param {Context} root */
  constructor(root) {
    this.#root = root
    // Synchronous and first: the first hosts do not wait for this event.
    root.on('agent/created', ({ agent }) => this.#adopt(agent), { prepend: true })
    root.on('agent/request', async ({ agent }, next) => {
      const route = (await this.#admit(agent))?.route
      return route ? { ...(await next()), ...host.droppedFromRoute(root, route) } : next()
    }, { prepend: true })
    root.get('agents')?.list?.().forEach((agent) => this.#adopt(agent))
  }

  /**
   * @param {Agent} agent
   * @returns {Limits | undefined}
   */
  limitsOf(agent) {
    return this.#bindings.get(agent)?.terms.limits
  }

  /** @param {Agent} agent */
  lostTools(agent) {
    return this.#bindings.get(agent)?.lost ?? []
  }

  /**
   * Starts a child under `terms`. Rejects, with the child stopped, unless they are in force.
   * @param {Agent} parent
   * @param {Terms} terms
   * @param {boolean} background
   * @param {(ticket: string) => Promise<host.Child>} start
   */
  async bind(parent, terms, background, start) {
    const id = randomUUID()
    /** @type {PromiseWithResolvers<void>} */
    const started = Promise.withResolvers()
    const mustSave = background || (terms.limits !== undefined && host.hasActivations(this.#root))
    /** @type {Ticket} */
    const ticket = { terms, parentId: parent.session.header.id, mustSave, started: started.promise }
    this.#tickets.set(id, ticket)
    let child
    try {
      child = await start(id)
      if (!ticket.binding) this.#unconfirmed.add(child.id)
    } finally {
      this.#tickets.delete(id)
      started.resolve()
    }
    const fault = ticket.binding ? await ticket.binding.fault : UNCONFIRMED
    if (fault === undefined) return child
    await child.dispose().catch(() => {})
    throw new Error(fault)
  }

  /**
   * @param {string} provider
   * @param {Agent | undefined} parent
   */
  #checkStart(provider, parent) {
    const limits = parent && this.limitsOf(parent)
    if (!limits) return
    checkDepth(limits, host.depthOf(parent) + 1)
    if (!host.isInProcess(this.#root, provider)) {
      throw new Error(`a limited subagent cannot use provider "${provider}": its child would run outside the host's process, and so outside the limits`)
    }
  }

  /** @param {Agent} agent */
  #adopt(agent) {
    if (this.#bindings.has(agent)) return
    this.#bindings.set(agent, undefined)
    const ticket = this.#tickets.get(host.ticketOf(agent))
    /** @type {Binding} */
    const binding = { terms: {}, lost: [], fault: Promise.resolve(undefined) }
    try {
      const { terms, isNew } = this.#termsFor(agent, ticket)
      if (!terms) return
      const { limits, persona } = (binding.terms = terms)
      if (limits) binding.lost = confine(this.#root, agent, limits, (tool) => permits(limits, this.ownNames.has(tool) ? OWN_TOOL : tool))
      if (persona) impersonate(this.#root, agent, persona)
      // An awaited child of the first hosts can never be resumed. Of a descendant that is not known.
      if (isNew && (!ticket || ticket.mustSave || host.hasActivations(this.#root))) {
        const saved = this.#save(agent.session.header.id, terms)
        if (ticket?.mustSave) binding.fault = saved
      }
    } catch (error) {
      binding.fault = Promise.resolve(messageOf(error))
    }
    this.#bindings.set(agent, binding)
    if (ticket) ticket.binding = binding
  }

  /**
   * Its ticket's, else those stored for it, else its parent's limits.
   * @param {Agent} agent
   * @param {Ticket} [ticket]
   * @returns {{ terms?: Terms, isNew?: boolean }}
   */
  #termsFor(agent, ticket) {
    const { id, parentSession } = agent.session.header
    if (parentSession === undefined && !ticket) return {}
    const hasRun = agent.session.requestHeader?.() !== undefined
    const stored = ticket ? undefined : this.#recall(id, hasRun)
    if (stored) return { terms: stored }
    const parentId = ticket?.parentId ?? String(parentSession)
    const parent = this.#root.get('agents')?.get(parentId)
    const limits = narrow(parent ? this.limitsOf(parent) : this.#recall(parentId, true)?.limits, ticket?.terms.limits)
    return limits || ticket ? { terms: { ...ticket?.terms, limits }, isNew: true } : {}
  }

  /**
   * The last step before a model request.
   * @param {Agent} agent
   * @returns {Promise<Terms | undefined>}
   */
  async #admit(agent) {
    const { id, parentSession } = agent.session.header
    // Until such a start returns, this agent may be the child whose ticket the host lost.
    await Promise.all([...this.#tickets.values()].filter((ticket) => !ticket.binding && ticket.parentId === parentSession).map((ticket) => ticket.started))
    const binding = this.#bindings.get(agent)
    const missed = this.#unconfirmed.has(id) || (!this.#bindings.has(agent) && this.#termsFor(agent).terms !== undefined)
    const fault = missed ? UNCONFIRMED : await binding?.fault
    if (fault !== undefined) throw new Error(`this subagent may not run: ${fault}`)
    return binding?.terms
  }

  /**
   * @param {string} id
   * @param {Terms} terms
   * @returns {Promise<string | undefined>} Why it failed.
   */
  async #save(id, terms) {
    this.#unsaved.set(id, terms)
    const error = await ask({ op: 'bind', session: encodeURIComponent(id), terms }).then((reply) => reply.error, messageOf)
    if (error !== undefined) return `its persona and limits could not be stored for a resume: ${error}`
    this.#unsaved.delete(id)
    return undefined
  }

  /**
   * Read here and not by the binary, so that a resume is bound at once and also while the binary is away.
   * @param {string} id
   * @param {boolean} mayHaveTerms A session that never ran has none, whatever the disk says.
   * @returns {Terms | undefined}
   */
  #recall(id, mayHaveTerms) {
    const file = join(HOME, 'dsh-agents', 'sessions', `${encodeURIComponent(id)}.json`)
    try {
      const stored = this.#unsaved.has(id) ? { version: 1, terms: this.#unsaved.get(id) } : JSON.parse(readFileSync(file, 'utf8'))
      if (stored.version !== 1 || !stored.terms) throw new Error('it is damaged or from a later dsh-agents')
      return stored.terms
    } catch (error) {
      const { code } = /** @type {NodeJS.ErrnoException} */ (error)
      if (code === 'ENOENT' || code === 'ENOTDIR' || (code && !mayHaveTerms)) return undefined
      const problem = `${file}: the session's limits cannot be read (${code ?? 'damaged, or from a later dsh-agents'})`
      report(problem)
      throw new Error(problem, { cause: error })
    }
  }
}
