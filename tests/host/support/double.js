// A double of DSH 0.2.2, which cannot be installed for the tests, written from
// its types and upgrade guides.
// It rejects what that host rejects, and ignores what it ignores.
import { randomUUID } from 'node:crypto'

const TOOLS = [
  'read',
  'write',
  'bash',
  'apply_patch',
  'send_message',
  'session_send_message',
]
// The real host throws when a plugin reads any other property of its context
// without injecting it.
const CONTEXT_PROPERTIES = [
  'get',
  'on',
  'inject',
  'effect',
  'tools',
  'systemPrompt',
  'baseUrl',
]

function localProvider({ inheritsParentContext }) {
  const capabilities = {
    agentOptions: true,
    outputSchema: true,
    depthLimit: true,
    agentPreset: true,
  }
  return { inheritsParentContext, prepareContinuable() {}, capabilities }
}

function filterAdmits({ allow, deny }, name) {
  if (allow && !allow.includes(name)) return false
  return !deny?.includes(name)
}

function interpolated(section, variables) {
  if (section.interpolate === false) return section.text
  return section.text.replace(/\{\{(.*?)\}\}/g, (_, name) => {
    const value = variables[name]
    if (value === undefined || value === null)
      throw new Error(`unknown prompt variable "${name}"`)
    return value
  })
}

// `model(request)` answers a child with { text, structured }, or throws.
export class Host {
  requests = []
  notices = []
  executed = []
  disposed = []
  model = () => ({ text: 'answer' })
  #listeners = []
  #entries = []
  #agents = new Map()
  #stored = new Map()

