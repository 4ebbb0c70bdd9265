/**
 * Has the binary write the record of each call. Nothing waits for that, and a
 * failure is only logged: a record never holds up or fails its call.
 */

/** @import { Delegation } from '../generated/types.js' */
import { ask, askBlocking } from '../binary.js'

/** How long the last records may hold up the host's exit. */
const EXIT_SECONDS = 3

/**
 * The newest state of each call, until the binary confirms that it has it.
 * @type {Map<string, Delegation>}
 */
const unconfirmed = new Map()
/** @type {WeakSet<Delegation>} */
const inFlight = new WeakSet()

// A headless host can exit before the binary has answered. A record that
// arrives twice counts once.
process.on('exit', () => {
  if (unconfirmed.size === 0) return
  try {
    askBlocking(
      { op: 'record', records: [...unconfirmed.values()] },
      EXIT_SECONDS,
    )
  } catch {
    // The failure has been logged.
  }
})

/**
 * Earlier records that could not be sent go along with this one.
 * @param {Delegation} record
 */
export function saveRecord(record) {
  unconfirmed.set(record.id, record)
  const records = [...unconfirmed.values()].filter((one) => !inFlight.has(one))
  for (const one of records) inFlight.add(one)
  ask({ op: 'record', records }).then(
    () => {
      for (const one of records)
        if (unconfirmed.get(one.id) === one) unconfirmed.delete(one.id)
    },
    () => records.forEach((one) => inFlight.delete(one)),
  )
}
