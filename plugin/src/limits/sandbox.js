/** Runs a sandboxed agent's commands through the binary, which tightens the host's sandbox. */

/** @import { LaunchSpec, Rules, Surroundings } from '../generated/types.js' */
/** @import { Agent, ToolCall } from '../host/interface.js' */
import { readdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import { BINARY, HOME, ask, askBlocking, encodeJson } from '../binary.js'
import { CONSTANTS } from '../constants.js'
import { report } from '../log.js'

/** By the sandbox's program. @type {Map<string, Promise<boolean>>} */
const checked = new Map()

/** @param {string | undefined} sandbox */
export const isTight = (sandbox) =>
  CONSTANTS.tightSandboxes.includes(String(sandbox))

/**
 * Returns the name of the program that confines the agent's commands, or `none`.
 * A sandbox keeps its name only if the binary has seen it hide a file.
 * @param {Agent} agent
 */
export async function sandboxName(agent) {
  const wrapper = await agent.sandbox.wrapper()
  if (!wrapper) return 'none'
  // The host reports Landlock's enforcement as full, so only the name tells.
  const name = basename(wrapper[0])
  if (!isTight(name)) return name
  const verdict =
    checked.get(wrapper[0]) ??
    passesProbe(agent, wrapper).catch(() => {
      checked.delete(wrapper[0])
      return false
    })
  checked.set(wrapper[0], verdict)
  return (await verdict) ? name : `${name}-failed`
}

/**
 * @param {Agent} agent
 * @param {string[]} wrapper
 */
async function passesProbe(agent, wrapper) {
  const surroundings = await agent.sandbox.surroundings(false)
  const path = process.env.PATH ?? ''
  const reply = await ask({ op: 'probe', wrapper, path, surroundings })
  if (reply.type === 'deny')
    report(`host: its sandbox cannot be tightened: ${reply.reason}`)
  return reply.type === 'allow'
}

/**
 * Returns the check that the agent's guard must make of each call.
 * @param {Agent} agent
 * @param {Rules} rules
 * @param {string[]} commandTools
 * @returns {(call: ToolCall) => string | undefined}
 */
export function confineCommands(agent, rules, commandTools) {
  const { sandbox, tools } = agent
  const runsCommand = (/** @type {ToolCall} */ call) =>
    commandTools.includes(call.name)
  /**
   * The host cannot wait for these while it confines a command.
   * @type {{ surroundings: Surroundings, isTight: boolean } | undefined}
   */
  let prepared
  tools.beforeGuard(async (call) => {
    if (!runsCommand(call)) return
    prepared = {
      surroundings: await surroundingsOf(agent, rules),
      isTight: isTight(await sandboxName(agent)),
    }
  })
  /** @type {Parameters<typeof sandbox.confineCommands>[0]} */
  const rewrite = (argv, mayWrite) => {
    if (!prepared)
      throw new Error(
        "the command could not be checked against the subagent's limits",
      )
    /** @type {LaunchSpec} */
    const spec = {
      home: HOME,
      limits: rules.limits,
      mayWrite,
      ...prepared,
      ...sandbox.variablesFromFiles(),
    }
    return [BINARY, CONSTANTS.sandboxCommand, encodeJson(spec), ...argv]
  }
  // Doing this now lets the prompt tell the model the mode that it will have.
  if (commandTools.some(tools.has)) sandbox.confineCommands(rewrite)
  agent.onDispose(() => {
    if (prepared && hasLeftovers()) ask({ op: 'sweep' }).catch(() => {})
  })
  return (call) => {
    if (!runsCommand(call)) return undefined
    if (sandbox.isEscalation(call))
      return 'this subagent cannot escalate its sandbox'
    return sandbox.confineCommands(rewrite)
      ? undefined
      : 'the host would not run the command in a sandbox, which this subagent needs'
  }
}

/**
 * @param {Agent} agent
 * @param {Rules} rules
 */
export function surroundingsOf(agent, rules) {
  return agent.sandbox.surroundings(rules.needs.includes('read_paths'))
}

function hasLeftovers() {
  try {
    return readdirSync(join(HOME, ...CONSTANTS.commandsFolder)).length > 0
  } catch {
    return false
  }
}

// An exiting host kills its commands first, and with them the processes that
// would have cleaned up after them.
process.on('exit', () => {
  try {
    if (hasLeftovers()) askBlocking({ op: 'sweep' })
  } catch {
    // The failure has been logged, and the next command cleans up.
  }
})
