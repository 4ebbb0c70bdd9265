/**
 * The adapter: every call whose shape differs between hosts is made here.
 * It asks what the host can do, never which version it is.
 */

/** @import { Agent, Assembly, Context, Dispose, Facts, Filter, Provider, Result, Route, SessionEvent, Subagents } from './types.js' */
import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { fileURLToPath } from 'node:url'

/** What the plugin cannot work without. `a|b` is either. */
const CONTRACT = /** @type {const} */ ({
  tools: ['register', 'get', 'schemas', 'restrict', 'guard'],
  systemPrompt: ['assemble', 'section', 'variable'],
  subagents: ['getProvider', 'start|startActivation'],
  agents: ['get', 'list'],
})
export const SERVICES = Object.keys(CONTRACT)

const CODE_MODE_SECTION = 'tools:sdk'

/**
 * @param {Context} ctx
 * @returns {string[]}
 */
export function missing(ctx) {
  return Object.entries(CONTRACT).flatMap(([name, methods]) => {
    const service = ctx.get(/** @type {keyof CONTRACT} */ (name))
    if (!service) return [`the ${name} service`]
    const lacks = (/** @type {string} */ method) => !method.split('|').some((one) => typeof Reflect.get(service, one) === 'function')
    return methods.filter(lacks).map((method) => `${name}.${method.replace('|', ' or ')}`)
  })
}

/**
 * Rows load side by side, so a service counts as missing only after this.
 * @param {Context} ctx
 */
export async function whenLoaded(ctx) {
  await null
  await ctx.get('loader')?.await()
}

/**
 * The context that lasts as long as the host. Newer ones keep it under a symbol, and throw on the name.
 * @param {Context} ctx
 * @returns {Context}
 */
export function rootOf(ctx) {
  return Reflect.get(ctx, Symbol.for('cordis.root')) ?? ctx.root
}

/** @param {Context} ctx */
export function profileName(ctx) {
  return ctx.get('profileContext')?.name ?? (ctx.baseUrl?.startsWith('file:') ? basename(fileURLToPath(ctx.baseUrl)) : undefined)
}

/**
 * The home that the host runs in, which is two folders above the profile.
 * @param {Context} ctx
 */
export function homeOf(ctx) {
  return ctx.baseUrl?.startsWith('file:') ? fileURLToPath(new URL('../..', ctx.baseUrl)) : undefined
}

/**
 * For the user, and for `doctor`. A host without an anchor refreshes its packages beside the profiles at each boot.
 * @param {Context} ctx
 * @returns {string | undefined}
 */
export function version(ctx) {
  try {
    const manifest = ctx.get('profileContext')?.installAnchor ?? new URL('../node_modules/@deepseek-ai/dsh-base/package.json', ctx.baseUrl)
    return JSON.parse(readFileSync(manifest, 'utf8')).version
  } catch {
    return undefined
  }
}

/** @param {Context} ctx */
function subagentsOf(ctx) {
  const subagents = ctx.get('subagents')
  if (!subagents) throw new Error('the host has no subagents service')
  return subagents
}

/**
 * Only a child that the host itself runs can be continued, and only such a child can be bound.
 * @param {Context} ctx
 * @param {string} provider
 */
export function isInProcess(ctx, provider) {
  return typeof subagentsOf(ctx).getProvider(provider)?.prepareContinuable === 'function'
}

/**
 * With activations every child can be resumed, also one that was awaited.
 * @param {Context} ctx
 */
export function hasActivations(ctx) {
  return typeof subagentsOf(ctx).startActivation === 'function'
}

/**
 * Such a host fixes a step's tools before it assembles the prompt.
 * @param {Context} ctx
 */
export function admitsToolsFirst(ctx) {
  return typeof ctx.tools.resolve === 'function'
}

/**
 * Each provider with what it can do for a child of `agent`, by itself or through the plugin.
 * @param {Context} ctx
 * @param {Agent} agent
 * @returns {Facts['providers']}
 */
export function providers(ctx, agent) {
  const subagents = subagentsOf(ctx)
  const names = subagents.list?.() ?? [...(subagents.providers?.keys() ?? [])]
  return Object.fromEntries(names.flatMap((name) => {
    const provider = subagents.getProvider(name)
    return provider ? [[name, capabilities(ctx, agent, provider, isInProcess(ctx, name))]] : []
  }))
}

/**
 * @param {Context} ctx
 * @param {Agent} agent
 * @param {Provider} provider
 * @param {boolean} inProcess
 */
