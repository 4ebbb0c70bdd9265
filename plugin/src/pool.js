/**
 * Keeps one run of a program ready, and starts more while it stays busy.
 */

/** @import { Question } from './resident.js' */
import { Resident } from './resident.js'

/**
 * With more at once each would get too little of the processor for a time limit
 * to mean anything.
 */
const MAX_RUNNING = 4
/** A host that is left open gives the memory back. */
const IDLE_MS = 60_000
/**
 * Starting a program blocks the host, and the new one knows no definition yet,
 * so a short wait for a busy one costs less.
 */
const GRACE_MS = 100

export class Pool {
  #start
  /** @type {Set<Resident>} */
  #busy = new Set()
  /** @type {Set<(resident: Resident) => void>} */
  #waiting = new Set()
  /** @type {Resident | undefined} */
  #idle
  #retirement = setTimeout(() => this.#take()?.end(), IDLE_MS).unref()

  /**
   * @param {string} program
   * @param {string[]} args
   */
  constructor(program, args) {
    this.#start = () => new Resident(program, args)
  }

  /** @param {Question} question */
  async ask(question) {
    question.signal?.throwIfAborted()
    let resident = this.#take()
    if (!resident && this.#busy.size > 0) resident = await this.#nextFree()
    resident ??= this.#start()
    this.#busy.add(resident)
    try {
      question.signal?.throwIfAborted()
      return await resident.ask(question)
    } finally {
      this.#release(resident)
    }
  }

  /** Gives nothing once the grace is over. */
  async #nextFree() {
    /** @type {PromiseWithResolvers<Resident | undefined>} */
    const { promise, resolve } = Promise.withResolvers()
    this.#waiting.add(resolve)
    const timer = setTimeout(() => {
      this.#waiting.delete(resolve)
      resolve(undefined)
    }, GRACE_MS)
    return promise.finally(() => clearTimeout(timer))
  }

  /** @param {Resident} resident */
  #release(resident) {
    this.#busy.delete(resident)
    if (!resident.isCurrent) return resident.end()
    const [next] = this.#waiting
    if (next) {
      this.#waiting.delete(next)
      // At once, so that a newcomer waits for it too.
      this.#busy.add(resident)
      return next(resident)
    }
    this.#idle?.end()
    this.#idle = resident
    this.#retirement.refresh()
  }

  #take() {
    const idle = this.#idle
    this.#idle = undefined
    if (idle?.isCurrent) return idle
    idle?.end()
    return undefined
  }
}

/** Lets a few questions through at a time, in the order in which they came. */
export class Lane {
  #running = 0
  /** @type {Set<() => void>} */
  #waiting = new Set()

  /**
   * The time limit starts when it is this question's turn.
   * @param {Pool} pool
   * @param {Question} question
   */
  async ask(pool, question) {
    question.signal?.throwIfAborted()
    // With room there is no `await`, so the program works while the caller does.
    if (this.#running < MAX_RUNNING) this.#running += 1
    else await this.#waitForTurn(question.signal)
    try {
      return await pool.ask(question)
    } finally {
      this.#leave()
    }
  }

  /** @param {AbortSignal} [signal] */
  async #waitForTurn(signal) {
    /** @type {PromiseWithResolvers<void>} */
    const turn = Promise.withResolvers()
    const giveUp = () => {
      this.#waiting.delete(turn.resolve)
      turn.reject(new Error('was cancelled'))
    }
    this.#waiting.add(turn.resolve)
    signal?.addEventListener('abort', giveUp)
    await turn.promise.finally(() =>
      signal?.removeEventListener('abort', giveUp),
    )
  }

  /**
   * A run that waits takes over the place, so that no newcomer gets in between.
   */
  #leave() {
    const [next] = this.#waiting
    if (!next) {
      this.#running -= 1
      return
    }
    this.#waiting.delete(next)
    next()
  }
}
