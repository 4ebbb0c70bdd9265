/**
 * Gives each agent the tool with the list for its own working directory.
 *
 * The host's filters see only global tools, so a global placeholder holds the
 * name, and each agent's own registration shadows it. The binary is asked
 * before every model step, which needs no file watcher.
 */

/** @import { Caller } from './delegate.js' */
/** @import { Mount } from './mount.js' */
/** @import { Agent, Assembly, Catalogue, Dispose, Execution, Facts, Listing, Tool } from './types.js' */
import { tellCardOfPolicy } from './config.js'
import * as host from './host/index.js'
import { OWN_TOOL, permits } from './limits.js'
import { messageOf, report } from './log.js'

/**
 * @typedef {object} Offer
 * @property {{ definition: Tool, text: string, dispose: Dispose }} [own] The agent's own registration, and its JSON.
 * @property {Map<string, Dispose | undefined>} hidden The placeholders that this agent must not see.
 * @property {number} revision Counts the changes, to tell whether a prompt must be assembled again.
 */

/**
 * @typedef {(args: unknown, caller: Caller) => Promise<string>} Call
 */

const PLACEHOLDER = {
  description: 'Hand a task to a named subagent.',
  parameters: { type: 'object', properties: {} },
}

/**
 * Each agent's last list. It outlives a remount, as a session keeps its list.
 * @type {WeakMap<Agent, { settings: string, listing: Listing }>}
 */
const listings = new WeakMap()

export class Offers {
  /** Those of the mount in force. @type {Offers | undefined} */
  static current
  /** @type {Map<Agent, Offer>} */
  #offers = new Map()
  /** @type {Map<string, Tool>} */
  #placeholders = new Map()
  /** Every tool that this mount has defined. @type {WeakSet<object>} */
  #definitions = new WeakSet()
  /** The assemblies that this class started itself. @type {WeakSet<object>} */
  #repeated = new WeakSet()
  /** @type {WeakMap<Agent, Catalogue>} */
  #catalogues = new WeakMap()
  #mounted = true
  /** The facts that the binary was last told to note, as JSON. */
  #noted = ''
  #version
  #mount
  #call

  /**
   * @param {Mount} mount
   * @param {Call} call
   */
  constructor(mount, call) {
    this.#mount = mount
    this.#call = call
    this.#version = host.version(mount.ctx)
  }

  open() {
    const { ctx, config, warden } = this.#mount
    Offers.current = this
    // Any other name waits for the binary's verdict: taken before a host tool
    // loads, it would stop the boot.
    const name = Object(config).toolName ?? OWN_TOOL
    if (name === OWN_TOOL || warden.ownNames.has(name)) this.#claim(name)
    ctx.on(
      'system-prompt/assemble',
      (_assembly, context, next) => this.#assemble(context, next),
      { prepend: true },
    )
    ctx.on('agent/disposed', ({ agent }) => void this.#offers.delete(agent))
    if (host.admitsToolsFirst(ctx)) {
      ctx.on('agent/created', ({ agent }) => this.#refresh(agent))
      for (const agent of ctx.get('agents')?.list?.() ?? [])
        void this.#refresh(agent)
    }
    // What is registered on an agent would outlive this mount, so it is taken
    // back here.
    ctx.effect(() => () => {
      this.#mounted = false
      for (const { own, hidden } of this.#offers.values()) {
        own?.dispose()
        for (const showAgain of hidden.values()) showAgain?.()
      }
    })
  }

  get mount() {
    return this.#mount
  }

  /**
   * What a call of this agent would be made with, had it taken a step.
   * @param {Agent} agent
   */
  async factsFor(agent) {
    await this.#refresh(agent)
    return this.#facts(agent)
  }

  /**
   * @param {{ agent?: Agent }} context
   * @param {() => Promise<Assembly>} next
   */
  async #assemble(context, next) {
    const { agent } = context
    if (!agent) return next()
    if (
      !this.#repeated.has(context) &&
      !host.admitsToolsFirst(this.#mount.ctx)
    ) {
      // The assembly in hand was made before the change.
      if ((await this.#refreshAndCompare(agent)) || !this.#mounted) {
        this.#repeated.add(context)
        return agent.ctx.systemPrompt
          .assemble(context)
          .finally(() => this.#repeated.delete(context))
      }
    }
    return host.withLiteralBraces(await next())
  }

  /**
   * Says whether the agent's tool has changed.
   * @param {Agent} agent
   */
  async #refreshAndCompare(agent) {
    const revision = () => this.#offers.get(agent)?.revision ?? 0
    const before = revision()
    await this.#refresh(agent)
    return revision() !== before
  }

  /**
   * Never rejects, since that would fail the agent's turn.
   * @param {Agent} agent
   */
  async #refresh(agent) {
    try {
      const listing = permits(this.#mount.warden.limitsOf(agent), OWN_TOOL)
        ? await this.#list(agent)
        : undefined
      if (this.#mounted) this.#show(agent, listing)
    } catch (error) {
      report(`host: the tool could not be offered: ${messageOf(error)}`)
    }
  }

  /** @param {Agent} agent */
  async #list(agent) {
    const { config, warden } = this.#mount
    const { watchDefinitions, ...others } = Object(config)
    const settings = JSON.stringify(others)
    const kept = listings.get(agent)
    const last = kept?.settings === settings ? kept.listing : undefined
    if (last && watchDefinitions === false) return last

    const facts = await this.#facts(agent)
    const reply = await this.#mount
      .askFor(agent, {
        op: 'list',
        host: facts,
        limits: warden.limitsOf(agent)?.limits,
      })
      .catch(() => undefined)
    // The skill is registered by then, in time for the first request.
    await this.#mount.prepared
    if (reply?.error)
      report(`host: the list of subagents could not be read: ${reply.error}`)
    if (reply?.type !== 'listing') return last
    const listing = { name: reply.name, tool: reply.tool }
    tellCardOfPolicy(reply)
    // A child sees less than the host offers, so its facts are not noted.
    if (host.isRoot(agent))
      await this.#note(agent, {
        ...facts,
        models: await this.#catalogue(agent),
      })
    listings.set(agent, { settings, listing })
    return listing
  }

  /**
   * @param {Agent} agent
   * @param {Facts} facts
   */
  async #note(agent, facts) {
    const seen = JSON.stringify(facts)
    if (seen === this.#noted) return
    await this.#mount.askFor(agent, { op: 'note', host: facts }).then(
      () => (this.#noted = seen),
      () => {},
    )
  }

  /** Read once for each session. @param {Agent} agent */
  async #catalogue(agent) {
    const catalogue =
      this.#catalogues.get(agent) ?? (await host.readCatalogue(this.#mount.ctx))
    this.#catalogues.set(agent, catalogue)
    return catalogue
  }

