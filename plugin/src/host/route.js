/** Which model a child talks to, and with what effort and token limit. */

/** @import { Agent, Context, Route } from '../types.js' */
import { defined } from '../defined.js'
import { hasActivations } from './providers.js'

/**
 * That of its last request. The root of `dsh-agents run` has made none.
 * @param {Agent} agent
 */
export function routeOf(agent) {
  return agent.session.requestHeader?.()?.config ?? agent.options
}

/**
 * `route` with what a child inherits. The first hosts pass on the route that
 * the parent was created with, not the one that the user has chosen since, and
 * never its effort.
 * @param {Context} ctx
 * @param {Agent} parent
 * @param {Route} route
 * @returns {Route}
 */
export function withInheritedRoute(ctx, parent, route) {
  if (hasActivations(ctx)) return route
  const current = parent.session.requestHeader?.()
  const { provider, model, reasoningEffort } = routeOf(parent)
  /** @type {Route} */
  const inherited = {}
  if (provider !== parent.options.provider) inherited.provider = provider
  if (model !== parent.options.model) inherited.model = model
  // An effort belongs to one model, and one that is only that model's default
  // was not the user's choice.
  const hasSameModel =
    (route.provider ?? provider) === provider &&
    (route.model ?? model) === model
  if (hasSameModel && !current?.adapterDefaults?.reasoningEffort)
    inherited.reasoningEffort = reasoningEffort
  return { ...defined(inherited), ...route }
}

/**
 * What a request must be given because the host drops it: the effort on the
 * first hosts, the token limit on a resume.
 * @param {Context} ctx
 * @param {Route} route
 * @returns {Route}
 */
export function droppedFromRoute(ctx, { reasoningEffort, maxTokens }) {
  // Hosts with activations keep the effort, and forbid changing it in a
  // request.
  return defined({
    maxTokens,
    reasoningEffort: hasActivations(ctx) ? undefined : reasoningEffort,
  })
}
