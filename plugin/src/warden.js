/**
 * Knows which terms bind which session, and lets no bound child make a model
 * request before they are confirmed. It listens on the host's root context, so
 * children stay bound while the plugin is remounted or switched off.
 */

/** @import { Agent, Context, Rules, Terms } from './types.js' */
import { randomUUID } from 'node:crypto'
import { confine, impersonate } from './confine.js'
import { FailureError, failed } from './failure.js'
import * as host from './host/index.js'
import { OWN_TOOL, mechanismsFor, permits } from './limits.js'
import { messageOf } from './log.js'
import { Meter } from './meter.js'
import { judge } from './scope.js'
import { StoredTerms } from './stored-terms.js'

/**
 * @typedef {object} Binding
 * @property {Terms} terms
 * @property {Meter} [meter]
 * @property {string[]} lost The tools that the limits took away.
 * @property {Promise<unknown>} fault Why the agent must not run.
 */

/**
 * Terms that wait for the host to create their child.
 * @typedef {{ terms: Terms, parentId: string, mustSave: boolean, background: boolean, started: Promise<void>, binding?: Binding }} Ticket
 */

const UNCONFIRMED = new FailureError(failed('limits-not-applied'))

/** @type {WeakMap<Context, Warden>} */
const wardens = new WeakMap()

export class Warden {
  /**
   * Every name that the plugin's tool has had, since a filter knows it by one.
   * @type {Set<string>}
   */
  ownNames = new Set()
  /**
   * `undefined` for an agent that is known to be free.
   * @type {WeakMap<Agent, Binding | undefined>}
   */
  #bindings = new WeakMap()
  /** @type {Map<string, Ticket>} */
  #tickets = new Map()
  #stored = new StoredTerms()
  /**
   * The children that the host started without their terms.
   * @type {Set<string>}
   */
  #unconfirmed = new Set()
  #root

  /** @param {Context} ctx */
  static of(ctx) {
    const root = host.rootOf(ctx)
    const warden = wardens.get(root) ?? new Warden(root)
    wardens.set(root, warden)
    host.interceptStarts(ctx, (provider, parent, isOwn) =>
      warden.#checkStart(provider, parent, isOwn),
    )
    return warden
  }

  /** @param {Context} root */
  constructor(root) {
    this.#root = root
    // This listener is synchronous and comes first, because the first hosts do
    // not wait for this event.
    root.on('agent/created', ({ agent }) => this.#adopt(agent), {
      prepend: true,
    })
    root.on(
      'agent/request',
      async ({ agent }, next) => {
        const { route, rules } = (await this.#admit(agent)) ?? {}
        const request = await next()
        if (rules && mechanismsFor(rules).has('judged requests'))
          await check(rules, {
            kind: 'request',
            depth: host.depthOf(agent),
            model: request.model ?? '',
          })
        return route
          ? { ...request, ...host.droppedFromRoute(root, route) }
          : request
      },
      { prepend: true },
    )
    for (const agent of root.get('agents')?.list?.() ?? []) this.#adopt(agent)
  }

  /**
   * @param {Agent} agent
   * @returns {Rules | null | undefined}
   */
  limitsOf(agent) {
    return this.#bindings.get(agent)?.terms.rules
  }

  /** @param {Agent} agent */
  tiersOf(agent) {
    return this.#bindings.get(agent)?.terms.tiers ?? []
  }

  /** @param {string} id A live session's. */
  meterOf(id) {
    const agent = this.#root.get('agents')?.get(id)
    return agent && this.#bindings.get(agent)?.meter
  }

  /** @param {Agent} agent */
  lostTools(agent) {
    return this.#bindings.get(agent)?.lost ?? []
  }

