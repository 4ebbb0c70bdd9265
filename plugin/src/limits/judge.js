/** Asks the binary whether a limited agent may do something. */

/** @import { Attempt, PathArgument, Rules } from '../generated/types.js' */
/** @import { Agent, ToolCall } from '../host/interface.js' */
import { ask, errorIn } from '../binary.js'
import { messageOf } from '../log.js'

/**
 * Throws unless the binary answers with `allow`.
 * @param {Rules} rules
 * @param {Attempt} attempt
 * @param {AbortSignal} [signal]
 */
export async function requireAllowed({ limits }, attempt, signal) {
  const reply = await ask({ op: 'judge', limits, attempt }, signal)
  if (reply.type !== 'allow')
    throw new Error(reply.type === 'deny' ? reply.reason : errorIn(reply))
}

/**
 * Has each call of the agent's scoped tools judged.
 * @param {Agent} agent
 * @param {Rules} rules
 * @param {(call: ToolCall) => void} onDenied For a denial after the guard.
 * @returns {(call: ToolCall) => string | undefined} Returns a call's denial. It is for the guard, which cannot wait.
 */
export function judgeToolCalls({ tools, sandbox }, rules, onDenied) {
  const { judged } = rules.tools
  const isJudged = (/** @type {ToolCall} */ call) =>
    Object.hasOwn(judged, call.name)
  /**
   * @param {ToolCall} call
   * @param {(PathArgument | Promise<PathArgument>)[]} paths
   * @param {unknown} [command]
   */
  const judge = async ({ name, signal }, paths, command) =>
    requireAllowed(
      rules,
      {
        kind: 'tool-call',
        tool: name,
        command: typeof command === 'string' ? command : undefined,
        paths: await Promise.all(paths),
        sandbox: await sandbox.program(),
        hasMoved: sandbox.hasMoved(),
      },
      signal,
    )

  /** @type {WeakMap<ToolCall, string | undefined>} */
  const denials = new WeakMap()
  tools.beforeGuard(async (call) => {
    if (!isJudged(call)) return
    const args = Object(call.arguments)
    const given = judged[call.name].paths.filter((name) => args[name])
    const paths = given.map((name) => sandbox.resolve(String(args[name])))
    denials.set(
      call,
      await judge(call, paths, args.command).then(() => undefined, messageOf),
    )
  })
  // A link can change, or the host can read a path in its own way. So the file
  // that it is about to write is judged too.
  tools.beforeFileChange(async (file, call) => {
    if (!isJudged(call)) return
    await judge(call, [{ written: file, resolved: file, isCwd: false }]).catch(
      (error) => {
        onDenied(call)
        throw error
      },
    )
  })
  return (call) =>
    !isJudged(call) || denials.has(call)
      ? denials.get(call)
      : "the host did not let this call be checked against the subagent's scope"
}
