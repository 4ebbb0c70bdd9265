/** Runs the `dsh-agents` binary, which alone reads definitions and writes state. */

/** @import { Reply } from './types.js' */
import { spawn } from 'node:child_process'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { messageOf, report } from './log.js'

// A project's `.env` reaches `process.env`, so both paths come from where this file lies.
export const PLUGIN_DIR = dirname(dirname(fileURLToPath(import.meta.url)))
export const HOME = dirname(PLUGIN_DIR)
export const BINARY = join(PLUGIN_DIR, 'bin', process.platform === 'win32' ? 'dsh-agents.exe' : 'dsh-agents')

const PROTOCOL = 1
const TIME_LIMIT_MS = 3000
const MAX_REPLY_BYTES = 64 << 20
const MAX_PAUSE_MS = 60_000
const RECORD_DELAY_MS = 50

/** @type {{ reason: string, since: number, pause: number } | undefined} */
let outage

/** The newest state of each delegation that is not yet handed over. @type {Map<string, { id: string }>} */
const unsent = new Map()
/** @type {NodeJS.Timeout | undefined} */
let flush

/**
 * Sends a record along with the next request, which usually follows at once and saves a process.
 * It is never awaited, and a failure is only logged: the record never holds up or fails a call.
 * @param {{ id: string }} record
 */
export function sendLater(record) {
  unsent.set(record.id, record)
  flush ??= setTimeout(() => {
    flush = undefined
    if (unsent.size > 0) ask({ op: 'record' }).catch(() => {})
  }, RECORD_DELAY_MS)
}

/**
 * Rejects at once while the binary is left alone after a fault.
 * @param {Record<string, unknown>} request
 * @returns {Promise<Reply>}
 */
export async function ask(request) {
  const started = performance.now()
  if (outage && started < outage.since + outage.pause) throw unavailable(outage.reason)
  const records = [...unsent.values()]
  unsent.clear()
  clearTimeout(flush)
  flush = undefined
  try {
    const reply = parse(await run(wellFormed(JSON.stringify({ protocol: PROTOCOL, home: HOME, records, ...request }))))
    outage = undefined
    reply.problems.forEach(report)
    return reply
  } catch (error) {
    for (const record of records) if (!unsent.has(record.id)) unsent.set(record.id, record)
    const [reason, since] = [messageOf(error), performance.now()]
    // The dearer a failed try was, the longer until the next. Tries made side by side count once.
    if (!outage || outage.since < started) {
      outage = { reason, since, pause: Math.min(Math.max(2 * (outage?.pause ?? 250), 5 * (since - started)), MAX_PAUSE_MS) }
    }
    report(`${BINARY}: ${reason}; run \`dsh-agents install\`, then restart DSH`)
    throw unavailable(reason)
  }
}

/**
 * JSON escapes only a lone surrogate this way, such as half an emoji, and the binary would reject it.
 * @param {string} json
 */
function wellFormed(json) {
  return json.replace(/\\(?:ud[89a-f]..|.)/g, (escape) => (escape.length > 2 ? '\ufffd' : escape))
}

/** @param {string} reason */
function unavailable(reason) {
  return new Error(`subagents are unavailable: the dsh-agents binary ${reason}`)
}

/**
 * @param {string} input
 * @returns {Promise<string>}
 */
function run(input) {
  return new Promise((resolve, reject) => {
    const child = spawn(BINARY, ['__plugin'], { cwd: PLUGIN_DIR, env: {}, stdio: ['pipe', 'pipe', 'ignore'], windowsHide: true })
    /** @type {Buffer[]} */
    const chunks = []
    let size = 0
    /** @param {string} reason */
    const fail = (reason) => {
      clearTimeout(timer)
      child.kill('SIGKILL')
      // Something that it started may hold the pipes open, and with them the host.
      child.stdin?.destroy()
      child.stdout?.destroy()
      child.unref()
      reject(new Error(reason))
    }
    const timer = setTimeout(fail, TIME_LIMIT_MS, `did not answer within ${TIME_LIMIT_MS / 1000} s`)
    child.on('error', (/** @type {NodeJS.ErrnoException} */ error) => fail(error.code === 'ENOENT' ? 'is missing' : `cannot be run (${error.code})`))
    child.on('close', (code, signal) => {
      clearTimeout(timer)
      if (code === 0) resolve(Buffer.concat(chunks).toString())
      else reject(new Error(`failed with ${signal ?? `exit code ${code}`}`))
    })
    child.stdout.on('data', (/** @type {Buffer} */ chunk) => {
      chunks.push(chunk)
      size += chunk.length
      if (size > MAX_REPLY_BYTES) fail('gave an endless answer')
    })
    // A closed pipe means that it died, which `close` reports.
    child.stdin.on('error', () => {})
    child.stdin.end(input)
  })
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
  if (reply?.protocol !== PROTOCOL || !Array.isArray(reply.problems)) throw new Error('is of another version than the running plugin')
  return reply
}
