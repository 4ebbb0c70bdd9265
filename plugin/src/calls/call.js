/** One call of our tool, from the binary's verdict to its last record. */

/** @import { Failure } from '../failure.js' */
/** @import { Delegation, HostFacts, Outcome, Reply } from '../generated/types.js' */
/** @import { Agent, Child, ChildResult, Dispose, Host } from '../host/interface.js' */
/** @import { LimitEnforcer } from '../limits/enforcer.js' */
/** @import { ChildTracker } from './children.js' */
/** @import { CallResult } from './outcome.js' */
/** @import { Progress } from './progress.js' */
import { existsSync } from 'node:fs'
import { ask, errorIn } from '../binary.js'
import { FailureError, describe, failed } from '../failure.js'
import { messageOf, reportNotEnded } from '../log.js'
import { launch, positionBelow } from './launch.js'
import { outcomeOf } from './outcome.js'
import { ProgressTracker } from './progress.js'
import { startInTurn } from './queue.js'
import { CallRecord } from './record.js'
import { StructuredAnswer } from './structured-answer.js'

/** A file watcher would keep a headless host from exiting. */
const STOP_POLL_MS = 200

/**
 * One mount of the plugin.
 * @typedef {{ host: Host, profile?: string, config: unknown, enforcer: LimitEnforcer, children: ChildTracker, saveRecord(record: Delegation): void }} Plugin
 */

/**
 * @typedef {object} Caller
 * @property {Agent} parent
 * @property {AbortSignal} signal
 * @property {boolean} [awaitsAlways] It waits for a background agent's answer too.
 * @property {(record: Delegation) => void} [onRecord]
 */

export class Call {
  /** What the call has taken, and releases however it ends. @type {Dispose[]} */
  #resources = []
  /** Is aborted by `dsh-agents activity stop`. */
  #stop = new AbortController()
  #plugin
  #caller
  #task
  #plan
  #record
  #progress
  #answer

  /**
   * Throws the binary's refusal.
   * @param {Plugin} plugin
   * @param {unknown} args
   * @param {Caller} caller
   * @param {HostFacts} facts
   */
  static async accept(plugin, args, caller, facts) {
    const { host, profile, config, enforcer } = plugin
    const { parent, signal } = caller
    const reply = await ask(
      {
        op: 'call',
        profile,
        config,
        cwd: parent.cwd,
        host: facts,
        limits: enforcer.rulesOf(parent)?.limits ?? [],
        position: positionBelow(host, parent),
        arguments: args ?? null,
        parent: parent.id,
        pid: process.pid,
      },
      signal,
    )
    if (reply.type === 'refused') caller.onRecord?.(reply.record)
    if (reply.type !== 'accepted') throw new Error(errorIn(reply))
    return new Call(plugin, Object(args), caller, reply)
  }

