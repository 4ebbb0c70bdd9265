/**
 * A running program that answers requests by id, one line of JSON for each. It
 * exits when its stdin closes, and so it never outlives the host.
 */

/** @import { Socket } from 'node:net' */
import { spawn } from 'node:child_process'
import { statSync } from 'node:fs'
import { dirname } from 'node:path'

const MAX_LINE_LENGTH = 64 << 20
const TICK_MS = 250
/**
 * The system is out of processes, memory or open files, or the program is being
 * written.
 */
const SHORTAGES = ['EAGAIN', 'ENOMEM', 'EMFILE', 'ENFILE', 'ETXTBSY']

export const SPAWN_OPTIONS = { env: {}, windowsHide: true }

/** A failure that is caused by a busy machine, and may not happen again. */
export class Overloaded extends Error {}

/**
 * @typedef {object} RequestOptions
 * @property {number} seconds The time limit.
 * @property {AbortSignal} [signal]
 * @property {boolean} [isBackground] The host may exit without waiting for it.
 */

/**
 * A program that is stuck would not notice the end of its stdin.
 * @type {Set<HelperProcess>}
 */
const running = new Set()
process.on('exit', () => running.forEach((helper) => helper.kill()))

export class HelperProcess {
  #program
  #fileIdentity
  #child
  /** @type {Map<number, PromiseWithResolvers<unknown>>} */
  #pending = new Map()
  #unfinishedLine = ''
  #isRetired = false

  /**
   * @param {string} program
   * @param {string[]} args
   * @param {number} [stderr] An open file.
   */
  constructor(program, args, stderr) {
    this.#program = program
    this.#fileIdentity = identityOf(program)
    const child = (this.#child = start(program, args, stderr))
    running.add(this)
    child.on('error', (error) => this.#fail(startError(error)))
    child.on('close', (code, signal) => this.#fail(exitError(code, signal)))
    // A closed pipe means that the program died, which `close` reports. The
    // pipes are missing if the system was out of open files.
    child.stdin?.on('error', () => {})
    child.stdout?.setEncoding('utf8').on('data', (text) => this.#receive(text))
    // Only a request's timer keeps the host alive.
    child.unref()
    for (const pipe of [child.stdin, child.stdout])
      /** @type {Socket | null} */ (pipe)?.unref()
  }

  /** False once it has failed, or an upgrade has replaced its file. */
  get isUsable() {
    return !this.#isRetired && this.#fileIdentity === identityOf(this.#program)
  }

  /**
   * @param {number} id
   * @param {string} line The request, which has that id.
   * @param {RequestOptions} options
   * @returns {Promise<unknown>} The reply with that id.
   */
  request(id, line, { seconds, signal, isBackground }) {
    const reply = Promise.withResolvers()
    this.#pending.set(id, reply)
    const cancel = () => reply.reject(signal?.reason)
    signal?.addEventListener('abort', cancel)
    // Ticks are counted in place of time, because none pass while the host is
    // suspended or blocked.
    let ticksLeft = (seconds * 1000) / TICK_MS
    const timer = setInterval(() => {
      ticksLeft -= 1
      if (ticksLeft > 0) return
      reply.reject(new Overloaded('did not answer in time'))
      this.retire()
    }, TICK_MS)
    if (isBackground) timer.unref()
    this.#child.stdin?.write(`${line}\n`)
    return reply.promise.finally(() => {
      clearInterval(timer)
      signal?.removeEventListener('abort', cancel)
      this.#pending.delete(id)
      if (this.#isRetired) this.retire()
    })
  }

  /** Ends the program as soon as no request waits for it. */
  retire() {
    this.#isRetired = true
    if (this.#pending.size === 0) this.kill()
  }

  kill() {
    running.delete(this)
    this.#isRetired = true
    this.#child.kill('SIGKILL')
    // Something that it started may hold the pipes open.
    this.#child.stdin?.destroy()
    this.#child.stdout?.destroy()
  }

  /** @param {string} text */
  #receive(text) {
    // Node's own line reader also splits at U+2028, which JSON does not escape.
    const lines = text.split('\n')
    lines[0] = this.#unfinishedLine + lines[0]
    this.#unfinishedLine = lines.pop() ?? ''
    if (this.#unfinishedLine.length > MAX_LINE_LENGTH)
      return this.#fail(new Error('gave an endless answer'))
    try {
      for (const reply of lines.map(parseReply))
        this.#pending.get(reply.id)?.resolve(reply)
    } catch (error) {
      this.#fail(error)
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    this.kill()
    for (const { reject } of this.#pending.values()) reject(error)
  }
}

/**
 * @param {string} line
 * @returns {{ id: number }}
 */
export function parseReply(line) {
  let reply
  try {
    reply = JSON.parse(line)
  } catch {
    throw new Error('gave an answer that is not JSON')
  }
  if (typeof reply?.id !== 'number')
    throw new Error('is of another version than the running plugin')
  return reply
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
 * @param {number | undefined} stderr
 */
function start(program, args, stderr) {
  try {
    return spawn(program, args, {
      ...SPAWN_OPTIONS,
      // The host's own folder may be deleted, which Windows would not allow
      // while a program runs in it.
      cwd: dirname(program),
      stdio: ['pipe', 'pipe', stderr ?? 'ignore'],
    })
  } catch (error) {
    // Node throws some of these errors, and reports the others as an event.
    throw startError(/** @type {Error} */ (error))
  }
}

/**
 * @param {number | null} code
 * @param {NodeJS.Signals | null} signal
 */
function exitError(code, signal) {
  // This is how a system that is out of memory ends a program.
  if (signal === 'SIGKILL') return new Overloaded('was killed')
  return new Error(`failed with ${signal ?? `exit code ${code}`}`)
}

/** @param {NodeJS.ErrnoException} error */
function startError({ code = 'unknown cause' }) {
  if (code === 'ENOENT') return new Error('is missing')
  return SHORTAGES.includes(code)
    ? new Overloaded(`could not be started (${code})`)
    : new Error(`cannot be run (${code})`)
}
