/**
 * A program that answers one line with one line, and stays for the next. It
 * ends with its stdin, and so with the host.
 */

/** @import { Socket } from 'node:net' */
import { spawn } from 'node:child_process'
import { statSync } from 'node:fs'
import { dirname } from 'node:path'

const MAX_OUTPUT_BYTES = 64 << 20
const TICK_MS = 250
const NEWLINE = 10
/**
 * The system is out of processes, memory or open files, or the program is being
 * written.
 */
const SHORTAGES = ['EAGAIN', 'ENOMEM', 'EMFILE', 'ENFILE', 'ETXTBSY']

export const SPAWN_OPTIONS = { env: {}, windowsHide: true }

/** A failure that says nothing against the program. */
export class Overloaded extends Error {}

/** @typedef {{ input: string, seconds: number, signal?: AbortSignal }} Question */

/**
 * One that is stuck would not notice the end of its stdin.
 * @type {Set<Resident>}
 */
const running = new Set()
process.on('exit', () => running.forEach((resident) => resident.end()))

export class Resident {
  #program
  #identity
  #child
  /** @type {{ hear(chunk: Buffer): void, fail(error: Error): void } | undefined} */
  #listener

  /**
   * @param {string} program
   * @param {string[]} args
   */
  constructor(program, args) {
    this.#program = program
    this.#identity = identityOf(program)
    const child = (this.#child = start(program, args))
    running.add(this)
    child.on('error', (error) => this.#fail(notStarted(error)))
    child.on('close', (code, killedBy) => this.#fail(ended(code, killedBy)))
    // A closed pipe means that it died, which `close` reports. There are no
    // pipes where the system was out of open files.
    child.stdin?.on('error', () => {})
    child.stdout?.on('data', (/** @type {Buffer} */ chunk) =>
      this.#listener ? this.#listener.hear(chunk) : this.end(),
    )
    // While it is asked, the clock of its time limit keeps the host alive.
    child.unref()
    for (const pipe of [child.stdin, child.stdout])
      /** @type {Socket | null} */ (pipe)?.unref()
  }

  /** Whether it still runs, and is what an upgrade would start. */
  get isCurrent() {
    return running.has(this) && this.#identity === identityOf(this.#program)
  }

  /**
   * One at a time. Any failure ends the program.
   * @param {Question} question
   * @returns {Promise<string>}
   */
  ask({ input, seconds, signal }) {
    /** @type {PromiseWithResolvers<string>} */
    const answer = Promise.withResolvers()
    const cancel = () => this.#fail(new Error('was cancelled'))
    signal?.addEventListener('abort', cancel)
    // Ticks are counted in place of time, because none pass while the host is
    // suspended or blocked.
    let ticksLeft = (seconds * 1000) / TICK_MS
    const clock = setInterval(() => {
      ticksLeft -= 1
      if (ticksLeft <= 0) this.#fail(new Overloaded('did not answer in time'))
    }, TICK_MS)

    /** @type {Buffer[]} */
    const chunks = []
    let size = 0
    /** @param {Buffer} chunk */
    const hear = (chunk) => {
      chunks.push(chunk)
      size += chunk.length
      if (chunk.includes(NEWLINE))
        answer.resolve(Buffer.concat(chunks).toString())
      else if (size > MAX_OUTPUT_BYTES)
        this.#fail(new Error('gave an endless answer'))
    }
    this.#listener = { hear, fail: answer.reject }
    this.#child.stdin?.write(`${input}\n`)
    return answer.promise.finally(() => {
      this.#listener = undefined
      clearInterval(clock)
      signal?.removeEventListener('abort', cancel)
    })
  }

  end() {
    running.delete(this)
    this.#child.kill('SIGKILL')
    // Something that it started may hold the pipes open.
    this.#child.stdin?.destroy()
    this.#child.stdout?.destroy()
  }

  /** @param {Error} error */
  #fail(error) {
    this.end()
    this.#listener?.fail(error)
  }
}

/** @param {string} file */
function identityOf(file) {
  try {
    const { ino, size, mtimeMs } = statSync(file)
    return `${ino} ${size} ${mtimeMs}`
  } catch {
    return undefined
  }
}

/**
 * @param {string} program
 * @param {string[]} args
 */
function start(program, args) {
  try {
    return spawn(program, args, {
      ...SPAWN_OPTIONS,
      // The host's own may be deleted, and on Windows could not be while a
      // program runs in it.
      cwd: dirname(program),
      stdio: ['pipe', 'pipe', 'ignore'],
    })
  } catch (error) {
    // Node throws some of these errors, and reports the others as an event.
    throw notStarted(/** @type {Error} */ (error))
  }
}

/**
 * @param {number | null} code
 * @param {NodeJS.Signals | null} killedBy
 */
function ended(code, killedBy) {
  // This is how a system that is out of memory ends a program.
  if (killedBy === 'SIGKILL') return new Overloaded('was killed')
  return new Error(`failed with ${killedBy ?? `exit code ${code}`}`)
}

/** @param {NodeJS.ErrnoException} error */
function notStarted({ code = 'unknown cause' }) {
  if (code === 'ENOENT') return new Error('is missing')
  return SHORTAGES.includes(code)
    ? new Overloaded(`could not be started (${code})`)
    : new Error(`cannot be run (${code})`)
}
