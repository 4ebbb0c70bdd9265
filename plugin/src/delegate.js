/** Runs one call of the tool. */

/** @import { Agent, Definition, Execution, Facts, Launch, Result, Site } from './types.js' */
import { Delegation } from './activity.js'
import { ask } from './binary.js'
import * as host from './host.js'
import { checkDepth, limitsOf, narrow } from './limits.js'
import { messageOf, report } from './log.js'
import { startInTurn } from './queue.js'

const NO_VALUE = 'the child did not produce a value for output_schema'

/** @type {Record<string, string>} */
const STOPS = {
  aborted: 'was cancelled',
  error: 'failed',
  'max-tokens': 'reached its token limit',
  refusal: 'declined the task',
}

/**
 * @param {Site} site
 * @param {unknown} args As the model wrote them. The binary validates them.
 * @param {Execution & { agent: Agent }} exec
 * @param {Facts} facts
 * @returns {Promise<string>}
 */
export async function delegate(site, args, { agent: parent, signal }, facts) {
  const { ctx, profile, config } = site
  const cwd = host.cwdOf(parent)
  const { launch, record, error } = await ask({ op: 'call', profile, config, cwd, host: facts, arguments: args ?? null, pid: process.pid }, signal)
  if (!launch || !record) throw new Error(error)
  const { definition } = launch
  const task = /** @type {{ description: string, prompt: string }} */ (args)
  const delegation = new Delegation(record, task.prompt)
  const children = host.followChildren(ctx, parent)

  let child
  try {
    child = await startInTurn(site, parent, signal, () => start(site, launch, task, parent, signal, facts))
  } catch (cause) {
    children.stop()
    delegation.notStarted(signal.aborted ? 'cancelled' : 'refused', messageOf(cause))
    throw new Error(`subagent "${definition.name}" was not started: ${messageOf(cause)}`, { cause })
  }
  const { id } = child
  const progress = children.of(id)
  /** @param {Result} result */
  const settle = (result) => {
    children.stop()
    const failure = failureOf(definition, result, progress.cause)
    delegation.ended(id, result.stopReason, failure, progress)
    return failure
  }

  if (!child.result) {
    delegation.running(id)
    progress.ended.promise.then((stopReason) => settle({ stopReason })).catch(() => {})
    return `started subagent ${id}`
  }
  /** @type {Result} */
  const result = await child.result.catch((cause) => ({ stopReason: 'error', diagnostic: messageOf(cause) }))
  // The answer is worth more than a clean teardown.
  await child.dispose().catch((cause) => report(`host: a subagent could not be disposed: ${messageOf(cause)}`))
  const failure = settle(result)
  const text = (result.output ?? []).filter((block) => block.type === 'text').map((block) => block.text).join('')
  if (failure) throw new Error(`subagent "${definition.name}" ${failure}${text && `\n\nIts partial answer:\n${text}`}`)
  if (definition.output_schema) return JSON.stringify(result.structured, null, 2) + (text && `\n\n${text}`)
  return text || `subagent "${definition.name}" finished without an answer`
}

/**
 * @param {Site} site
 * @param {Launch} launch
 * @param {{ description: string, prompt: string }} args
 * @param {Agent} parent
 * @param {AbortSignal} signal
 * @param {Facts} facts
 */
function start(site, launch, args, parent, signal, facts) {
  const { ctx, warden } = site
  const { definition, persona } = launch
  const { provider } = definition
  const background = definition.mode === 'continuable'
  const inProcess = host.isInProcess(ctx, provider)
  const own = host.defined({
    provider: definition.llm_provider,
    model: definition.model,
    reasoningEffort: definition.reasoning_effort,
    maxTokens: definition.max_tokens,
  })
  const route = inProcess ? host.withInheritedRoute(ctx, parent, own) : own
  const agentOptions = Object.keys(route).length > 0 ? route : undefined
  const limitsDepth = facts.providers[provider].includes('depthLimit')
  if (!limitsDepth) report(`provider ${provider}: it cannot limit depth, so none is sent`)
  const request = {
    prompt: [{ type: 'text', text: args.prompt }],
    parent,
    ...host.defined({
      agentOptions,
      maxDepth: limitsDepth ? depthLimit(site, launch, parent) : undefined,
      outputSchema: definition.output_schema,
      agentPreset: definition.agent_preset,
    }),
  }
  const call = { provider, label: args.description, background, signal, request }
  if (!inProcess) {
    // The binary lets these through only for a provider that says it takes them.
    return host.start(ctx, { ...call, request: { ...request, ...host.defined({ persona, toolFilter: definition.tools }) } })
  }
  // On every host the plugin applies these itself, so that one mechanism is tested and used.
  const terms = host.defined({ limits: limitsOf(launch), persona, route: agentOptions })
  if (Object.keys(terms).length === 0) return host.start(ctx, call)
  return warden.bind(parent, terms, background, (ticket) => host.start(ctx, { ...call, ticket }))
}

/**
 * The lowest `max_depth` of the child and the agents above it, else the host's default. Throws if the child would be deeper.
 * @param {Site} site
 * @param {Launch} launch
 * @param {Agent} parent
 */
function depthLimit({ ctx, warden }, launch, parent) {
  const depth = host.depthOf(parent) + 1
  const limits = narrow(warden.limitsOf(parent), limitsOf(launch))
  checkDepth(limits, depth)
  const limit = limits?.maxDepth ?? host.defaultDepth(ctx)
  if (depth > limit) {
    throw new Error(`subagent depth ${depth} exceeds the default of ${limit}; to allow it, write max_depth = ${depth} in ${launch.file}, or in the file of the agent that calls it`)
  }
  return limit
}

/**
 * Why the run does not count as completed.
 * @param {Definition} definition
 * @param {Result} result
 * @param {string | undefined} turnError
 */
function failureOf(definition, { stopReason, structured, diagnostic }, turnError) {
  const cause = diagnostic ?? turnError
  // The host turns a run that ends in prose into an error without a cause.
  const endedInProse = stopReason === 'completed' || (stopReason === 'error' && cause === undefined)
  if (definition.output_schema && structured === undefined && endedInProse) return `failed: ${NO_VALUE}`
  if (stopReason === 'completed') return undefined
  return `${STOPS[stopReason] ?? 'stopped'} (${stopReason})${cause ? `: ${cause}` : ''}`
}
