/**
 * Holds an agent and its descendants to a budget. Every agent that a budget
 * binds has a meter, and its work counts on those above it too.
 */

/** @import { Agent, Budget, Context, Message } from './types.js' */
import * as host from './host/index.js'
import { messageOf, report } from './log.js'

/** How long the last request may take. */
const WRITE_UP_MS = 30_000

export class Meter {
  /**
   * Whether a call waits for this agent, and so tells its parent how it ended.
   */
  isAwaited = false
  /**
   * Which part of the budget is spent, in words.
   * @type {string | undefined}
   */
  spent
  /** @type {'working' | 'told to write up' | 'writing up' | 'over'} */
  #phase = 'working'
  #turns = 0
  #tokens = 0
  #began = performance.now()
  /** @type {NodeJS.Timeout | undefined} */
  #timer
  /** Settles when all that the agent had going has ended. */
  #cleared = Promise.resolve()
  /** @type {Set<Meter>} */
  #below = new Set()
  /** This one and those above it, the outermost first. @type {Meter[]} */
  #chain
  #root
  #agent
  #budget

  /**
   * @param {Context} root
   * @param {Agent} agent
   * @param {Budget} budget
   * @param {Meter | undefined} above That of its parent.
   */
  constructor(root, agent, budget, above) {
    this.#root = root
    this.#agent = agent
    this.#budget = budget
    this.#chain = above ? [...above.#chain, this] : [this]
    for (const meter of this.#chain.slice(0, -1)) meter.#below.add(this)
    this.#begin()

    const { ctx } = agent
    ctx.on(
      'agent/pre-step',
      ({ messages }, next) => this.#admit(messages, next),
      { prepend: true },
    )
    ctx.on('system-prompt/assemble', async (_assembly, _context, next) => {
      const assembly = await next()
      const tools = assembly.tools?.filter(({ name }) => this.#mayUse(name))
      return tools ? { ...assembly, tools } : assembly
    })
    ctx.tools.guard(({ name }) =>
      this.#mayUse(name)
        ? undefined
        : `this subagent has spent ${this.spent ?? 'its budget'}`,
    )
    // Otherwise the host would tell the parent that the work is finished.
    ctx.on('agent/turn-stopping', async () => {
      if (this.spent) throw new Error(`it spent ${this.spent}`)
    })
    const stopListening = host.onUsage(root, agent, (tokens, goesOn) =>
      this.#charge(tokens, goesOn),
    )
    const stopWaiting = root.on('agent/disposed', (disposed) => {
      if (disposed.agent !== agent) return
      clearTimeout(this.#timer)
      for (const meter of this.#chain) meter.#below.delete(this)
      stopListening()
      stopWaiting()
    })
  }

  /** For the record. */
  get used() {
    const share = (
      /** @type {number} */ used,
      /** @type {number | null} */ limit,
    ) => (limit === null ? null : { used, limit })
    const { max_turns, max_total_tokens, timeout_ms } = this.#budget
    return {
      max_turns: share(this.#turns, max_turns),
      max_total_tokens: share(this.#tokens, max_total_tokens),
      timeout_ms: share(
        Math.round(performance.now() - this.#began),
        timeout_ms,
      ),
    }
  }

  #begin() {
    this.#phase = 'working'
    this.spent = undefined
    this.#turns = 0
    this.#tokens = 0
    this.#began = performance.now()
    const ms = this.#budget.timeout_ms
    clearTimeout(this.#timer)
    if (ms !== null)
      this.#timer = setTimeout(
        () => this.#spend(`its timeout of ${ms / 1000} seconds`),
        ms,
      ).unref()
  }

  /** @param {string} tool */
  #mayUse(tool) {
    if (this.#phase === 'working') return true
    return this.#phase !== 'over' && host.isAnswerTool(tool)
  }

  /**
   * Decides on each step, and so on each model request.
   * @param {Message[]} messages Those that the step would bring.
   * @param {() => Promise<{ kind: string }>} next
   */
  async #admit(messages, next) {
    if (
      messages.some((message) => host.isFromParent(this.#agent, message)) &&
      this.#turns > 0
    )
      this.#begin()
    if (this.#phase === 'told to write up') {
      this.#phase = 'writing up'
      await this.#cleared
      // The notices of its ended descendants would ask for further steps.
      this.#agent.inbox.clear()
    } else if (this.#phase !== 'working') {
      return { kind: 'reject' }
    }
    // The write-up is beyond this budget, but within those above it.
    const charged = this.#chain.filter((meter) => meter !== this || !this.spent)
    for (const meter of charged) {
      if (meter.#turns >= (meter.#budget.max_turns ?? Infinity))
        meter.#spend(`its max_turns of ${meter.#turns}`)
      meter.#checkTokens()
      if (meter.#phase !== 'working') return { kind: 'reject' }
    }
    for (const meter of charged) meter.#turns += 1
    return next()
  }

  /**
   * @param {number} tokens
   * @param {boolean} goesOn False for a reply that may be the agent's answer.
   */
  #charge(tokens, goesOn) {
    for (const meter of this.#chain) meter.#tokens += tokens
    // The host is still logging the reply.
    queueMicrotask(() => {
      for (const meter of this.#chain)
        if (meter !== this || goesOn) meter.#checkTokens()
    })
  }

  #checkTokens() {
    const limit = this.#budget.max_total_tokens
    if (limit !== null && this.#tokens >= limit)
      this.#spend(`its max_total_tokens of ${limit}`)
  }

  /** @param {string} what */
  #spend(what) {
    if (this.#phase !== 'working') return
    const agent = this.#agent
    const below = [...this.#below]
    // One that was interrupted, and waits for a message, is spending nothing.
    if (![this, ...below].some((meter) => meter.#agent.status !== 'idle'))
      return
    this.spent = what
    this.#phase = 'told to write up'
    for (const meter of below) meter.#phase = 'over'
    this.#cleared = host
      .endAllWork(
        this.#root,
        agent,
        below.map((meter) => meter.#agent),
      )
      .catch((error) =>
        report(`host: a subagent could not be ended: ${messageOf(error)}`),
      )
    // This follows the cancellation at once, or the host would take the child
    // for finished.
    agent.followup(
      host.messageOfOurs(
        `You have spent your budget: ${what.replace('its', 'the')}. This is your last reply, and you have no tools to work with. Write up what you have found and done so far, and say what is left.`,
      ),
    )
    if (!this.isAwaited) this.#tellParent()
    clearTimeout(this.#timer)
    this.#timer = setTimeout(() => {
      this.#phase = 'over'
      host.interrupt(agent)
    }, WRITE_UP_MS).unref()
  }

  /** The host's notice says that the child failed, but not why. */
  #tellParent() {
    const { id, parentSession } = this.#agent.session.header
    this.#root
      .get('agents')
      ?.get(String(parentSession))
      ?.inject(
        host.messageOfOurs(
          `Subagent ${id} spent ${this.spent}. Its closing message is a write-up of unfinished work.`,
        ),
      )
  }
}
