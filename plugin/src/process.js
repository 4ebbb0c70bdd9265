/**
 * Runs a program for its output, and tells a machine under load from a program
 * that is broken.
 */

import { spawn } from 'node:child_process'

/**
 * With more at once each would get too little of the processor for a time limit
 * to mean anything.
 */
const MAX_RUNNING = 4
const MAX_OUTPUT_BYTES = 64 << 20
const TICK_MS = 250
/**
 * The system is out of processes, memory or open files, or the program is being
 * written.
 */
const SHORTAGES = ['EAGAIN', 'ENOMEM', 'EMFILE', 'ENFILE', 'ETXTBSY']

export const SPAWN_OPTIONS = { env: {}, windowsHide: true }

/** A failure that says nothing against the program. */
export class Overloaded extends Error {}

/**
 * @typedef {{ cwd: string, input: string, seconds: number, signal?: AbortSignal }} Options
 */

/** Runs a few programs at a time, in the order in which they were asked for. */
export class Lane {
  #running = 0
  /** @type {Set<() => void>} */
  #waiting = new Set()

  /**
   * The time limit starts when it is this run's turn.
   * @param {string} program
   * @param {string[]} args
   * @param {Options} options
   * @returns {Promise<string>}
   */
  async run(program, args, options) {
    await this.#enter(options.signal)
    try {
      return await runNow(program, args, options)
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

/**
 * @param {string} program
 * @param {string[]} args
 * @param {Options} options
 * @returns {Promise<string>}
 */
function runNow(program, args, { cwd, input, seconds, signal }) {
  return new Promise((resolve, reject) => {
    const child = start(program, args, cwd)
    /** @type {Buffer[]} */
    const chunks = []
    let size = 0
    const stopWatching = () => {
      clearInterval(clock)
      signal?.removeEventListener('abort', cancel)
    }
    /** @param {Error} error */
    const fail = (error) => {
      stopWatching()
      child.kill('SIGKILL')
      // Something that it started may hold the pipes open, and with them the
      // host.
      child.stdin?.destroy()
      child.stdout?.destroy()
      child.unref()
      reject(error)
    }
    const cancel = () => fail(new Error('was cancelled'))
    signal?.addEventListener('abort', cancel)
    // Ticks are counted in place of time, because none pass while the host is
    // suspended or blocked.
    let ticksLeft = (seconds * 1000) / TICK_MS
    const clock = setInterval(() => {
      ticksLeft -= 1
      if (ticksLeft <= 0) fail(new Overloaded('did not answer in time'))
    }, TICK_MS)

    child.on('error', (error) => fail(notStarted(error)))
    child.on('close', (code, killedBy) => {
      stopWatching()
      if (code === 0) resolve(Buffer.concat(chunks).toString())
      // This is how a system that is out of memory ends a program.
      else if (killedBy === 'SIGKILL') reject(new Overloaded('was killed'))
      else reject(new Error(`failed with ${killedBy ?? `exit code ${code}`}`))
    })
    // There are no pipes where the system was out of open files.
    child.stdout?.on('data', (/** @type {Buffer} */ chunk) => {
      chunks.push(chunk)
      size += chunk.length
      if (size > MAX_OUTPUT_BYTES) fail(new Error('gave an endless answer'))
    })
    // A closed pipe means that it died, which `close` reports.
    child.stdin?.on('error', () => {}).end(input)
  })
}

/**
 * @param {string} program
 * @param {string[]} args
 * @param {string} cwd
 */
function start(program, args, cwd) {
  try {
    return spawn(program, args, {
      ...SPAWN_OPTIONS,
      cwd,
      stdio: ['pipe', 'pipe', 'ignore'],
    })
  } catch (error) {
    // Node throws some of these errors, and reports the others as an event.
    throw notStarted(/** @type {Error} */ (error))
  }
}

/** @param {NodeJS.ErrnoException} error */
function notStarted({ code = 'unknown cause' }) {
  if (code === 'ENOENT') return new Error('is missing')
  return SHORTAGES.includes(code)
    ? new Overloaded(`could not be started (${code})`)
    : new Error(`cannot be run (${code})`)
}
