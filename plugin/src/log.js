/**
 * Problems go to stderr: the host's logger shows nowhere, and under ACP stdout
 * is the protocol.
 */

/**
 * Lives as long as the process, so that a remount repeats nothing.
 * @type {Set<string>}
 */
const said = new Set()

/** @param {string} problem `<file>: <reason>` */
export function report(problem) {
  if (said.has(problem)) return
  said.add(problem)
  process.stderr.write(
    `dsh-agents-toml: ${problem.replace(/[\p{Cc}\p{Cf}\u2028\u2029]+/gu, ' ')}\n`,
  )
}

/**
 * @param {unknown} error
 * @returns {string}
 */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error)
}

/**
 * It is only reported, because it must not cost the answer.
 * @param {unknown} cause
 */
export function reportNotEnded(cause) {
  report(`host: a subagent could not be ended: ${messageOf(cause)}`)
}