function capabilities(ctx, agent, provider, inProcess) {
  const own = provider.capabilities ?? {}
  const inRequest = !hasActivations(ctx)
  const all = {
    // The first hosts have no such flag, and their in-process providers honour the options.
    agentOptions: own.agentOptions ?? inProcess,
    persona: inProcess || (inRequest && own.persona),
    toolFilter: inProcess || (inRequest && own.toolFilter),
    depthLimit: own.depthLimit,
    outputSchema: own.outputSchema,
    prepareContinuable: inProcess,
    sandbox: inProcess && hasFileSandbox(ctx, agent),
    agentPreset: own.agentPreset && !provider.inheritsParentContext && ctx.get('agentPresets'),
  }
  return Object.entries(all).filter(([, has]) => has).map(([name]) => name)
}

/**
 * A preset can bring a file system of its own that no sandbox confines, as web's minimal one does.
 * @param {Context} ctx
 * @param {Agent} agent
 */
function hasFileSandbox(ctx, agent) {
  const backends = /** @type {const} */ (['fs', 'shell']).map((name) => ctx.get('agentPresets')?.serviceFor?.(agent, name) ?? ctx.get(name))
  return ctx.get('sandboxPolicy') !== undefined && backends.every((backend) => !backend || backend.sandboxMode !== undefined)
}

/**
 * @param {Context} ctx
 * @param {Agent} agent
 */
export function isReadOnly(ctx, agent) {
  return ctx.get('sandboxPolicy')?.resolve({ session: agent.session }).mode === 'read-only'
}

/**
 * @param {Context} ctx
 * @param {Agent} agent
 */
export function makeReadOnly(ctx, agent) {
  if (!hasFileSandbox(ctx, agent)) throw new Error('its file tools are outside the sandbox, so read_only would not hold')
  // Also when that is the default, so that the session keeps it under another default.
  agent.session.append('sandbox/mode', { mode: 'read-only' })
  if (!isReadOnly(ctx, agent)) throw new Error('the host did not take the read-only mode')
}

/**
 * Gives nothing for a tool that the host cannot filter, such as one in the agent's own layer.
 * @param {Agent} agent
 * @param {string} name
 * @returns {Dispose | undefined}
 */
export function hideTool(agent, name) {
  try {
    return agent.ctx.tools.restrict({ deny: [name] })
  } catch {
    return undefined
  }
}

/** @type {{ apply(ctx: Context): void } | undefined} */
let nativeExecutor

/**
 * Where executors are plugins, loads the plain one ahead of `leaveCodeMode`, which cannot wait.
 * @param {Context} ctx
 */
export async function loadNativeExecutor(ctx) {
  if (typeof ctx.tools.setExecutor === 'function') nativeExecutor ??= await ctx.get('loader')?.import('@deepseek-ai/dsh-tool-executor-native')
}

/**
 * Gives the agent plain tool calls in place of Code Mode's programs, where the host has a way.
 * @param {Agent} agent
 * @param {string[]} programs The tools that run code, of which Code Mode's is one.
 */
export function leaveCodeMode(agent, programs) {
  const { tools } = agent.ctx
  if (typeof tools.setExecutor === 'function') nativeExecutor?.apply(agent.ctx)
  else if (programs.some((name) => tools.get(name, agent))) tools.presentAs?.('native')
}

/** @param {Assembly} assembly */
export function isCodeMode(assembly) {
  return assembly.sections.some((section) => section.name === CODE_MODE_SECTION && section.text !== '')
}

/**
 * Puts a persona in the deployment's place. As a variable's value it is not scanned for braces.
 * @param {Agent} agent
 * @param {(route: Route) => string} text
 */
export function setPersona(agent, text) {
  const { systemPrompt } = agent.ctx
  const order = systemPrompt.getSectionOrder?.('DEPLOYMENT_PERSONA_PREFIX')
  const name = order === undefined ? 'deployment:persona' : 'deployment:persona-prefix'
  systemPrompt.variable('dsh_agents_persona', ({ modelSelection }) => text(modelSelection ?? agent.options))
  systemPrompt.section({ name, order: order ?? 0, text: '{{dsh_agents_persona}}' })
}

/**
 * Code Mode prints every tool's description and schema into the prompt, where an unknown `{{x}}` fails the turn.
 * @param {Assembly} assembly
 * @returns {Assembly}
 */
export function withLiteralBraces(assembly) {
  const sdk = assembly.sections.find(({ name, text, interpolate }) => name === CODE_MODE_SECTION && interpolate !== false && text.includes('{{'))
  if (!sdk) return assembly
  const sections = assembly.sections.map((section) => (section === sdk ? { ...sdk, text: sdk.text.replaceAll('{{', '{{dsh_agents_braces}}') } : section))
  return { ...assembly, sections, variables: { ...assembly.variables, dsh_agents_braces: '{{' } }
}

/**
 * `route` with what a child inherits. The first hosts pass on the route that the parent
 * was created with, not the one that the user has chosen since, and never its effort.
 * @param {Context} ctx
 * @param {Agent} parent
 * @param {Route} route
 * @returns {Route}
 */
