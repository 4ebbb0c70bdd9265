/** Runs one call of the tool, as the binary's launch plan says. */

/** @import { Mount } from './mount.js' */
/** @import { Agent, Execution, Facts, Plan, Result } from './types.js' */
import { Delegation } from './activity.js'
import { ask } from './binary.js'
import { defined } from './defined.js'
import * as host from './host/index.js'
import { checkDepth } from './limits.js'
import { messageOf, report } from './log.js'
import { startInTurn } from './queue.js'

/** @type {Record<string, string>} */
const STOPS = {
  aborted: 'was cancelled',
  error: 'failed',
  'max-tokens': 'reached its token limit',
  refusal: 'declined the task',
}

/**
 * A call that the binary has accepted.
 * @typedef {{ plan: Plan, description: string, prompt: string, parent: Agent, signal: AbortSignal, facts: Facts }} Call
 */

/**
 * @param {Mount} mount
 * @param {unknown} args As the model wrote them. The binary validates them.
 * @param {Execution & { agent: Agent }} exec
 * @param {Facts} facts
 * @returns {Promise<string>}
 */
export async function delegate(mount, args, { agent: parent, signal }, facts) {
  const { ctx, profile, config, warden, family } = mount
  const session = { profile, config, cwd: host.cwdOf(parent), host: facts }
  const { plan, record, error } = await ask(
    {
      op: 'call',
      ...session,
      arguments: args ?? null,
      caller: warden.limitsOf(parent),
      pid: process.pid,
    },
    signal,
  )
  if (!plan || !record) throw new Error(error)
  const { description, prompt } =
    /** @type {{ description: string, prompt: string }} */ (args)
  const delegation = new Delegation(record, prompt)
  const children = host.followChildren(ctx, parent)

  let child
  try {
    child = await startInTurn(mount, parent, signal, () =>
      start(mount, { plan, description, prompt, parent, signal, facts }),
    )
  } catch (cause) {
    children.stop()
    delegation.notStarted(
      signal.aborted ? 'cancelled' : 'refused',
      messageOf(cause),
    )
    throw new Error(
      `subagent "${plan.name}" was not started: ${messageOf(cause)}`,
      { cause },
    )
  }
  const { id } = child
  const progress = children.of(id)
  /** @param {Result} result */
  const settle = (result) => {
    children.stop()
    const failure = failureOf(plan, result, progress.cause)
    delegation.ended(id, result.stopReason, failure, progress)
    return failure
  }

  if (!child.result) {
    delegation.running(id)
    progress.ended.promise
      .then((stopReason) =>
        settle(
          unlessCancelled(
            { stopReason },
            family.isCancelled(parent.session.header.id),
          ),
        ),
      )
      .catch(() => {})
    return `started subagent ${id}`
  }
  const stopAwaiting = family.awaiting(id, signal)
  const reported = await child.result.catch((cause) => ({
    stopReason: 'error',
    diagnostic: messageOf(cause),
  }))
  const result = unlessCancelled(reported, signal.aborted)
  // A failed teardown is only reported, because it must not cost the answer.
  await child
    .dispose()
    .catch((cause) =>
      report(`host: a subagent could not be disposed: ${messageOf(cause)}`),
    )
  stopAwaiting()
  return answerOf(plan, result, settle(result))
}

/**
 * The host reports a child as completed if it was between turns, waiting for
 * its own children, when it was cancelled.
 * @param {Result} result
 * @param {boolean} wasCancelled
 * @returns {Result}
 */
function unlessCancelled(result, wasCancelled) {
  return wasCancelled && result.stopReason === 'completed'
    ? { ...result, stopReason: 'aborted' }
    : result
}

/**
 * @param {Mount} mount
 * @param {Call} call
 */
function start(mount, call) {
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
  if (Object.keys(terms).length === 0) return host.start(ctx, spec)
  return warden.bind(parent, terms, background, (ticket) =>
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
  return limit
}

/**
 * Why the run does not count as completed.
 * @param {Plan} plan
 * @param {Result} result
 * @param {string | undefined} turnError
 */
function failureOf(plan, { stopReason, structured, diagnostic }, turnError) {
  const cause = diagnostic ?? turnError
  // The host turns a run that ends in prose into an error without a cause.
  const endedInProse =
    stopReason === 'completed' ||
    (stopReason === 'error' && cause === undefined)
  if (plan.outputSchema && structured === undefined && endedInProse)
    return 'failed: the child did not produce a value for output_schema'
  if (stopReason === 'completed') return undefined
  const stop = `${STOPS[stopReason] ?? 'stopped'} (${stopReason})`
  return cause ? `${stop}: ${cause}` : stop
}

/**
 * What the parent's model reads. A failure is thrown, and the host passes its
 * message on.
 * @param {Plan} plan
 * @param {Result} result
 * @param {string | undefined} failure
 */
function answerOf(plan, result, failure) {
  const blocks = result.output ?? []
  const text = blocks
    .map((block) => (block.type === 'text' ? block.text : ''))
    .join('')
  if (failure) {
    const partial = text ? `\n\nIts partial answer:\n${text}` : ''
    throw new Error(`subagent "${plan.name}" ${failure}${partial}`)
  }
  if (plan.outputSchema) {
    const value = JSON.stringify(result.structured, null, 2)
    return text ? `${value}\n\n${text}` : value
  }
  return text || `subagent "${plan.name}" finished without an answer`
}
