/**
 * Talks to the `dsh-agents` binary, which alone reads definitions and writes
 * state.
 */

/** @import { CallRecord, Reply } from './types.js' */
import { spawnSync } from 'node:child_process'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { messageOf, report } from './log.js'
import { Lane, Pool } from './pool.js'
import { Overloaded, SPAWN_OPTIONS } from './resident.js'

// A project's `.env` reaches `process.env`, so both paths come from where this
// code lies.
export const PLUGIN_DIR = dirname(dirname(fileURLToPath(import.meta.url)))
export const HOME = dirname(PLUGIN_DIR)
export const BINARY = join(
  PLUGIN_DIR,
  'bin',
  process.platform === 'win32' ? 'dsh-agents.exe' : 'dsh-agents',
)

const PROTOCOL = 2
/**
 * How long a record waits for a request to go along with. An end that is still
 * unanswered when the host exits costs it one more start of the binary.
 */
const END_DELAY_MS = 5
const PROGRESS_DELAY_MS = 250

/** A call has nothing to fall back on, so it waits long. */
const CALL_SECONDS = 60
/** A model step can go on with its last list. */
const STEP_SECONDS = 15
/**
 * After a timeout and until the next answer, so that a hung binary does not
 * hold up every step in full.
 */
const STALLED_STEP_SECONDS = 3
let isStalled = false

/**
 * Calls have their own lane, so that slow ones hold up no session's model
 * steps.
 */
const lanes = { calls: new Lane(), steps: new Lane() }
const pool = new Pool(BINARY, ['__plugin'])

/**
 * The newest state of each delegation that is not yet handed over.
 * @type {Map<string, CallRecord>}
 */
const unsent = new Map()
/**
 * Those of each request that has no reply yet.
 * @type {Set<CallRecord[]>}
 */
const underWay = new Set()
/** @type {NodeJS.Timeout | undefined} */
let flush
process.on('exit', flushBeforeExit)

/**
 * Sends a record along with the next request, which usually follows at once.
 * It is never awaited, and a failure is only logged: the record never holds up
 * or fails a call.
 * @param {CallRecord} record
 */
export function sendLater(record) {
  hold(record)
  const isRunning = record.outcome === 'running'
  if (isRunning && flush) return
  clearTimeout(flush)
  flush = setTimeout(
    () => {
      flush = undefined
      sendNow()
    },
    isRunning ? PROGRESS_DELAY_MS : END_DELAY_MS,
  )
}

/** The binary writes what it was handed, even if the host dies meanwhile. */
export function sendNow() {
  if (unsent.size > 0) ask({ op: 'record' }).catch(() => {})
}

/** @param {CallRecord} record */
function hold(record) {
  unsent.set(record.id, record)
}

/**
 * A headless host can exit before the timer of `sendLater` fires, or before a
 * request has had its turn. A record that arrives twice counts once.
 */
function flushBeforeExit() {
  const records = [...[...underWay].flat(), ...unsent.values()]
  if (records.length > 0)
    runBlocking(encode({ op: 'record' }, records), STALLED_STEP_SECONDS)
}

/**
 * Blocks the whole host, so it is only for a rare request whose caller cannot
 * wait.
 * @param {object} request
 * @returns {Reply}
 */
export function askAtOnce(request) {
  const { error, stdout } = runBlocking(encode(request, []), STEP_SECONDS)
  try {
    if (error) throw new Error(`could not be run (${error.message})`)
    return parse(stdout)
  } catch (cause) {
    throw unavailable(cause)
  }
}

/**
 * @param {string} input
 * @param {number} seconds
 */
function runBlocking(input, seconds) {
  return spawnSync(BINARY, ['__plugin'], {
    ...SPAWN_OPTIONS,
    cwd: PLUGIN_DIR,
    input,
    encoding: 'utf8',
    timeout: seconds * 1000,
    killSignal: 'SIGKILL',
  })
}

/**
 * A run of the binary that fails is replaced, so one fault costs one request.
 * @param {{ op: string } & Record<string, unknown>} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<Reply>}
 */
export async function ask(request, signal) {
  const records = [...unsent.values()]
  unsent.clear()
  underWay.add(records)
  clearTimeout(flush)
  flush = undefined
  try {
    const input = encode(request, records)
    const isForCall = ['call', 'bind', 'judge'].includes(request.op)
    const stepSeconds = isStalled ? STALLED_STEP_SECONDS : STEP_SECONDS
    const [lane, seconds] = isForCall
      ? [lanes.calls, CALL_SECONDS]
      : [lanes.steps, stepSeconds]
    const reply = parse(await lane.ask(pool, { input, seconds, signal }))
    isStalled = false
    for (const problem of reply.problems) report(problem)
    return reply
  } catch (error) {
    // A binary that failed is not tried again for these alone. A newer state
    // that has come meanwhile takes their place.
    const keep = signal?.aborted ? sendLater : hold
    for (const record of records) {
      if (!unsent.has(record.id)) keep(record)
    }
    signal?.throwIfAborted()
    if (error instanceof Overloaded) {
      const reason = error.message
      isStalled = true
      report(`${BINARY}: ${reason}; the machine may be busy`)
      throw new Error(
        `the dsh-agents binary ${reason}; the machine may be busy, so try the call again`,
        { cause: error },
      )
    }
    throw unavailable(error)
  } finally {
    underWay.delete(records)
  }
}

/**
 * Tells the user what to do, and gives the error for the model.
 * @param {unknown} cause
 */
function unavailable(cause) {
  const reason = messageOf(cause)
  report(`${BINARY}: ${reason}; run \`dsh-agents install\`, then restart DSH`)
  return new Error(
    `subagents are unavailable: the dsh-agents binary ${reason}`,
    { cause },
  )
}

/**
 * @param {object} request
 * @param {object[]} records
 */
function encode(request, records) {
  return encodeJson({ protocol: PROTOCOL, home: HOME, records, ...request })
}

/** @param {object} value */
export function encodeJson(value) {
  // JSON escapes only a lone surrogate this way, such as half an emoji, and the
  // binary would reject it.
  return JSON.stringify(value).replace(/\\(?:ud[89a-f]..|.)/g, (escape) =>
    escape.length > 2 ? '\ufffd' : escape,
  )
}

/**
 * @param {string} output
 * @returns {Reply}
 */
function parse(output) {
  let reply
  try {
    reply = JSON.parse(output)
  } catch {
    throw new Error('gave an answer that is not JSON')
  }
  if (reply?.protocol !== PROTOCOL || !Array.isArray(reply.problems))
    throw new Error('is of another version than the running plugin')
  return reply
}
