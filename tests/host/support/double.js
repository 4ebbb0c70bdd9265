// A double of DSH 0.2.2, which cannot be installed for the tests, written from its types and upgrade guides.
// It rejects what that host rejects, and ignores what it ignores.
import { randomUUID } from 'node:crypto'

const TOOLS = ['read', 'write', 'bash', 'apply_patch', 'send_message', 'session_send_message']
const CONTEXT = ['get', 'on', 'inject', 'effect', 'tools', 'systemPrompt', 'baseUrl']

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

  // With `dropsOptions` it loses what marks a child, and with `silent` it announces no agents.
  constructor({ codeMode, completePersona, stored, dropsOptions, silent } = {}) {
    this.dropsOptions = dropsOptions
    this.silent = silent
    this.codeMode = codeMode
    this.#stored = stored ?? this.#stored
    this.root = this.#context({})
    const local = (inheritsParentContext) => ({ inheritsParentContext, prepareContinuable() {}, capabilities: { agentOptions: true, outputSchema: true, depthLimit: true, agentPreset: true } })
    const providers = new Map(Object.entries({ spawn: local(false), fork: local(true), acp: { capabilities: {}, start() {} } }))
    this.services = {
      subagents: { providers, getProvider: (name) => providers.get(name), resolveMaxDepth: () => 2, ...this.#starts() },
      agents: { get: (id) => this.#agents.get(id), list: () => [...this.#agents.values()] },
      sandboxPolicy: { resolve: ({ session }) => ({ mode: this.#stored.get(session.header.id).mode }) },
      fs: { sandboxMode: 'workspace-write' },
      shell: { sandboxMode: 'workspace-write' },
      profileContext: { name: 'web' },
      loader: { await: async () => {}, import: async () => ({ apply: (ctx) => ctx.tools.setExecutor('native') }) },
      agentPresets: { serviceFor() {} },
    }
    for (const name of TOOLS) this.root.tools.register({ name, description: name, parameters: {}, output: { render() {} }, execute: () => this.executed.push(name) })
    this.root.systemPrompt.section({ name: 'deployment:persona-prefix', order: 0, text: 'The deployment persona.', complete: completePersona })
  }

  get stored() {
    return this.#stored
  }

  // Mounts a plugin, and gives the function that unmounts it.
  async mount(plugin, config) {
    const effects = []
    plugin.apply(this.#context({ effects }), config)
    await new Promise(setImmediate)
    return () => effects.reverse().forEach((dispose) => dispose())
  }

  #context({ agent, effects }) {
    const owned = (list, item, prepend) => {
      list[prepend ? 'unshift' : 'push'](item)
      const dispose = () => list.includes(item) && list.splice(list.indexOf(item), 1)
      effects?.push(dispose)
      return dispose
    }
    const add = (kind, name, value) => {
      if (name && this.#entries.some((entry) => entry.kind === kind && entry.name === name && entry.agent === agent)) throw new Error(`${kind} "${name}" is already registered`)
      return owned(this.#entries, { kind, name, value, agent })
    }
    const ctx = {
      get: (name) => (name === 'tools' || name === 'systemPrompt' ? ctx[name] : this.services[name]),
      on: (event, listener, options) => owned(this.#listeners, { event, listener, agent }, options?.prepend),
      inject: (names, mount) => names.every((name) => ctx.get(name)) && mount(proxy),
      effect: (setup) => effects.push(setup()),
      tools: {
        register: (definition, options) => add('tool', definition.name, { definition, when: options?.when }),
        get: (name, scope) => this.#visible(scope).get(name)?.definition,
        schemas: (scope) => [...this.#visible(scope).values()].map(({ definition: { name, description, parameters } }) => structuredClone({ name, description, parameters })),
        restrict: (filter) => {
          const unknown = [...(filter.allow ?? []), ...(filter.deny ?? [])].find((name) => !this.#of('tool').has(name))
          if (!agent || unknown || !(filter.allow ?? filter.deny)) throw new Error(`tools.restrict() cannot take ${JSON.stringify(filter)}`)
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
        if (typeof key === 'string' && !CONTEXT.includes(key)) throw new Error(`cannot get property "${key}" without inject`)
        return target[key]
      },
    })
    return proxy
  }

  // By name, the agent's own shadowing the global.
  #of(kind, agent) {
    const of = (owner) => this.#entries.filter((entry) => entry.kind === kind && entry.agent === owner)
    return new Map([...of(undefined), ...(agent ? of(agent) : [])].map((entry) => [entry.name ?? entry, entry.value]))
  }

  #inCodeMode(agent) {
    return this.codeMode && this.#of('mode', agent).get('mode') !== 'native'
  }

  #visible(agent) {
    const filters = [...this.#of('filter', agent).values()]
    const admitted = ([name, tool]) => tool !== this.#of('tool').get(name) || filters.every(({ allow, deny }) => (!allow || allow.includes(name)) && !deny?.includes(name))
    return new Map([...this.#of('tool', agent)].filter(admitted))
  }

  #heard(event, agent) {
    return this.#listeners.filter((one) => one.event === event && (!one.agent || one.agent === agent)).map((one) => one.listener)
  }

  #waterfall(event, agent, args, last) {
    return this.#heard(event, agent).reduceRight((next, listener) => () => listener(...args, next), async () => last)()
  }

  async #assemble(context) {
    const { agent, toolSet } = context
    const tools = agent.ctx.tools.schemas(agent).filter(({ name }) => toolSet.get(name) === this.#visible(agent).get(name))
    const sdk = { name: 'tools:sdk', interpolate: false, text: this.#inCodeMode(agent) ? JSON.stringify(tools) : '' }
    const sections = [...this.#of('section', agent).values(), sdk]
    const variables = Object.fromEntries([...this.#of('variable', agent)].map(([name, value]) => [name, value(context)]))
    const wire = sdk.text ? [{ name: 'run_code' }] : tools
    const assembly = { sections, variables }
    const result = await this.#waterfall('system-prompt/assemble', agent, [assembly, context], assembly)
    const complete = sections.find((section) => section.complete)
    return { ...result, ...(complete && { sections: [complete] }), tools: wire }
  }

  async agent({ id = randomUUID(), options = { provider: 'deepseek', model: 'parent-model' }, ...header }) {
    if (!this.#stored.has(id)) this.#stored.set(id, { header: { id, ...header }, mode: this.#stored.get(header.parentSession)?.mode ?? 'workspace-write' })
    const stored = this.#stored.get(id)
    const agent = { options: this.dropsOptions ? {} : options }
    agent.session = {
      header: stored.header,
      requestHeader: () => stored.requestHeader,
      append: (type, data) => {
        if (type === 'sandbox/mode') stored.mode = data.mode
        this.#heard('session/event', agent).forEach((listener) => listener(agent.session, { type, data }))
      },
    }
    agent.ctx = this.#context({ agent })
    this.#agents.set(id, agent)
    for (const listener of this.silent ? [] : this.#heard('agent/created', agent)) await listener({ agent })
    return agent
  }

  // What the model would be sent for the agent's next step.
  async request(agent) {
    const candidates = [...this.#visible(agent)]
    const verdicts = await Promise.all(candidates.map(([, { when }]) => !when || when({ agent })))
    const context = { agent, toolSet: new Map(candidates.filter((_, index) => verdicts[index])) }
    const { sections, variables, tools } = await this.#assemble(context)
    const expand = (_, name) => variables[name] ?? (() => { throw new Error(`unknown prompt variable "${name}"`) })()
    const system = sections.map(({ text, interpolate }) => (interpolate === false ? text : text.replace(/\{\{(.*?)\}\}/g, expand))).join('\n').trim()
    const { provider, model, reasoningEffort, maxTokens } = agent.options
    const seed = Object.freeze({ provider, model, reasoningEffort, maxTokens })
    const config = await this.#waterfall('agent/request', agent, [{ agent }], seed)
    if (['provider', 'model', 'reasoningEffort'].some((key) => config[key] !== seed[key])) throw new Error('agent/request may not change the route')
    const { header, mode } = Object.assign(this.#stored.get(agent.session.header.id), { requestHeader: { config } })
    const request = { agent, header, mode, system, config, definitions: tools, tools: tools.map(({ name }) => name).sort() }
    this.requests.push(request)
    return request
  }

  async call(agent, name, args, signal = new AbortController().signal) {
    const exec = { name, arguments: Object.freeze(args), agent, signal }
    const denial = [...this.#of('guard', agent).values()].map((guard) => guard(exec)).find((reason) => reason !== undefined)
    const tool = this.#visible(agent).get(name)
    if (denial || !tool) throw new Error(denial ?? `unknown tool ${name}`)
    return tool.definition.execute(args, exec)
  }

  #starts() {
    return {
      startActivation: async (spec) => {
        if (!['caller', 'parent'].includes(spec.delivery) || !spec.signal || !spec.label) throw new TypeError('invalid activation spec')
        const { persona, toolFilter, ...request } = spec
        return this.#launch(spec.provider, request, { childId: spec.childId, notify: spec.delivery === 'parent' })
      },
    }
  }

  async #launch(name, { parent, prompt, agentOptions, maxDepth, outputSchema, agentPreset }, { childId, notify }) {
    const provider = this.services.subagents.getProvider(name)
    const asked = { agentOptions, depthLimit: maxDepth, outputSchema, agentPreset }
    const lacking = Object.keys(asked).find((flag) => asked[flag] !== undefined && !provider.capabilities[flag])
    if (lacking || (childId && !provider.prepareContinuable) || (agentPreset && provider.inheritsParentContext)) throw new Error(`UNSUPPORTED_CAPABILITY ${lacking}`)
    if (!provider.prepareContinuable) return { childId: 'external', result: Promise.resolve({ stopReason: 'completed', output: [{ type: 'text', text: 'external' }] }), dispose: async () => {} }
    const { id: parentSession, cwd, delegationDepth: depth = 0 } = parent.session.header
    if (depth + 1 > maxDepth) throw new Error(`subagent depth ${depth + 1} exceeds maxDepth ${maxDepth}`)
    const { provider: route, model } = parent.options
    const options = { provider: route, model, ...agentOptions }
    const child = await this.agent({ id: this.dropsOptions ? undefined : childId, options, cwd, parentSession, delegationDepth: depth + 1, agentPreset })
    const { id } = child.session.header
    const cancelled = Promise.withResolvers()
    const result = this.#run(child, prompt[0].text, cancelled.promise).then((outcome) => {
      // The child is gone before anyone hears of its end.
      this.#agents.delete(id)
      if (notify) this.notices.push({ id, ...outcome })
      this.#heard('subagent/end', parent).forEach((listener) => listener({ id, stopReason: outcome.stopReason }))
      return outcome
    })
    return { childId: id, result, dispose: async () => (this.disposed.push(id), cancelled.resolve(), void (await result)) }
  }

  async #run(child, prompt, cancelled) {
    try {
      const answer = await Promise.race([this.request(child).then((request) => this.model({ ...request, prompt })), cancelled])
      if (!answer) return { stopReason: 'aborted', output: [] }
      child.session.append('assistant/message', { usage: { inputTokens: 5, cacheReadTokens: 10, outputTokens: 3 } })
      return { stopReason: 'completed', output: [{ type: 'text', text: answer.text }], structured: answer.structured }
    } catch ({ message }) {
      child.session.append('turn/end', { reason: { kind: 'error', error: { message } } })
      return { stopReason: 'error', output: [] }
    }
  }
}