  /**
   * Starts a child under `terms`. Rejects, with the child stopped, unless they
   * are in force.
   * @param {Agent} parent
   * @param {Terms} terms
   * @param {boolean} background
   * @param {(ticket: string) => Promise<host.Child>} start
   */
  async bind(parent, terms, background, start) {
    const id = randomUUID()
    /** @type {PromiseWithResolvers<void>} */
    const started = Promise.withResolvers()
    // Its tiers alone change nothing until it is resumed.
    const needsTerms = Boolean(terms.rules ?? terms.persona ?? terms.route)
    const mustSave = background
      ? needsTerms
      : Boolean(terms.rules) && host.hasActivations(this.#root)
    /** @type {Ticket} */
    const ticket = {
      terms,
      parentId: parent.session.header.id,
      mustSave,
      background,
      started: started.promise,
    }
    this.#tickets.set(id, ticket)
    let child
    try {
      child = await start(id)
      if (!ticket.binding && !needsTerms) return child
      if (!ticket.binding) this.#unconfirmed.add(child.id)
    } finally {
      this.#tickets.delete(id)
      started.resolve()
    }
    const fault = ticket.binding ? await ticket.binding.fault : UNCONFIRMED
    if (fault === undefined) return child
    await child.dispose().catch(() => {})
    throw fault
  }

  /**
   * @param {string} provider
   * @param {Agent | undefined} parent
   * @param {boolean} isOwn
   */
  async #checkStart(provider, parent, isOwn) {
    const rules = parent && this.limitsOf(parent)
    // The binary has checked our own start when it accepted the call.
    if (!rules || isOwn) return
    await check(rules, {
      kind: 'start',
      depth: host.depthOf(parent) + 1,
      provider,
      isInProcess: host.isInProcess(this.#root, provider),
    })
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
      binding.terms = terms
      const { rules, persona } = terms
      if (rules)
        binding.lost = confine(this.#root, agent, rules, (tool) =>
          permits(rules, this.ownNames.has(tool) ? OWN_TOOL : tool),
        )
      if (rules && mechanismsFor(rules).has('budget')) {
        const above = this.meterOf(String(agent.session.header.parentSession))
        binding.meter = new Meter(this.#root, agent, rules.budget, above)
      }
      if (persona) impersonate(this.#root, agent, persona)
      // Without a ticket, the kind is not known.
      const mayBeResumed =
        !ticket || host.mayBeResumed(this.#root, ticket.background)
      if (isNew && mayBeResumed) {
        const saved = this.#stored.save(agent.session.header.id, terms)
        if (ticket?.mustSave) binding.fault = saved
      }
    } catch (error) {
      binding.fault = Promise.resolve(error)
    }
    this.#bindings.set(agent, binding)
    if (ticket) ticket.binding = binding
  }

  /**
   * The terms of its ticket, else those that are stored for it, else the limits
   * of its parent.
   * @param {Agent} agent
   * @param {Ticket} [ticket]
   * @returns {{ terms?: Terms, isNew?: boolean }}
   */
  #termsFor(agent, ticket) {
    const { id, parentSession } = agent.session.header
    if (parentSession === undefined && !ticket) return {}
    const hasRun = agent.session.requestHeader?.() !== undefined
    const stored = ticket ? undefined : this.#recall(agent, id, hasRun)
    if (stored) return { terms: stored }
    const parentId = ticket?.parentId ?? String(parentSession)
    const parent = this.#root.get('agents')?.get(parentId)
    const above = parent
      ? this.#bindings.get(parent)?.terms
      : this.#recall(agent, parentId, true)
    // The binary has already narrowed a ticket's limits by the parent's.
    const rules = ticket?.terms.rules ?? above?.rules
    return rules || ticket
      ? {
          terms: { tiers: above?.tiers, ...ticket?.terms, rules },
          isNew: true,
        }
      : {}
  }

  /**
   * @param {Agent} agent The one that is to be bound.
   * @param {string} id Its own, or its parent's.
   * @param {boolean} mayHaveTerms
   */
  #recall(agent, id, mayHaveTerms) {
    const config = { toolName: [...this.ownNames].at(-1) }
    return this.#stored.recall(id, mayHaveTerms, {
      cwd: host.cwdOf(agent),
      config,
    })
  }

  /**
   * The last step before a model request.
   * @param {Agent} agent
   * @returns {Promise<Terms | undefined>}
   */
  async #admit(agent) {
    const { id, parentSession } = agent.session.header
    // Until such a start returns, this agent may be the child whose ticket the
    // host lost.
    const unclaimed = [...this.#tickets.values()].filter(
      (ticket) => !ticket.binding && ticket.parentId === parentSession,
    )
    await Promise.all(unclaimed.map((ticket) => ticket.started))
    const binding = this.#bindings.get(agent)
    const wasNeverAnnounced = !this.#bindings.has(agent)
    const lacksItsTerms =
      this.#unconfirmed.has(id) ||
      (wasNeverAnnounced && this.#termsFor(agent).terms !== undefined)
    const fault = lacksItsTerms ? UNCONFIRMED : await binding?.fault
    if (fault !== undefined)
      throw new Error(`this subagent may not run: ${messageOf(fault)}`)
    return binding?.terms
  }
}

/**
 * @param {Rules} rules
 * @param {object} attempt
 */
async function check(rules, attempt) {
  const denial = await judge(rules, attempt)
  if (denial !== undefined) throw new Error(denial)
}