  // With `dropsOptions` it loses what marks a child, and with `silent` it
  // announces no agents.
  constructor({
    codeMode,
    completePersona,
    stored,
    dropsOptions,
    silent,
  } = {}) {
    this.dropsOptions = dropsOptions
    this.silent = silent
    this.codeMode = codeMode
    this.#stored = stored ?? this.#stored
    this.root = this.#context({})
    const providers = new Map([
      ['spawn', localProvider({ inheritsParentContext: false })],
      ['fork', localProvider({ inheritsParentContext: true })],
      ['acp', { capabilities: {}, start() {} }],
    ])
    this.services = {
      subagents: {
        providers,
        getProvider: (name) => providers.get(name),
        resolveMaxDepth: () => 2,
        startActivation: (spec) => this.#startActivation(spec),
      },
      agents: {
        get: (id) => this.#agents.get(id),
        list: () => [...this.#agents.values()],
      },
      sandboxPolicy: {
        resolve: ({ session }) => ({
          mode: this.#stored.get(session.header.id).mode,
        }),
      },
      fs: { sandboxMode: 'workspace-write' },
      shell: { sandboxMode: 'workspace-write' },
      launchEnvironment: { get() {} },
      profileContext: { name: 'web' },
      loader: {
        await: async () => {},
        import: async () => ({
          apply: (ctx) => ctx.tools.setExecutor('native'),
        }),
      },
      agentPresets: { serviceFor() {} },
    }
    for (const name of TOOLS)
      this.root.tools.register({
        name,
        description: name,
        parameters: {},
        output: { render() {} },
        execute: () => this.executed.push(name),
      })
    this.root.systemPrompt.section({
      name: 'deployment:persona-prefix',
      order: 0,
      text: 'The deployment persona.',
      complete: completePersona,
    })
  }

  get stored() {
    return this.#stored
  }

  // Mounts a plugin, and returns the function that unmounts it.
  async mount(plugin, config) {
    const effects = []
    plugin.apply(this.#context({ effects }), config)
    await new Promise(setImmediate)
    return () => {
      for (const dispose of effects.toReversed()) dispose()
    }
  }

  #context({ agent, effects }) {
    // Adds an item that is removed again when the plugin is unmounted.
    const owned = (list, item, prepend) => {
      if (prepend) list.unshift(item)
      else list.push(item)
      const dispose = () => {
        if (list.includes(item)) list.splice(list.indexOf(item), 1)
      }
      effects?.push(dispose)
      return dispose
    }
    const add = (kind, name, value) => {
      const isSame = (entry) =>
        entry.kind === kind && entry.name === name && entry.agent === agent
      if (name && this.#entries.some(isSame))
        throw new Error(`${kind} "${name}" is already registered`)
      return owned(this.#entries, { kind, name, value, agent })
    }
    const ctx = {
      get: (name) =>
        name === 'tools' || name === 'systemPrompt'
          ? ctx[name]
          : this.services[name],
      on: (event, listener, options) =>
        owned(this.#listeners, { event, listener, agent }, options?.prepend),
      inject: (names, mount) => {
        if (names.every((name) => ctx.get(name))) mount(proxy)
      },
      effect: (setup) => effects?.push(setup()),
      tools: {
        register: (definition, options) =>
          add('tool', definition.name, { definition, when: options?.when }),
        get: (name, scope) => this.#visibleTools(scope).get(name)?.definition,
        schemas: (scope) =>
          [...this.#visibleTools(scope).values()].map(({ definition }) => {
            const { name, description, parameters } = definition
            return structuredClone({ name, description, parameters })
          }),
        restrict: (filter) => {
          const unknown = [
            ...(filter.allow ?? []),
            ...(filter.deny ?? []),
          ].find((name) => !this.#registered('tool').has(name))
          if (!agent || unknown || !(filter.allow ?? filter.deny))
            throw new Error(
              `tools.restrict() cannot take ${JSON.stringify(filter)}`,
            )
          return add('filter', undefined, filter)
        },
        guard: (guard) => add('guard', undefined, guard),
        setExecutor: (mode) => add('mode', 'mode', mode),
        resolve() {},
      },
      systemPrompt: {
        section: (section) => add('section', section.name, section),
        variable: (name, value) => add('variable', name, value),
        getSectionOrder: (name) => ({ DEPLOYMENT_PERSONA_PREFIX: 0 })[name],
        assemble: (context) => this.#assemble(context),
      },
    }
    const proxy = new Proxy(ctx, {
      get: (target, key) => {
        if (key === Symbol.for('cordis.root')) return this.root
        if (typeof key === 'string' && !CONTEXT_PROPERTIES.includes(key))
          throw new Error(`cannot get property "${key}" without inject`)
        return target[key]
      },
    })
    return proxy
  }

  // Returns what is registered of one kind, by name. An agent's own entry
  // shadows a global one.
  #registered(kind, agent) {
    const ownedBy = (owner) =>
      this.#entries.filter(
        (entry) => entry.kind === kind && entry.agent === owner,
      )
    const entries = ownedBy(undefined)
    if (agent) entries.push(...ownedBy(agent))
    // Filters and guards have no name, so each is its own key.
    return new Map(entries.map((entry) => [entry.name ?? entry, entry.value]))
  }

  #inCodeMode(agent) {
    return (
      this.codeMode && this.#registered('mode', agent).get('mode') !== 'native'
    )
  }

  #visibleTools(agent) {
    const filters = [...this.#registered('filter', agent).values()]
    const globalTools = this.#registered('tool')
    const visible = new Map()
    for (const [name, tool] of this.#registered('tool', agent)) {
      // Filters apply only to global tools, and never to those that were
      // registered for this agent.
      const isOwn = tool !== globalTools.get(name)
      if (isOwn || filters.every((filter) => filterAdmits(filter, name)))
        visible.set(name, tool)
    }
    return visible
  }

  #listenersOf(event, agent) {
    return this.#listeners
      .filter(
        (one) => one.event === event && (!one.agent || one.agent === agent),
      )
      .map((one) => one.listener)
  }

