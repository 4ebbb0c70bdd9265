/** Has the host start one child, as the binary's launch plan says. */

/** @import { Mount } from './mount.js' */
/** @import { Agent, Facts, Plan } from './types.js' */
import { defined } from './defined.js'
import * as host from './host/index.js'
import { checkDepth, checkListed } from './limits.js'
import { report } from './log.js'

/**
 * A call that the binary has accepted.
 * @typedef {{ plan: Plan, description: string, prompt: string, parent: Agent, signal: AbortSignal, facts: Facts }} Call
 */

/**
 * @param {Mount} mount
 * @param {Call} call
 */
export function launch(mount, call) {
  const { ctx, warden } = mount
  const { plan, parent, signal } = call
  const {
    provider,
    background,
    persona,
    limits,
    toolFilter,
    outputSchema,
    agentPreset,
  } = plan
  const isInProcess = host.isInProcess(ctx, provider)
  const ownRoute = defined(plan.route)
  const fullRoute = isInProcess
    ? host.withInheritedRoute(ctx, parent, ownRoute)
    : ownRoute
  const route = Object.keys(fullRoute).length > 0 ? fullRoute : undefined
  const request = {
    prompt: [{ type: 'text', text: call.prompt }],
    parent,
    ...defined({
      agentOptions: route,
      maxDepth: depthLimit(mount, call),
      outputSchema,
      agentPreset,
    }),
  }
  const spec = {
    provider,
    label: call.description,
    background,
    signal,
    request,
  }
  if (!isInProcess) {
    // The binary lets these through only for a provider that says it takes
    // them.
    return host.start(ctx, {
      ...spec,
      request: { ...request, ...defined({ persona, toolFilter }) },
    })
  }
  // The plugin applies these itself even where the host could, so that one
  // mechanism is tested and used.
  const terms = defined({ limits, persona, route })
  const { models } = limits ?? warden.limitsOf(parent) ?? {}
  checkListed('model', route?.model ?? host.routeOf(parent).model, models)
  // One that may be resumed needs its tier on record, for the policy by then.
  if (Object.keys(terms).length === 0 && !host.mayBeResumed(ctx, background))
    return host.start(ctx, spec)
  const tiers = [...new Set([...warden.tiersOf(parent), plan.tier])]
  return warden.bind(parent, { ...terms, tiers }, background, (ticket) =>
    host.start(ctx, { ...spec, ticket }),
  )
}

/**
 * The lowest `max_depth` of the child and the agents above it, else the host's
 * default. Throws if the child would be deeper.
 * @param {Mount} mount
 * @param {Call} call
 */
function depthLimit({ ctx, warden }, { plan, parent, facts }) {
  if (!facts.providers[plan.provider].includes('depthLimit')) {
    report(`provider ${plan.provider}: it cannot limit depth, so none is sent`)
    return undefined
  }
  const depth = host.depthOf(parent) + 1
  const limits = plan.limits ?? warden.limitsOf(parent)
  checkDepth(limits, depth)
  const limit = limits?.maxDepth ?? host.defaultDepth(ctx)
  if (depth > limit) {
    throw new Error(
      `subagent depth ${depth} exceeds the default of ${limit}; to allow it, write max_depth = ${depth} in ${plan.file}, or in the file of the agent that calls it`,
    )
  }
  return Math.min(limit, limits?.depthCeiling ?? limit)
}
