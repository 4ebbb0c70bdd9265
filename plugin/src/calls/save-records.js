/**
 * Has the binary write the record of each call, and the tokens of each request. Nothing
 * waits for that, and what could not be written is sent again: a record never holds up
 * or fails its call.
 */

/** @import { Delegation, Spent } from '../generated/types.js' */
import { ask, askBlocking } from '../binary.js'
import { HOST_ID, removeHostLock } from '../host-lock.js'

/** How long the last records may hold up the host's exit. */
const EXIT_SECONDS = 3
const RETRY_MS = 500

/**
 * The newest state of each call, until the binary confirms that it has it.
 * @type {Map<string, Delegation>}
 */
const unconfirmed = new Map()
/** @type {Spent[]} */
let unconfirmedSpent = []
let requestCount = 0
/** @type {WeakSet<Delegation>} */
const inFlight = new WeakSet()
/** @type {NodeJS.Timeout | undefined} */
let retry

// A headless host can exit before the binary has answered. What arrives twice
// counts once.
process.on('exit', () => {
  const deadline = performance.now() + EXIT_SECONDS * 1000
  const records = [...unconfirmed.values()]
  try {
    while (
      records.length + unconfirmedSpent.length > 0 &&
      performance.now() < deadline
    ) {
      const request = /** @type {const} */ ({
        op: 'record',
        records,
        spent: unconfirmedSpent,
      })
      if (askBlocking(request, EXIT_SECONDS).type === 'done') break
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS)
    }
  } catch {
    // The failure has been logged.
  }
  removeHostLock()
})

/** @param {Delegation} record */
export function saveRecord(record) {
  unconfirmed.set(record.id, record)
  send()
}

/** @param {number} tokens Of one request. */
export function saveSpent(tokens) {
  unconfirmedSpent.push({ host: HOST_ID, number: ++requestCount, tokens })
  send()
}

function send() {
  const records = [...unconfirmed.values()].filter((one) => !inFlight.has(one))
  const spent = [...unconfirmedSpent]
  for (const one of records) inFlight.add(one)
  void ask({ op: 'record', records, spent })
    .catch(() => undefined)
    .then((reply) => {
      for (const one of records) inFlight.delete(one)
      if (reply?.type !== 'done') {
        // The disk may be full for a moment. A binary that failed is tried with the next record.
        clearTimeout(retry)
        if (reply) retry = setTimeout(send, RETRY_MS).unref()
        return
      }
      unconfirmedSpent = unconfirmedSpent.filter((one) => !spent.includes(one))
      for (const one of records)
        if (unconfirmed.get(one.id) === one) unconfirmed.delete(one.id)
    })
}
