/** Runs one call, from the binary's verdict to its record. */

/** @import { Mount } from './mount.js' */
/** @import { Agent, CallRecord, Facts, Failure, Plan, Result } from './types.js' */
import { Delegation } from './activity.js'
import { FailureError, describe, failed } from './failure.js'
import * as host from './host/index.js'
import { launch } from './launch.js'
import { messageOf, reportNotEnded } from './log.js'
import { startInTurn } from './queue.js'

/** @type {Record<string, Failure['code']>} */
const STOPS = {
  aborted: 'cancelled',
  error: 'error',
  'max-tokens': 'max-tokens',
  refusal: 'declined',
}

/**
 * @typedef {object} Caller
 * @property {Agent} parent
 * @property {AbortSignal} signal
 * @property {Facts} facts
 * @property {boolean} [awaitsAlways] Also a background agent's answer.
 * @property {(record: CallRecord) => void} [onRecord]
 */

/**
 * A child that works in the background has no result.
 * @typedef {{ plan: Plan, id: string, result?: Result, failure?: Failure }} Outcome
 */

/**
 * What the parent's model reads. A failure is thrown, and the host passes its
 * message on.
 * @param {Mount} mount
 * @param {unknown} args As the model wrote them. The binary validates them.
 * @param {Caller} caller
 */
export async function delegate(mount, args, caller) {
  const { plan, id, result, failure } = await perform(mount, args, caller)
  if (!result) return `started subagent ${id}`
  const value = JSON.stringify(result.structured, null, 2)
  const answer = [value, textOf(result)].filter(Boolean).join('\n\n')
  if (failure) {
    const partial = answer ? `\n\nIts partial answer:\n${answer}` : ''
    throw new Error(`subagent "${plan.name}" ${describe(failure)}${partial}`)
  }
  return answer || `subagent "${plan.name}" finished without an answer`
}

/** @param {Result} result */
export function textOf({ output = [] }) {
  return output
    .map((block) => (block.type === 'text' ? block.text : ''))
    .join('')
}

/**
 * Throws if the call is refused, or its child cannot be started.
 * @param {Mount} mount
 * @param {unknown} args
 * @param {Caller} caller
 * @returns {Promise<Outcome>}
 */
export async function perform(mount, args, caller) {
  const { ctx, family } = mount
  const { parent } = caller
  const { plan, record, stopFile } = await accept(mount, args, caller)
  const { description, prompt } =
    /** @type {{ description: string, prompt: string }} */ (args)
  const delegation = new Delegation(
    mount,
    parent,
    record,
    prompt,
    stopFile,
    caller.onRecord,
  )
  const { stopped } = delegation
  const signal = AbortSignal.any([caller.signal, stopped])

  let child
  try {
    child = await startInTurn(mount, parent, signal, () =>
      launch(mount, { plan, description, prompt, parent, signal }),
    )
  } catch (cause) {
    let failure =
      cause instanceof FailureError
        ? cause.failure
        : failed('start-failed', messageOf(cause))
    if (signal.aborted)
      failure = failed(stopped.aborted ? 'stopped' : 'cancelled')
    delegation.end(signal.aborted ? 'cancelled' : 'refused', failure)
    throw new Error(
      `subagent "${plan.name}" was not started: ${describe(failure)}`,
      { cause },
    )
  }
  const { id } = child
  const parentId = parent.session.header.id
  const meter = mount.warden.meterOf(id)
  if (meter) meter.isAwaited = child.result !== undefined
  const progress = delegation.follow(id, meter)
  const stopAwaiting = family.awaiting(
    id,
    parentId,
    child.result ? signal : stopped,
  )

  /** @param {Result} reported */
  const settle = (reported) => {
    const wasCancelled = family.isCancelled(id) || family.isCancelled(parentId)
    stopAwaiting()
    const result = unlessCancelled(reported, wasCancelled)
    const spent = wasCancelled ? undefined : meter?.spent
    const wasCut = result.stopReason === 'aborted' && !spent
    let failure = failureOf(plan, result, progress.cause)
    if (spent) failure = spent
    if (wasCut && stopped.aborted) failure = failed('stopped')
    if (failure === undefined) delegation.end('completed')
    else delegation.end(wasCut ? 'cancelled' : 'failed', failure)
    return { plan, id, result, failure }
  }

  if (!child.result) {
    const release = () =>
      host.release(host.rootOf(ctx), parent, id).catch(reportNotEnded)
    whenAborted(stopped, release)
    let hasFailed = false
    progress.failed.promise
      .then(async () => {
        hasFailed = await family.isLeftWithMail(id)
        if (hasFailed) await release()
      })
      .catch(reportNotEnded)
    progress.ended.promise
      .then((reason) => settle({ stopReason: hasFailed ? 'error' : reason }))
      .catch(() => {})
    return { plan, id }
  }
  const ended = child.result.catch((cause) => ({
    stopReason: 'error',
    diagnostic: messageOf(cause),
  }))
  // DSH 0.2.1 would wait for the descendants of a child that has failed, or for
  // it to read its mail.
  const hasFailedEarly = await Promise.race([
    ended.then(() => false),
    progress.failed.promise.then(
      () => family.hasChildren(id) || family.isLeftWithMail(id),
    ),
  ])
  if (!hasFailedEarly) await ended
  await child.dispose().catch(reportNotEnded)
  const reported = await ended
  return settle(
    hasFailedEarly ? { ...reported, stopReason: 'error' } : reported,
  )
}

/**
 * Throws the binary's refusal.
 * @param {Mount} mount
 * @param {unknown} args
 * @param {Caller} caller
 */
async function accept(mount, args, caller) {
  const { parent, signal, facts } = caller
  const { type, plan, record, error, stopFile } = await mount.askFor(
    parent,
    {
      op: 'call',
      host: facts,
      arguments: args ?? null,
      parent: parent.session.header.id,
      limits: mount.warden.limitsOf(parent)?.limits,
      position: {
        depth: host.depthOf(parent) + 1,
        defaultDepth: host.defaultDepth(mount.ctx),
        parentModel: host.routeOf(parent).model,
      },
      pid: process.pid,
    },
    signal,
  )
  if (type === 'refused') caller.onRecord?.(record)
  if (type !== 'accepted') throw new Error(error)
  const background = plan.background && !caller.awaitsAlways
  return { plan: { ...plan, background }, record, stopFile }
}

/**
 * @param {AbortSignal} signal
 * @param {() => void} act
 */
function whenAborted(signal, act) {
  if (signal.aborted) act()
  else signal.addEventListener('abort', act, { once: true })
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
 * Why the run does not count as completed.
 * @param {Plan} plan
 * @param {Result} result
 * @param {Failure | undefined} turnError
 * @returns {Failure | undefined}
 */
function failureOf(plan, { stopReason, structured, diagnostic }, turnError) {
  const cause = diagnostic ?? turnError?.detail
  // The host turns a run that ends in prose into an error without a cause.
  const endedInProse =
    stopReason === 'completed' ||
    (stopReason === 'error' && cause === undefined)
  if (plan.outputSchema && structured === undefined && endedInProse)
    return failed('no-value')
  if (stopReason === 'completed') return undefined
  if (stopReason === 'error' && turnError)
    return { ...turnError, detail: cause }
  return Object.hasOwn(STOPS, stopReason)
    ? failed(STOPS[stopReason], cause)
    : {
        code: 'other-stop',
        parameters: { stop_reason: stopReason },
        detail: cause,
      }
}