export function withInheritedRoute(ctx, parent, route) {
  const { config = {}, adapterDefaults } = (!hasActivations(ctx) && parent.session.requestHeader?.()) || {}
  const changed = (/** @type {'provider' | 'model'} */ key) => (config[key] === parent.options[key] ? undefined : config[key])
  const sameModel = (route.provider ?? config.provider) === config.provider && (route.model ?? config.model) === config.model
  const reasoningEffort = sameModel && !adapterDefaults?.reasoningEffort ? config.reasoningEffort : undefined
  return { ...defined({ provider: changed('provider'), model: changed('model'), reasoningEffort }), ...route }
}

/**
 * What a request must be given because the host drops it: the effort on the first hosts, the token limit on a resume.
 * @param {Context} ctx
 * @param {Route} route
 * @returns {Route}
 */
export function droppedFromRoute(ctx, { reasoningEffort, maxTokens }) {
  // Hosts with activations keep the effort, and forbid changing it in a request.
  return defined({ maxTokens, reasoningEffort: hasActivations(ctx) ? undefined : reasoningEffort })
}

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

/** @param {Context} ctx */
export function defaultDepth(ctx) {
  return subagentsOf(ctx).resolveMaxDepth?.() ?? 1
}

/**
 * An `undefined` option would overwrite the value that a child inherits.
 * @template {object} T
 * @param {T} fields
 * @returns {{ [K in keyof T]?: NonNullable<T[K]> }}
 */
export function defined(fields) {
  return /** @type {{}} */ (Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined && value !== null)))
}

/**
 * @typedef {object} Start
 * @property {string} provider
 * @property {string} label
 * @property {boolean} background
 * @property {AbortSignal} signal
 * @property {string} [ticket] Lets `ticketOf` know the child when the host creates it.
 * @property {{ prompt: object[], parent: Agent, agentOptions?: Route, maxDepth?: number, outputSchema?: object, agentPreset?: string, persona?: string, toolFilter?: Filter }} request
 */

/** @typedef {{ id: string, result?: Promise<Result>, dispose(): Promise<void> }} Child */

/**
 * A foreground child is cancelled with the signal, and must always be disposed.
 * @param {Context} ctx
 * @param {Start} start
 * @returns {Promise<Child>}
 */
export async function start(ctx, { provider, label, background, signal, ticket, request }) {
  const subagents = subagentsOf(ctx)
  if (subagents.startActivation) {
    // No feature tells the nested spec from the flat one, and each host ignores the other's fields.
    const spec = { ...request, request, provider, label, signal, delivery: background ? 'parent' : 'caller', ...defined({ childId: ticket }) }
    const run = await subagents.startActivation(spec)
    run.result.catch(() => {})
    if (background) return { id: run.childId, dispose: () => run.dispose() }
    const cancel = () => void Promise.resolve(run.dispose()).catch(() => {})
    if (signal.aborted) cancel()
    signal.addEventListener('abort', cancel, { once: true })
    const dispose = () => {
      signal.removeEventListener('abort', cancel)
      return run.dispose()
    }
    return { id: run.childId, result: run.result, dispose }
  }
  const marked = ticket ? { ...request, agentOptions: { ...request.agentOptions, dshAgentsTicket: ticket } } : request
  if (background) return { id: (await subagents.startContinuable({ provider, label, request: marked, signal })).childId, dispose: async () => {} }
  const run = await subagents.start(provider, { ...marked, label, signal })
  const dispose = async () => {
    try {
      // These hosts would leave the child's background descendants running.
      if (run.localAgent) await subagents.drainContinuableDescendants?.([run.localAgent])
    } finally {
      await run.dispose()
    }
  }
  return { id: run.id, result: run.result, dispose }
}

/**
 * Whether a start failed only because the host runs no more children at once.
 * @param {unknown} error
 */
export function isAtCapacity(error) {
  return Object(error).code === 'ACTIVATION_LIMIT_REACHED'
}

/**
 * Whether the run ends with the root's turn, though background children may still be working.
 * @param {Context} ctx
 */
export function endsWithRootTurn(ctx) {
  const hostWaits = typeof ctx.get('subagents')?.waitForChildren === 'function'
  // The SDK's client returns at the end of the turn, also where the host would wait.
  return ctx.get('sdkAppStartup') !== undefined || (ctx.get('headlessStartup') !== undefined && !hostWaits)
}

/**
 * Whether this event says that its session is a child that ends with its turn. Only the first hosts have those.
 * @param {SessionEvent} event
 */
export function marksOneTurnChild({ type, data }) {
  return type === 'subagent/descriptor' && data.mode === 'one-shot'
}

/**
 * Ends a child that the host keeps for follow-ups, and all below it. Its parent gets its last answer.
 * @param {Context} ctx
 * @param {Agent} parent
 * @param {string} id
 */
