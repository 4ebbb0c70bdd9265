/** Has the host start one child, as the binary's launch plan says. */

/** @import { Mount } from './mount.js' */
/** @import { Agent, Plan } from './types.js' */
import { defined } from './defined.js'
import * as host from './host/index.js'

/**
 * A call that the binary has accepted.
 * @typedef {{ plan: Plan, description: string, prompt: string, parent: Agent, signal: AbortSignal }} Call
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
    rules,
    maxDepth,
    toolFilter,
    outputSchema,
    agentPreset,
  } = plan
  const isInProcess = host.isInProcess(ctx, provider)
  const ownRoute = plan.route
  const fullRoute = isInProcess
    ? host.withInheritedRoute(ctx, parent, ownRoute)
    : ownRoute
  const route = Object.keys(fullRoute).length > 0 ? fullRoute : undefined
  const request = {
    prompt: [{ type: 'text', text: call.prompt }],
    parent,
    ...defined({
      agentOptions: route,
      maxDepth,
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
  const terms = defined({ rules, persona, route })
  // One that may be resumed needs its tier on record, for the policy by then.
  if (Object.keys(terms).length === 0 && !host.mayBeResumed(ctx, background))
    return host.start(ctx, spec)
  const tiers = [...new Set([...warden.tiersOf(parent), plan.tier])]
  return warden.bind(parent, { ...terms, tiers }, background, (ticket) =>
    host.start(ctx, { ...spec, ticket }),
  )
}
