/**
 * Holds an agent and its descendants to a budget. Every agent that a budget
 * binds has a meter, and its work counts on those above it too.
 */

/** @import { Agent, Budget, Context, Failure, Message } from './types.js' */
import { describe } from './failure.js'
import * as host from './host/index.js'
import { reportNotEnded } from './log.js'

/** How long the last request may take. */
const WRITE_UP_MS = 30_000
/** How long a tool may take to heed that it is cancelled. */
const TOOL_GRACE_MS = 5_000

export class Meter {
  /**
   * Whether a call waits for this agent, and so tells its parent how it ended.
   */
  isAwaited = false
  /**
   * Which part of the budget is spent.
   * @type {Failure | undefined}
   */
  spent
  /** @type {'working' | 'told to write up' | 'writing up' | 'over' | 'settled'} */
  #phase = 'working'
  #turns = 0
  #tokens = 0
  #began = performance.now()
  #isOverdue = false
  /** @type {NodeJS.Timeout | undefined} */
  #timer
  /** @type {NodeJS.Timeout | undefined} */
  #grace
  /** Settles when all that the agent had going has ended. */
  #cleared = Promise.resolve()
  /**
   * What it had yet to read when the budget was spent, such as a child's answer.
   * @type {Message[]}
   */
  #unread = []
  /** Each gives up on a tool call that is under way. @type {Set<() => void>} */
  #calls = new Set()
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
    // A host that shuts down announces no end, and would wait for the timers.
    ctx.effect(() => () => [this.#timer, this.#grace].forEach(clearTimeout))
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
        : `this subagent has ${this.spent ? describe(this.spent) : 'spent its budget'}`,
    )
    ctx.on('tools/execute', (_exec, next) => this.#unlessGivenUp(next()))
    // Otherwise the host would tell the parent that the work is finished.
    ctx.on('agent/turn-stopping', async () => {
      // The budget ran out while this turn was held open. The write-up is next.
      if (!this.spent || this.#phase === 'told to write up') return
      this.#dropMail()
      throw new Error(`it ${describe(this.spent)}`)
    })
    const stopListening = host.onUsage(root, agent, (usage) =>
      this.#charge(usage),
    )
    const stopHearing = root.on('subagent/end', ({ id }) => {
      if (id !== agent.session.header.id) return
      clearTimeout(this.#timer)
      if (this.spent) this.#phase = 'settled'
    })
    const stopWaiting = root.on('agent/disposed', (disposed) => {
      if (disposed.agent !== agent) return
      for (const meter of this.#chain) meter.#below.delete(this)
      stopListening()
      stopHearing()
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
    this.#isOverdue = false
    const ms = this.#budget.timeout_ms
    clearTimeout(this.#timer)
    if (ms === null) return
    this.#timer = setTimeout(() => {
      this.#isOverdue = true
      this.#checkTime()
    }, ms)
  }

  /** An agent that is idle at that moment is checked again when it wakes. */
  #checkTime() {
    const seconds = Number(this.#budget.timeout_ms) / 1000
    if (this.#isOverdue)
      this.#spend({ code: 'timeout', parameters: { seconds } })
  }

  /** @param {string} tool */
  #mayUse(tool) {
    // A follow-up's tools are chosen before it is seen to be one.
    if (this.#phase === 'working' || this.#phase === 'settled') return true
    return this.#phase !== 'over' && host.isAnswerTool(tool)
  }

  /**
   * The host would wait for a tool that does not heed its cancellation.
   * @param {Promise<unknown>} call
   */
  #unlessGivenUp(call) {
    const { promise, reject } = Promise.withResolvers()
    const giveUp = () => reject(new Error('the budget is spent'))
    this.#calls.add(giveUp)
    return Promise.race([call, promise]).finally(() =>
      this.#calls.delete(giveUp),
    )
  }

  /**
   * Decides on each step, and so on each model request.
   * @param {Message[]} messages Those that the step would bring.
   * @param {() => Promise<{ kind: string, messages?: Message[] }>} next
   */
  async #admit(messages, next) {
    const isFollowUp = messages.some((one) =>
      host.isFromParent(this.#agent, one),
    )
    const mayBegin = this.#phase === 'working' || this.#phase === 'settled'
    if (isFollowUp && mayBegin && (this.#turns > 0 || this.spent)) this.#begin()
    if (this.#phase === 'told to write up') {
      this.#phase = 'writing up'
      await this.#cleared
      // The notices of its ended descendants would ask for further steps.
      this.#withoutFollowUps(messages)
      this.#dropMail()
    } else if (this.#phase !== 'working') {
      this.#withoutFollowUps(messages)
      return { kind: 'reject' }
    }
    // The write-up is beyond this budget, but within those above it.
    const charged = this.#chain.filter((meter) => meter !== this || !this.spent)
    for (const meter of charged) {
      const limit = meter.#budget.max_turns
      if (limit !== null && meter.#turns >= limit)
        meter.#spend({ code: 'max-turns', parameters: { limit } })
      meter.#checkTokens()
      meter.#checkTime()
      if (meter.#phase === 'working') continue
      if (meter === this)
        this.#unread.unshift(...this.#withoutFollowUps(messages))
      return { kind: 'reject' }
    }
    for (const meter of charged) meter.#turns += 1
    const decision = await next()
    const unread = this.#unread.splice(0)
    return decision.messages
      ? { ...decision, messages: [...unread, ...decision.messages] }
      : decision
  }

  #dropMail() {
    this.#withoutFollowUps(host.mailOf(this.#agent))
    this.#agent.inbox.clear()
  }

  /**
   * A follow-up needs a new budget, which it gets once this call has ended.
   * @param {Message[]} messages
   */
  #withoutFollowUps(messages) {
    const others = messages.filter(
      (one) => !host.isFromParent(this.#agent, one),
    )
    if (others.length < messages.length && this.#turns > 0)
      this.#tellParent(
        'has not acted on your last message, because its budget was spent. Send it again after its notice.',
      )
    return others
  }

  /** @param {host.Spending} usage */
  #charge({ tokens, goesOn, isExtraRequest }) {
    for (const meter of this.#chain) {
      meter.#tokens += tokens
      if (isExtraRequest) meter.#turns += 1
    }
    // The host is still logging the reply.
    queueMicrotask(() => {
      for (const meter of this.#chain)
        if (meter !== this || goesOn) meter.#checkTokens()
    })
  }

  #checkTokens() {
    const limit = this.#budget.max_total_tokens
    if (limit !== null && this.#tokens >= limit)
      this.#spend({ code: 'max-total-tokens', parameters: { limit } })
  }

  /** @param {Failure} what */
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
    this.#unread = this.#withoutFollowUps(host.mailOf(agent))
    const calls = [this, ...below].flatMap((meter) => [...meter.#calls])
    if (calls.length > 0)
      this.#grace = setTimeout(
        () => calls.forEach((giveUp) => giveUp()),
        TOOL_GRACE_MS,
      )
    this.#cleared = host
      .endAllWork(
        this.#root,
        agent,
        below.map((meter) => meter.#agent),
      )
      .catch(reportNotEnded)
    // This follows the cancellation at once, or the host would take the child
    // for finished.
    agent.followup(
      host.messageOfOurs(
        `You have spent your budget (this subagent ${describe(what)}). This is your last reply, and you have no tools to work with. Write up what you have found and done so far, and say what is left.`,
      ),
    )
    // The host's notice says that the child failed, but not why.
    if (!this.isAwaited)
      this.#tellParent(
        `${describe(what)}. Its closing message is a write-up of unfinished work.`,
      )
    clearTimeout(this.#timer)
    this.#timer = setTimeout(() => {
      this.#phase = 'over'
      this.#dropMail()
      host.interrupt(agent)
    }, WRITE_UP_MS)
  }

  /** @param {string} what */
  #tellParent(what) {
    const { id, parentSession } = this.#agent.session.header
    this.#root
      .get('agents')
      ?.get(String(parentSession))
      ?.inject(host.messageOfOurs(`Subagent ${id} ${what}`))
  }
}
