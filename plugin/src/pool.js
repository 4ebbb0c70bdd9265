/**
 * Keeps one run of a program ready, and starts more while questions overlap.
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

export class Pool {
  #start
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
    const resident = this.#take() ?? this.#start()
    const answer = await resident.ask(question)
    this.#idle?.end()
    this.#idle = resident
    this.#retirement.refresh()
    return answer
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
    await this.#enter(question.signal)
    try {
      return await pool.ask(question)
    } finally {
      this.#leave()
    }
  }

  /** @param {AbortSignal} [signal] */
  async #enter(signal) {
    signal?.throwIfAborted()
    if (this.#running < MAX_RUNNING) {
      this.#running += 1
      return
    }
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