  /**
   * @param {Plugin} plugin
   * @param {{ description: string, prompt: string }} task
   * @param {Caller} caller
   * @param {Omit<Extract<Reply, { type: 'accepted' }>, 'id' | 'problems'>} accepted
   */
  constructor(plugin, task, caller, { plan, record, stopFile }) {
    this.#plugin = plugin
    this.#caller = caller
    this.#task = task
    this.#plan = {
      ...plan,
      background: plan.background && !caller.awaitsAlways,
    }
    this.#answer =
      plan.outputSchema && new StructuredAnswer(plugin, plan.outputSchema)
    this.#progress = new ProgressTracker(plugin, caller.parent.id)
    // It is written before the child starts, so that a host that is killed
    // leaves a record.
    this.#record = new CallRecord(record, task.prompt, (current) => {
      plugin.saveRecord(current)
      caller.onRecord?.(current)
    })
    const stopPoll = setInterval(() => {
      if (existsSync(stopFile))
        this.#stop.abort(new Error('it was stopped by the user'))
    }, STOP_POLL_MS).unref()
    this.#resources.push(
      () => clearInterval(stopPoll),
      () => this.#progress.stop(),
      plugin.host.onExit((isByUser) => {
        if (isByUser) this.#end('cancelled', failed('host-cancelled'))
        else this.#end('failed', failed('host-exited'))
      }),
    )
  }

  /**
   * Returns when a foreground child has ended, or a background one has started.
   * Throws if the child cannot be started.
   * @returns {Promise<CallResult>}
   */
  async run() {
    const { enforcer, children } = this.#plugin
    const { name } = this.#plan
    const answer = this.#answer
    const parentId = this.#caller.parent.id
    const stopped = this.#stop.signal
    const signal = AbortSignal.any([
      this.#caller.signal,
      stopped,
      ...(answer ? [answer.givenUp] : []),
    ])
    const child = await this.#start(signal)

    const meter = enforcer.meterOf(child.id)
    if (meter) meter.isAwaited = child.result !== undefined
    const progress = this.#progress.follow(child.id, () =>
      this.#record.update(),
    )
    this.#record.follow(() => ({
      ...this.#progress.summaryOf(child.id),
      budget: meter?.used,
    }))
    this.#resources.push(
      children.noteCall(child.id, parentId, child.result ? signal : stopped),
    )

    const waiting = child.result
      ? this.#waitInForeground(child, child.result, progress)
      : this.#waitInBackground(child, progress)
    const finished = waiting
      .catch((cause) => ({ stopReason: 'error', diagnostic: messageOf(cause) }))
      .then((result) => answer?.complete(result) ?? result)
      .then((result) => {
        const { outcome, failure } = outcomeOf({
          result,
          turnError: progress.turnError,
          spent: meter?.spent,
          needsValue: answer !== null,
          mismatch: answer?.failure,
          wasCancelled:
            children.isCancelled(child.id) || children.isCancelled(parentId),
          wasStopped: stopped.aborted,
        })
        this.#end(outcome, failure)
        return { name, childId: child.id, result, failure }
      })
    if (child.result) return finished
    finished.catch(reportNotEnded)
    return { name, childId: child.id }
  }

  /** @param {AbortSignal} signal */
  async #start(signal) {
    const { parent } = this.#caller
    try {
      return await startInTurn(this.#plugin, parent, signal, () =>
        launch(this.#plugin, this.#plan, this.#task, parent, signal, (child) =>
          this.#answer?.watch(child),
        ),
      )
    } catch (cause) {
      let failure =
        cause instanceof FailureError
          ? cause.failure
          : failed('start-failed', messageOf(cause))
      if (signal.aborted)
        failure = failed(this.#stop.signal.aborted ? 'stopped' : 'cancelled')
      this.#end(signal.aborted ? 'cancelled' : 'refused', failure)
      throw new Error(
        `subagent "${this.#plan.name}" was not started: ${describe(failure)}`,
        { cause },
      )
    }
  }

  /**
   * @param {Child} child
   * @param {Promise<ChildResult>} result
   * @param {Progress} progress
   */
  async #waitInForeground({ id, dispose }, result, progress) {
    const { children } = this.#plugin
    // After a failed turn, a host may keep the child until its descendants have
    // ended, or until it has read its messages. Neither helps the caller.
    const isStuck = await Promise.race([
      result.then(() => false),
      progress.failed.promise.then(
        () => children.hasChildren(id) || children.isLeftWithMessages(id),
      ),
    ])
    if (!isStuck) await result
    await dispose().catch(reportNotEnded)
    return isStuck ? { ...(await result), stopReason: 'error' } : result
  }

  /**
   * @param {Child} child
   * @param {Progress} progress
   * @returns {Promise<ChildResult>}
   */
  async #waitInBackground({ id }, progress) {
    const end = () => this.#caller.parent.endChild(id).catch(reportNotEnded)
    const stopped = this.#stop.signal
    if (stopped.aborted) void end()
    stopped.addEventListener('abort', end, { once: true })
    let isStuck = false
    progress.failed.promise
      .then(async () => {
        isStuck = await this.#plugin.children.isLeftWithMessages(id)
        if (isStuck) await end()
      })
      .catch(reportNotEnded)
    const stopReason = await progress.ended.promise
    return { stopReason: isStuck ? 'error' : stopReason }
  }

  /**
   * The first end holds.
   * @param {Outcome} outcome
   * @param {Failure} [failure]
   */
  #end(outcome, failure) {
    this.#record.end(outcome, failure)
    for (const release of this.#resources.splice(0)) release()
  }
}