  /**
   * @param {Agent} agent
   * @returns {Promise<Facts>}
   */
  async #facts(agent) {
    const { ctx, warden } = this.#mount
    const visible = [...host.visibleTools(ctx, agent)]
      .filter(([, definition]) => !this.#definitions.has(definition))
      .map(([name]) => name)
    const lost = warden
      .lostTools(agent)
      .filter((name) => !warden.ownNames.has(name))
    const tools = [...new Set([...visible, ...lost])].sort()
    return {
      dsh_version: this.#version,
      providers: host.providers(ctx, agent),
      tools,
      missing: [],
      sandbox: await host.sandboxProgram(ctx, agent),
    }
  }

  /**
   * @param {Agent} agent
   * @param {Listing | undefined} listing
   */
  #show(agent, listing) {
    const { ctx } = this.#mount
    if (!ctx.get('agents')?.get(agent.session.header.id)) return
    /** @type {Offer} */
    const offer = this.#offers.get(agent) ?? { hidden: new Map(), revision: 0 }
    this.#offers.set(agent, offer)
    if (listing) this.#claim(listing.name)
    // Where tools are admitted first, a new registration would miss its step.
    // So one stays, and is changed in place.
    const lasting = host.admitsToolsFirst(ctx)
    const tool =
      listing?.tool ??
      (listing && lasting ? { name: listing.name, ...PLACEHOLDER } : undefined)
    const text = JSON.stringify(tool) ?? ''

    if (offer.own && offer.own.definition.name !== tool?.name) {
      offer.own.dispose()
      offer.own = undefined
      offer.revision += 1
    }
    if (tool && offer.own?.text !== text)
      this.#register(agent, offer, tool, text)
    for (const [name, placeholder] of this.#placeholders) {
      // The agent's own tool shadows its placeholder, which spares a lookup.
      if (lasting || name === offer.own?.definition.name) continue
      if (ctx.tools.get(name, agent) !== placeholder) continue
      offer.hidden.set(name, host.hideTool(agent, name))
      offer.revision += 1
    }
  }

  /**
   * @param {Agent} agent
   * @param {Offer} offer
   * @param {Tool} tool
   * @param {string} text
   */
  #register(agent, offer, tool, text) {
    if (offer.own) {
      Object.assign(offer.own.definition, tool)
      offer.own.text = text
    } else {
      offer.hidden.get(tool.name)?.()
      offer.hidden.delete(tool.name)
      // Anything else there is a host tool, and nothing there means that a
      // filter took the tool away.
      const placeholder = this.#placeholders.get(tool.name)
      if (
        !placeholder ||
        this.#mount.ctx.tools.get(tool.name, agent) !== placeholder
      )
        return
      const definition = this.#define(tool)
      const when = () =>
        this.#refresh(agent).then(() =>
          Boolean(listings.get(agent)?.listing.tool),
        )
      offer.own = {
        definition,
        text,
        dispose: agent.ctx.tools.register(definition, { when }),
      }
    }
    offer.revision += 1
  }

  /**
   * Registers the placeholder, unless a host tool has the name.
   * @param {string} name
   */
  #claim(name) {
    const { ctx, warden } = this.#mount
    if (this.#placeholders.has(name) || ctx.tools.get(name)) return
    const placeholder = this.#define({ name, ...PLACEHOLDER })
    ctx.tools.register(placeholder, {
      when: ({ agent }) => this.#refresh(agent).then(() => false),
    })
    this.#placeholders.set(name, placeholder)
    warden.ownNames.add(name)
  }

  /** @param {Tool} tool */
  #define(tool) {
    const definition = {
      ...tool,
      output: {
        schema: { type: 'string' },
        render: (/** @type {unknown} */ _args, /** @type {string} */ text) => [
          { type: 'text', text },
        ],
      },
      isConcurrencySafe: () => true,
      execute: async (
        /** @type {unknown} */ args,
        /** @type {Execution} */ exec,
      ) => {
        const { agent, signal } = exec
        if (!agent) throw new Error('only an agent can delegate')
        return this.#call(args, {
          parent: agent,
          signal,
          facts: await this.#facts(agent),
        })
      },
    }
    this.#definitions.add(definition)
    return definition
  }
}
