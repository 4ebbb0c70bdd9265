/**
 * Applies a persona and limits to one live agent. Everything is registered on
 * the agent's own context, so it lasts as long as the agent, across remounts.
 */

/** @import { Agent, Context, Execution, Rules } from './types.js' */
import * as host from './host/index.js'
import { lostCommands, lostPrograms, mechanismsFor } from './limits.js'
import { report } from './log.js'
import { watchScopes, withScope } from './scope.js'

/** @type {WeakSet<Execution>} */
const denied = new WeakSet()

/** @param {Execution} exec */
export function wasDenied(exec) {
  return denied.has(exec)
}

/**
 * Throws if a limit cannot be enforced.
 * @param {Context} ctx
 * @param {Agent} agent
 * @param {Rules} rules
 * @param {(tool: string) => boolean} permitted
 * @returns {string[]} The tools that the agent lost.
 */
export function confine(ctx, agent, rules, permitted) {
  const isReadOnly = mechanismsFor(rules).has('read-only mode')
  const { tools } = agent.ctx
  const present = tools.schemas(agent).map((tool) => tool.name)
  const programs = lostPrograms(rules, present)
  const isLeft = (/** @type {string} */ name) =>
    permitted(name) && !programs.includes(name)
  // The host names its sandbox only asynchronously. Until it has, before the
  // first request, the agent has no command.
  let commands = lostCommands(rules, undefined)
  const mayUse = (/** @type {string} */ name) =>
    isLeft(name) && !commands.includes(name)

  /** @param {Execution} exec */
  const objection = ({ name, arguments: args }) => {
    if (!mayUse(name))
      return `the tool "${name}" is not available to this subagent`
    if (!isReadOnly) return undefined
    if (Object(args).sandbox_permissions)
      return 'this subagent is read-only and cannot escalate its sandbox'
    return host.isReadOnly(ctx, agent)
      ? undefined
      : 'this subagent must stay read-only, but its sandbox mode was changed'
  }
  const outOfScope = watchScopes(ctx, agent, rules, (exec) => denied.add(exec))
  // The guard is what enforces the limits. Hiding a tool only spares the model
  // a try.
  tools.guard((exec) => {
    const reason = objection(exec) ?? outOfScope(exec)
    if (reason !== undefined) denied.add(exec)
    return reason
  })
  if (isReadOnly) host.makeReadOnly(ctx, agent)
  if (programs.length > 0) host.leaveCodeMode(agent, programs)
  const lost = present.filter((name) => !isLeft(name))
  for (const name of lost) host.hideTool(agent, name)
  // A tool that comes later, or that the host cannot filter, is taken out of
  // each request here.
  agent.ctx.on('system-prompt/assemble', async (_assembly, _context, next) => {
    if (rules.tools.commands) {
      const sandbox = await host.sandboxProgram(ctx, agent)
      commands = lostCommands(rules, sandbox)
      if (commands.some((name) => present.includes(name) && isLeft(name)))
        reportWeakSandbox(sandbox)
    }
    const assembly = await next()
    if (programs.length > 0 && host.isCodeMode(assembly))
      throw new Error(
        'this subagent may not run: its Code Mode programs would be outside its limits',
      )
    return assembly.tools
      ? {
          ...assembly,
          tools: assembly.tools
            .filter((tool) => mayUse(tool.name))
            .map((tool) => withScope(rules, tool)),
        }
      : assembly
  })
  return lost
}

/** @param {string} sandbox */
function reportWeakSandbox(sandbox) {
  report(
    `host: read-only agents get no shell, because the sandbox (${sandbox}) would not keep commands from changing files' modes and times; on Linux, install bubblewrap and restart DSH`,
  )
}

/**
 * @param {Context} ctx
 * @param {Agent} agent
 * @param {string} persona
 */
export function impersonate(ctx, agent, persona) {
  host.setPersona(agent, ({ model, provider }) => {
    /** @type {Record<string, string | undefined>} */
    const values = { model, provider, cwd: host.workingDirectory(ctx, agent) }
    return persona.replace(
      /\{\{(model|provider|cwd)\}\}/g,
      (written, name) => values[name] ?? written,
    )
  })
}
