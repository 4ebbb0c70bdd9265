/** Hears `dsh-agents activity stop`, which leaves a file for the call. */

import { existsSync } from 'node:fs'

/** A file watcher would keep a headless host from exiting. */
const POLL_MS = 200

/**
 * @param {string} file
 * @returns {{ signal: AbortSignal, dispose(): void }}
 */
export function listenForStop(file) {
  const stop = new AbortController()
  const timer = setInterval(() => {
    if (existsSync(file)) stop.abort(new Error('it was stopped by the user'))
  }, POLL_MS).unref()
  return { signal: stop.signal, dispose: () => clearInterval(timer) }
}