export async function release(ctx, parent, id) {
  const subagents = subagentsOf(ctx)
  if (subagents.drainChildren) await subagents.drainChildren(parent, [id])
  else await subagents.drainContinuableChildren?.(parent, [id])
}

/**
 * Whether a message waits for the agent.
 * @param {Agent} agent
 */
export function hasMail({ inbox }) {
  return inbox.nextStep.length > 0 || inbox.nextTurn.length > 0
}

/**
 * Where the agent works now. Newer hosts let a session move, and start a child where its parent is.
 * @param {Context} ctx
 * @param {Agent} agent
 */
export function workingDirectory(ctx, agent) {
  return ctx.get('workingDirectory')?.get(agent.session) ?? cwdOf(agent)
}

/**
 * Where the agent's definitions and their approvals are looked up: where its tree began, wherever it has moved since.
 * @param {Agent} agent
 */
export function cwdOf(agent) {
  return agent.session.header.cwd ?? process.cwd()
}

/** @param {Agent} agent */
export function ticketOf(agent) {
  return agent.options.dshAgentsTicket ?? agent.session.header.id
}

/** @type {WeakSet<Subagents>} */
const intercepted = new WeakSet()

/**
 * Lets `check` refuse any start, by whichever tool. The host has no event that
 * could veto a child outside its process, so the service's methods are wrapped.
 * @param {Context} ctx
 * @param {(provider: string, parent: Agent | undefined) => void} check
 */
export function interceptStarts(ctx, check) {
  const traced = subagentsOf(ctx)
  /** @type {Subagents} */
  const service = Reflect.get(traced, Symbol.for('cordis.original')) ?? traced
  if (intercepted.has(service)) return
  for (const method of ['start', 'startContinuable', 'startActivation']) {
    const original = Reflect.get(service, method)
    if (typeof original !== 'function') continue
    /**
     * @this {unknown}
     * @param {[string | { provider: string, parent?: Agent, request?: { parent?: Agent } }, { parent?: Agent }?]} args
     */
    const value = async function (...args) {
      const [first, second] = args
      if (typeof first === 'string') check(first, second?.parent)
      else check(first.provider, first.parent ?? first.request?.parent)
      return Reflect.apply(original, this, args)
    }
    Object.defineProperty(service, method, { value, configurable: true, writable: true })
  }
  intercepted.add(service)
}

/**
 * @typedef {object} Progress
 * @property {string} [cause] Why its last turn failed.
 * @property {boolean} [isInTurn]
 * @property {string} [model]
 * @property {{ input: number, output: number }} [tokens]
 * @property {PromiseWithResolvers<string>} ended Gives the stop reason.
 */

/**
 * The host passes on whatever a provider reports as a number of tokens.
 * @param {unknown} reported
 */
function count(reported) {
  const tokens = Math.round(Number(reported))
  return Number.isSafeInteger(tokens) && tokens > 0 ? tokens : 0
}

/**
 * Follows the children of `parent` from before one starts. Newer hosts dispose
 * a child before its result settles, so nothing can be read from it afterwards.
 * @param {Context} ctx
 * @param {Agent} parent
 * @returns {{ of(id: string): Progress, stop(): void }}
 */
export function followChildren(ctx, parent) {
  /** @type {Map<string, Progress>} */
  const seen = new Map()
  /** @param {string} id */
  const of = (id) => {
    const progress = seen.get(id) ?? { ended: Promise.withResolvers() }
    seen.set(id, progress)
    return progress
  }
  // On the root, since a background child can outlive this mount.
  const listeners = [
    rootOf(ctx).on('subagent/end', ({ id, stopReason }) => {
      const progress = of(id)
      // The first hosts log no end for a turn that is cancelled in a request, and then call it completed.
      progress.ended.resolve(stopReason === 'completed' && progress.isInTurn ? 'aborted' : stopReason)
    }),
    rootOf(ctx).on('session/event', ({ header }, { type, data }) => {
      if (header.parentSession !== parent.session.header.id) return
      const progress = of(header.id)
      if (type === 'request/header') progress.model = data.header?.config?.model
      if (type === 'turn/start' || type === 'turn/end') progress.isInTurn = type === 'turn/start'
      if (type === 'turn/end') progress.cause = data.reason?.error?.message
      if (type === 'assistant/message' && data.usage) {
        const { inputTokens, cacheReadTokens, cacheWriteTokens, outputTokens } = data.usage
        const { input, output } = progress.tokens ?? { input: 0, output: 0 }
        progress.tokens = { input: input + count(inputTokens) + count(cacheReadTokens) + count(cacheWriteTokens), output: output + count(outputTokens) }
      }
    }),
  ]
  return { of, stop: () => listeners.forEach((dispose) => dispose()) }
}
