/** One agent's tools. */

/** @import * as Dsh from './dsh-types.js' */
/** @import { Dispose, Tools } from './interface.js' */
import { isCodeMode } from './prompt.js'

/** The tool by which a child gives a value for `output_schema`. */
export const ANSWER_TOOL = 'structured_output'

/** Every definition of our own tool. @type {WeakSet<object>} */
export const ownDefinitions = new WeakSet()

/**
 * @param {Dsh.Agent} agent
 * @param {{ leaveCodeMode(agent: Dsh.Agent, programs: string[]): void }} generation
 * @returns {Tools}
 */
export function toolsOf(agent, generation) {
  const { ctx } = agent
  const names = () => ctx.tools.schemas(agent).map(({ name }) => name)
  return {
    names,
    hostNames() {
      // `schemas` copies every schema, which would cost each step a millisecond.
      const visible = ctx.tools.view?.(agent)?.visible
      const all = visible instanceof Map ? [...visible.keys()] : names()
      const definitionOf = (/** @type {string} */ name) =>
        visible?.get(name) ?? ctx.tools.get(name, agent)
      return all.filter(
        (name) => !ownDefinitions.has(Object(definitionOf(name))),
      )
    },
    has: (name) => ctx.tools.get(name, agent) !== undefined,
    takes: (name, argument) =>
      argument in
      Object(Object(ctx.tools.get(name, agent)?.parameters).properties),
    givesAnswer: (name) => name === ANSWER_TOOL,
    hide: (name) => void hideTool(agent, name),
    guard: (check) => void ctx.tools.guard(check),

    leaveCodeMode(programs) {
      generation.leaveCodeMode(agent, programs)
      ctx.on('system-prompt/assemble', async (_assembly, _context, next) => {
        const assembly = await next()
        if (isCodeMode(assembly))
          throw new Error(
            'this subagent may not run: its Code Mode programs would be outside its limits',
          )
        return assembly
      })
    },

    beforeGuard(prepare) {
      ctx.on(
        'tools/pre-execute',
        async (exec, next) => {
          if (exec.agent === agent) await prepare(exec)
          return next()
        },
        { prepend: true },
      )
    },

    aroundCall: (wait) =>
      void ctx.on('tools/execute', (_exec, next) => wait(next())),

    // The host renders the text anew from the value, and only then stores a long result.
    filterSearches(isSearch, findHidden) {
      ctx.on('tools/execute', async (exec, next) => {
        const result = Object(await next())
        if (exec.agent !== agent || !isSearch(exec) || result.isError)
          return result
        const key = ['matches', 'paths'].find((key) =>
          Array.isArray(result.value?.[key]),
        )
        if (!key)
          throw new Error(
            "the result could not be checked against the subagent's limits",
          )
        /** @type {(string | { path: string })[]} */
        const found = result.value[key]
        const fileOf = (/** @type {typeof found[0]} */ one) =>
          typeof one === 'string' ? one : one.path
        const files = [...new Set(found.map(fileOf))]
        const hidden = new Set(
          (await findHidden(exec, files)).map((at) => files[at]),
        )
        if (hidden.size === 0) return result
        const kept = found.filter((one) => !hidden.has(fileOf(one)))
        return { ...result, value: { ...result.value, [key]: kept } }
      })
    },

    beforeFileChange(check) {
      for (const event of /** @type {const} */ ([
        'fs/write-intent',
        'fs/edit-intent',
      ]))
        ctx.on(
          event,
          async (target, exec, next) => {
            // The host sends these events to every agent.
            if (exec?.agent === agent) await check(target.targetKey, exec)
            return next()
          },
          { prepend: true },
        )
    },

    adjustForModel(adjust, prepare) {
      ctx.on('system-prompt/assemble', async (_assembly, _context, next) => {
        await prepare?.()
        const assembly = await next()
        const tools = assembly.tools?.flatMap((tool) => adjust(tool) ?? [])
        return tools ? { ...assembly, tools } : assembly
      })
    },
  }
}

/**
 * Returns nothing for a tool that the host cannot filter, such as one that is
 * registered on the agent itself.
 * @param {Dsh.Agent} agent
 * @param {string} name
 * @returns {Dispose | undefined}
 */
export function hideTool(agent, name) {
  try {
    return agent.ctx.tools.restrict({ deny: [name] })
  } catch {
    return undefined
  }
}