  // Calls the first listener with a function that calls the next. The last
  // one's function returns `last`.
  #waterfall(event, agent, args, last) {
    const listeners = this.#listenersOf(event, agent)
    const callFrom = (index) => {
      if (index === listeners.length) return Promise.resolve(last)
      return listeners[index](...args, () => callFrom(index + 1))
    }
    return callFrom(0)
  }

  async #assemble(context) {
    const { agent, toolSet } = context
    const tools = agent.ctx.tools
      .schemas(agent)
      .filter(
        ({ name }) => toolSet.get(name) === this.#visibleTools(agent).get(name),
      )
    const sdk = {
      name: 'tools:sdk',
      interpolate: false,
      text: this.#inCodeMode(agent) ? JSON.stringify(tools) : '',
    }
    const sections = [...this.#registered('section', agent).values(), sdk]
    const variables = Object.fromEntries(
      [...this.#registered('variable', agent)].map(([name, value]) => [
        name,
        value(context),
      ]),
    )
    const wire = sdk.text ? [{ name: 'run_code' }] : tools
    const assembly = { sections, variables }
    const result = await this.#waterfall(
      'system-prompt/assemble',
      agent,
      [assembly, context],
      assembly,
    )
    const complete = sections.find((section) => section.complete)
    // A section that is marked as complete replaces all others, whatever the
    // listeners did.
    if (complete) return { ...result, sections: [complete], tools: wire }
    return { ...result, tools: wire }
  }

  async agent({
    id = randomUUID(),
    options = { provider: 'deepseek', model: 'parent-model' },
    ...header
  }) {
    if (!this.#stored.has(id)) {
      const mode =
        this.#stored.get(header.parentSession)?.mode ?? 'workspace-write'
      this.#stored.set(id, { header: { id, ...header }, mode })
    }
    const stored = this.#stored.get(id)
    const agent = {
      options: this.dropsOptions ? {} : options,
      inbox: { nextStep: [], nextTurn: [] },
      whenIdle: async () => {},
    }
    agent.session = {
      header: stored.header,
      requestHeader: () => stored.requestHeader,
      append: (type, data) => {
        if (type === 'sandbox/mode') stored.mode = data.mode
        for (const listener of this.#listenersOf('session/event', agent))
          listener(agent.session, { type, data })
      },
    }
    agent.ctx = this.#context({ agent })
    this.#agents.set(id, agent)
    if (!this.silent) {
      for (const listener of this.#listenersOf('agent/created', agent))
        await listener({ agent })
    }
    return agent
  }

  // Returns what the model would be sent for the agent's next step.
  async request(agent) {
    const candidates = [...this.#visibleTools(agent)]
    const verdicts = await Promise.all(
      candidates.map(([, { when }]) => !when || when({ agent })),
    )
    const context = {
      agent,
      toolSet: new Map(candidates.filter((_, index) => verdicts[index])),
    }
    const { sections, variables, tools } = await this.#assemble(context)
    const system = sections
      .map((section) => interpolated(section, variables))
      .join('\n')
      .trim()
    const { provider, model, reasoningEffort, maxTokens } = agent.options
    const seed = Object.freeze({ provider, model, reasoningEffort, maxTokens })
    const config = await this.#waterfall(
      'agent/request',
      agent,
      [{ agent }],
      seed,
    )
    if (
      ['provider', 'model', 'reasoningEffort'].some(
        (key) => config[key] !== seed[key],
      )
    )
      throw new Error('agent/request may not change the route')
    const stored = this.#stored.get(agent.session.header.id)
    stored.requestHeader = { config }
    const { header, mode } = stored
    const request = {
      agent,
      header,
      mode,
      system,
      config,
      definitions: tools,
      tools: tools.map(({ name }) => name).sort(),
    }
    this.requests.push(request)
    return request
  }

  async call(agent, name, args, signal = new AbortController().signal) {
    const exec = { name, arguments: Object.freeze(args), agent, signal }
    const denial = [...this.#registered('guard', agent).values()]
      .map((guard) => guard(exec))
      .find((reason) => reason !== undefined)
    const tool = this.#visibleTools(agent).get(name)
    if (denial || !tool) throw new Error(denial ?? `unknown tool ${name}`)
    return tool.definition.execute(args, exec)
  }

  async #startActivation(spec) {
    if (
      !['caller', 'parent'].includes(spec.delivery) ||
      !spec.signal ||
      !spec.label
    )
      throw new TypeError('invalid activation spec')
    // This host silently ignores a persona and a tool filter, so the plugin has
    // to apply them itself.
    const { persona, toolFilter, ...request } = spec
    return this.#launch(spec.provider, request, {
      childId: spec.childId,
      notify: spec.delivery === 'parent',
    })
  }

  async #launch(
    name,
    { parent, prompt, agentOptions, maxDepth, outputSchema, agentPreset },
    { childId, notify },
  ) {
    const provider = this.services.subagents.getProvider(name)
    const asked = {
      agentOptions,
      depthLimit: maxDepth,
      outputSchema,
      agentPreset,
    }
    const lacking = Object.keys(asked).find(
      (flag) => asked[flag] !== undefined && !provider.capabilities[flag],
    )
    const cannotContinue = childId && !provider.prepareContinuable
    const cannotTakePreset = agentPreset && provider.inheritsParentContext
    if (lacking || cannotContinue || cannotTakePreset)
      throw new Error(`UNSUPPORTED_CAPABILITY ${lacking}`)
    if (!provider.prepareContinuable) {
      // This provider runs its child outside the process, so no agent is
      // created here.
      const outcome = {
        stopReason: 'completed',
        output: [{ type: 'text', text: 'external' }],
      }
      return {
        childId: 'external',
        result: Promise.resolve(outcome),
        dispose: async () => {},
      }
    }
    const {
      id: parentSession,
      cwd,
      delegationDepth: depth = 0,
    } = parent.session.header
    if (depth + 1 > maxDepth)
      throw new Error(
        `subagent depth ${depth + 1} exceeds maxDepth ${maxDepth}`,
      )
    const { provider: route, model } = parent.options
    const options = { provider: route, model, ...agentOptions }
    const child = await this.agent({
      id: this.dropsOptions ? undefined : childId,
      options,
      cwd,
      parentSession,
      delegationDepth: depth + 1,
      agentPreset,
    })
    const { id } = child.session.header
    const cancelled = Promise.withResolvers()
    const result = this.#run(child, prompt[0].text, cancelled.promise).then(
      (outcome) => {
        // The child is gone before anyone learns of its end.
        this.#agents.delete(id)
        if (notify) this.notices.push({ id, ...outcome })
        for (const listener of this.#listenersOf('subagent/end', parent))
          listener({ id, stopReason: outcome.stopReason })
        return outcome
      },
    )
    const dispose = async () => {
      this.disposed.push(id)
      cancelled.resolve()
      await result
    }
    return { childId: id, result, dispose }
  }

  // Passes a reply through the listeners of model requests, and then logs it.
  async #stream({ options, session }, text) {
    const usage = { inputTokens: 5, cacheReadTokens: 10, outputTokens: 3 }
    const request = { sessionId: session.header.id, model: options.model }
    const send = this.#listenersOf('llm/stream').reduceRight(
      (next, listener) => () => listener(request, next),
      () => [{ text }, { usage }],
    )
    await Array.fromAsync(send())
    session.append('assistant/message', {
      message: { content: [{ type: 'text', text }] },
      usage,
    })
  }

  async #run(child, prompt, cancelled) {
    try {
      const answer = await Promise.race([
        this.request(child).then((request) =>
          this.model({ ...request, prompt }),
        ),
        cancelled,
      ])
      if (!answer) return { stopReason: 'aborted', output: [] }
      await this.#stream(child, answer.text)
      return {
        stopReason: 'completed',
        output: [{ type: 'text', text: answer.text }],
        structured: answer.structured,
      }
    } catch ({ message }) {
      child.session.append('turn/end', {
        reason: { kind: 'error', error: { message } },
      })
      return { stopReason: 'error', output: [] }
    }
  }
}
