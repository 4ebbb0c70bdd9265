/** Starting, vetoing and ending children. */

/** @import { Agent, Context, Filter, Result, Route, SessionEvent, Subagents } from '../types.js' */
import { defined } from '../defined.js'
import { subagentsOf, wrapMethod } from './contract.js'

/**
 * @typedef {object} Start
 * @property {string} provider
 * @property {string} label
 * @property {boolean} background
 * @property {AbortSignal} signal
 * @property {string} [ticket] Lets `ticketOf` know the child when the host creates it.
 * @property {{ prompt: object[], parent: Agent, agentOptions?: Route, maxDepth?: number, outputSchema?: object, agentPreset?: string, persona?: string, toolFilter?: Filter }} request
 */

/**
 * @typedef {{ id: string, result?: Promise<Result>, dispose(): Promise<void> }} Child
 */

/**
 * The plugin's own starts, known by their signal, which the host passes on.
 * @type {WeakSet<AbortSignal>}
 */
const ownStarts = new WeakSet()

/**
 * A foreground child is cancelled with the signal, and must always be disposed.
 * @param {Context} ctx
 * @param {Start} spec
 * @returns {Promise<Child>}
 */
export function start(ctx, spec) {
  ownStarts.add(spec.signal)
  const subagents = subagentsOf(ctx)
  return subagents.startActivation
    ? activate(subagents.startActivation.bind(subagents), spec)
    : startOnEarlyHost(subagents, spec)
}

/**
 * @param {NonNullable<Subagents['startActivation']>} startActivation
 * @param {Start} spec
 * @returns {Promise<Child>}
 */
async function activate(
  startActivation,
  { provider, label, background, signal, ticket, request },
) {
  const delivery = background ? 'parent' : 'caller'
  // DSH 0.2.1 nests the request and 0.2.2 does not. No feature tells them
  // apart, and each ignores the other's fields.
  const run = await startActivation({
    ...request,
    request,
    provider,
    label,
    signal,
    delivery,
    ...defined({ childId: ticket }),
  })
  // A rejection that nobody handles would end the host.
  run.result.catch(() => {})
  if (background) return { id: run.childId, dispose: () => run.dispose() }

  // Such a host heeds the signal only until the child has started.
  const cancel = () => void Promise.resolve(run.dispose()).catch(() => {})
  if (signal.aborted) cancel()
  signal.addEventListener('abort', cancel, { once: true })
  const dispose = () => {
    signal.removeEventListener('abort', cancel)
    return run.dispose()
  }
  return { id: run.childId, result: run.result, dispose }
}

/**
 * @param {Subagents} subagents
 * @param {Start} spec
 * @returns {Promise<Child>}
 */
async function startOnEarlyHost(
  subagents,
  { provider, label, background, signal, ticket, request },
) {
  // These hosts choose the child's id themselves, but pass unknown options on
  // to it.
  const marked = ticket
    ? {
        ...request,
        agentOptions: { ...request.agentOptions, dshAgentsTicket: ticket },
      }
    : request
  if (background) {
    const { childId } = await subagents.startContinuable({
      provider,
      label,
      request: marked,
      signal,
    })
    return { id: childId, dispose: async () => {} }
  }
  const run = await subagents.start(provider, { ...marked, label, signal })
  const dispose = async () => {
    try {
      // These hosts would leave the child's background descendants running.
      if (run.localAgent)
        await subagents.drainContinuableDescendants?.([run.localAgent])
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
 * Whether the run ends with the root's turn, though background children may
 * still be working.
 * @param {Context} ctx
 */
export function endsWithRootTurn(ctx) {
  const hostWaits = typeof ctx.get('subagents')?.waitForChildren === 'function'
  // The SDK's client returns at the end of the turn, also where the host would
  // wait.
  return (
    ctx.get('sdkAppStartup') !== undefined ||
    (ctx.get('headlessStartup') !== undefined && !hostWaits)
  )
}

/**
 * Whether this event says that its session is a child that ends with its turn.
 * Only the first hosts have those.
 * @param {SessionEvent} event
 */
export function marksOneTurnChild({ type, data }) {
  return type === 'subagent/descriptor' && data.mode === 'one-shot'
}

/**
 * Ends a child that the host keeps for follow-ups, and all below it. Its parent
 * gets its last answer.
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
 * @typedef {{ provider: string, parent?: Agent, request?: { parent?: Agent }, signal?: AbortSignal }} Started
 */

/**
 * Lets `check` refuse any start, by whichever tool. The host has no event that
 * could veto a child outside its process, so the service's methods are wrapped.
 * @param {Context} ctx
 * @param {(provider: string, parent: Agent | undefined, isOwn: boolean) => Promise<void>} check
 */
export function interceptStarts(ctx, check) {
  for (const method of ['start', 'startContinuable', 'startActivation'])
    wrapMethod(subagentsOf(ctx), method, async (start, args) => {
      const [first, second] = /** @type {[string | Started, Started?]} */ (args)
      const { provider, parent, request, signal } =
        typeof first === 'string' ? { ...second, provider: first } : first
      await check(
        provider,
        parent ?? request?.parent,
        !!signal && ownStarts.has(signal),
      )
      return start(...args)
    })
}
