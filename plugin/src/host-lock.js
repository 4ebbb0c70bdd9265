/**
 * The file whose lock tells other processes that this host still runs. Node cannot
 * lock a file, so the binary does, as `src/storage/host_lock.rs` describes.
 */

import { randomUUID } from 'node:crypto'
import { mkdirSync, openSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { CONSTANTS } from './constants.js'

export const HOST_ID = randomUUID()

/** @type {{ file: string, descriptor: number } | undefined} */
let lock

/**
 * Returns the open file. Without one, readers go by the process id.
 * @param {string} home
 */
export function openHostLock(home) {
  try {
    const folder = join(home, ...CONSTANTS.hostLocksFolder)
    const file = join(folder, HOST_ID)
    if (!lock) mkdirSync(folder, { recursive: true, mode: 0o700 })
    return (lock ??= { file, descriptor: openSync(file, 'a+', 0o600) })
      .descriptor
  } catch {
    return undefined
  }
}

export function removeHostLock() {
  try {
    if (lock) rmSync(lock.file)
  } catch {
    // The binary removes it later.
  }
}
