/**
 * Hands the course of one delegation to the binary's record. Never a prompt or
 * an answer.
 */

/** @import { Progress } from './host/index.js' */
/** @import { Meter } from './meter.js' */
/** @import { Mount } from './mount.js' */
/** @import { Agent, CallRecord, Failure } from './types.js' */
import { wasDenied } from './confine.js'
import { defined } from './defined.js'
import { withoutEcho } from './echo.js'
import { onHostExit } from './exit.js'
import { describe, failed } from './failure.js'
import { Descendants, rootOf, sumOfTokens } from './host/index.js'
import { saveRecord } from './records.js'
import { listenForStop } from './stop.js'

/** A running call's record is rewritten at most this often. */
const PROGRESS_MS = 250

/** One call's record, from when the binary has accepted the call. */
export class Delegation {
  #record
  #prompt
  #onRecord
  #below
  #stop
  #ignoreExit
  /** @type {string | undefined} */
  #child
  /** @type {Meter | undefined} */
  #meter
  /** @type {NodeJS.Timeout | undefined} */
  #nextWrite
  #hasEnded = false
  #started = performance.now()

  /**
   * @param {Mount} mount
   * @param {Agent} parent
   * @param {CallRecord} record As the binary drafted it.
   * @param {string} prompt Only to keep it out of the record.
   * @param {string} stopFile
   * @param {(record: CallRecord) => void} [onRecord]
   */
  constructor(mount, parent, record, prompt, stopFile, onRecord) {
    this.#record = record
    this.#prompt = prompt
    this.#onRecord = onRecord
    this.#stop = listenForStop(stopFile)
    this.#below = new Descendants(mount.ctx, parent, {
      nameOf: (name, agent) => recordedName(mount, name, agent),
      wasDenied,
    })
    this.#ignoreExit = onHostExit(mount.ctx, (isByUser) => {
      if (isByUser) this.end('cancelled', failed('host-cancelled'))
      else this.end('failed', failed('host-exited'))
    })
    // Before the child starts, so that a host that is killed leaves a record.
    this.#write({})
  }

  /** Is aborted by `dsh-agents activity stop`. */
  get stopped() {
    return this.#stop.signal
  }

  /**
   * @param {string} child
   * @param {Meter | undefined} meter
   */
  follow(child, meter) {
    this.#child = child
    this.#meter = meter
    Descendants.noteOwnRecord(child)
    this.#below.onChange = () => {
      if (this.#nextWrite) return
      this.#nextWrite = setTimeout(() => {
        this.#nextWrite = undefined
        this.#write({ tool: activeTools(this.#below.coveredBy(child)).at(-1) })
      }, PROGRESS_MS).unref()
    }
    this.#below.onChange()
    return this.#below.of(child)
  }

  /**
   * The first end holds.
   * @param {'completed' | 'failed' | 'cancelled' | 'refused'} outcome
   * @param {Failure} [failure] Why it did not complete.
   */
  end(outcome, failure) {
    // Only a child's provider has seen the prompt.
    if (failure?.detail && this.#child !== undefined)
      failure = {
        ...failure,
        detail: withoutEcho(failure.detail, this.#prompt),
      }
    this.#write({ outcome, failure, reason: failure && describe(failure) })
    this.#hasEnded = true
    this.#below.stop()
    this.#stop.dispose()
    this.#ignoreExit()
  }

  /** @param {object} fields */
  #write(fields) {
    if (this.#hasEnded) return
    const child = this.#child
    const work = child && { child, ...workOf(this.#below.coveredBy(child)) }
    const record = {
      ...this.#record,
      ...defined({ ...work, budget: this.#meter?.used, ...fields }),
      duration_ms: Math.round(performance.now() - this.#started),
    }
    saveRecord(record)
    this.#onRecord?.(record)
  }
}

/**
 * A name that the model made up could be a piece of a prompt.
 * @param {Mount} mount
 * @param {string} name
 * @param {Agent | undefined} agent
 */
function recordedName({ ctx, warden }, name, agent) {
  const isReal =
    rootOf(ctx).get('tools')?.get(name, agent) ||
    (agent && warden.lostTools(agent).includes(name))
  return isReal ? name : '(unknown)'
}

/** @param {Progress[]} sessions */
function workOf(sessions) {
  const ended = sessions.flatMap(({ endedCalls }) => endedCalls)
  const active = activeTools(sessions)
  const denied = ended.filter(({ isDenied }) => isDenied)
  // Nothing is heard of a child that runs outside the host's process.
  const steps = sessions.reduce((sum, { steps }) => sum + steps, 0)
  return {
    model: sessions[0].model,
    steps: steps > 0 ? steps : undefined,
    tokens: sessions.map(({ tokens }) => tokens).reduce(sumOfTokens),
    tool_calls: counted([...ended.map(({ tool }) => tool), ...active]),
    denied_calls: counted(denied.map(({ tool }) => tool)),
  }
}

/** @param {Progress[]} sessions */
function activeTools(sessions) {
  return sessions.flatMap(({ activeCalls }) => [...activeCalls.values()])
}

/** @param {string[]} names */
function counted(names) {
  const groups = Map.groupBy(names, (name) => name)
  return Object.fromEntries(
    [...groups].map(([name, all]) => [name, all.length]),
  )
}
