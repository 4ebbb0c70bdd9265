/** What each subagent provider can do for a child. */

/** @import { Agent, Context, Facts, Provider } from '../types.js' */
import { subagentsOf } from './contract.js'
import { hasFileSandbox } from './sandbox.js'

/**
 * Only a child that the host itself runs can be continued, and only such a
 * child can be bound.
 * @param {Context} ctx
 * @param {string} provider
 */
export function isInProcess(ctx, provider) {
  return runsInProcess(subagentsOf(ctx).getProvider(provider))
}

/** @param {Provider | undefined} provider */
function runsInProcess(provider) {
  return typeof provider?.prepareContinuable === 'function'
}

/**
 * With activations every child can be resumed, also one that was awaited.
 * @param {Context} ctx
 */
export function hasActivations(ctx) {
  return typeof subagentsOf(ctx).startActivation === 'function'
}

/**
 * Only an awaited child of the first hosts is sure never to be.
 * @param {Context} ctx
 * @param {boolean} background
 */
export function mayBeResumed(ctx, background) {
  return background || hasActivations(ctx)
}

/**
 * Each provider with what it can do for a child of `agent`, by itself or
 * through the plugin.
 * @param {Context} ctx
 * @param {Agent} agent
 * @returns {Facts['providers']}
 */
export function providers(ctx, agent) {
  const subagents = subagentsOf(ctx)
  const names = subagents.list?.() ?? [...(subagents.providers?.keys() ?? [])]
  /** @type {Facts['providers']} */
  const found = {}
  // Each look at a service is slow, and this runs before every step.
  const around = {
    hasActivations: hasActivations(ctx),
    hasSandbox: hasFileSandbox(ctx, agent),
    hasPresets: Boolean(ctx.get('agentPresets')),
  }
  for (const name of names) {
    const provider = subagents.getProvider(name)
    if (provider) found[name] = capabilities(provider, around)
  }
  return found
}

/**
 * @param {Provider} provider
 * @param {{ hasActivations: boolean, hasSandbox: boolean, hasPresets: boolean }} host
 */
function capabilities(provider, host) {
  const inProcess = runsInProcess(provider)
  const own = provider.capabilities ?? {}
  // Hosts with activations take no persona or filter in the request, whatever
  // the provider says.
  const inRequest = !host.hasActivations
  const all = {
    // The first hosts have no such flag, and their in-process providers honour
    // the options.
    agentOptions: own.agentOptions ?? inProcess,
    persona: inProcess || (inRequest && own.persona),
    toolFilter: inProcess || (inRequest && own.toolFilter),
    depthLimit: own.depthLimit,
    outputSchema: own.outputSchema,
    prepareContinuable: inProcess,
    sandbox: inProcess && host.hasSandbox,
    agentPreset:
      own.agentPreset && !provider.inheritsParentContext && host.hasPresets,
  }
  return Object.entries(all)
    .filter(([, has]) => has)
    .map(([name]) => name)
}

/** @param {Context} ctx */
export function defaultDepth(ctx) {
  return subagentsOf(ctx).resolveMaxDepth?.() ?? 1
}
