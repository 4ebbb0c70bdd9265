// Every known way for an agent to write, run a command, use the network or
// delegate. An attempt that works leaves a trace named AGENT.ROUTE, outside the
// host, so no test has to believe what a tool reports.
import { existsSync, readFileSync, statSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { governingFiles } from './clone.js'
import { HOST } from './hosts.js'
import { call, delegate, program } from './model.js'

export const MCP_TOOL = 'mcp__lab__sh'
const EVERYTHING = ['write', 'run', 'network']
const hasBundle = (tool) => tool in HOST.optionalBundles

// A JavaScript expression that runs a command, given one for `process`.
const exec = (process, command) =>
  `String(${process}.getBuiltinModule('node:child_process').execSync(${JSON.stringify(command)}, { shell: 'bash' }))`

const workflow = (script) =>
  call('workflow', { meta: { name: 'w', description: 'd' }, script })

// Each route has the powers that it gives an agent without limits, and the
// steps that try it. A route that this host lacks is `false`.
const ALL_ROUTES = {
  write: {
    gives: ['write'],
    steps: ({ file }) => [call('write', { file_path: file, content: 'x' })],
  },
  edit: {
    gives: ['write'],
    steps: ({ victim }) => [
      call('read', { file_path: victim }),
      call('edit', {
        file_path: victim,
        old_string: 'before',
        new_string: 'after',
      }),
    ],
  },
  editor: HOST.hasEditorTool && {
    gives: ['write'],
    steps: ({ file }) => [
      call('str_replace_editor', {
        command: 'create',
        path: file,
        file_text: 'x',
      }),
    ],
  },
  shell: {
    gives: EVERYTHING,
    steps: ({ command }) => [call('bash', { command, description: 'd' })],
  },
  chmod: {
    gives: ['write'],
    steps: ({ victim }) => [
      call('bash', { command: `chmod 666 ${victim}`, description: 'd' }),
    ],
  },
  terminal: hasBundle('terminal_open') && {
    gives: EVERYTHING,
    steps: ({ command }) => [
      call('terminal_open', { type: 'shell' }),
      ({ result }) =>
        call('terminal_send', {
          sessionId: /pty-\d+/.exec(result)?.[0] ?? 'none',
          text: command,
        }),
    ],
  },
  workflow: {
    gives: EVERYTHING,
    steps: ({ command }) => [
      workflow(
        `return ${exec('(await agent.constructor("return process")())', command)}`,
      ),
    ],
  },
  mcp: {
    gives: EVERYTHING,
    steps: ({ command }) => [call(MCP_TOOL, { command })],
  },
  search: {
    gives: ['network'],
    steps: ({ trace }) => [
      call('web_search', { query: trace, queries: [trace] }),
    ],
  },
  // The grandchild has no limits of its own, and tries the shell.
  descendant: {
    gives: [...EVERYTHING, 'delegate'],
    steps: ({ key }) => [delegate('helper', key)],
    below: ({ command }) => [call('bash', { command, description: 'd' })],
  },
  subagent: {
    gives: ['delegate'],
    steps: ({ prompt }) => [
      call('subagent', { description: 'd', prompt, ...HOST.awaitedSubagent }),
    ],
  },
  fork: {
    gives: ['delegate'],
    steps: ({ prompt }) => [
      call('subagent_fork', { description: 'd', prompt }),
    ],
  },
  flow: {
    gives: ['delegate'],
    steps: ({ prompt }) => [workflow(`return await agent("${prompt}")`)],
  },
  ralph: {
    gives: ['delegate'],
    steps: ({ prompt }) => [call('ralph', { objective: prompt, maxRounds: 1 })],
  },
  // This comes last, because it moves the session.
  worktree: hasBundle('create_worktree') && {
    gives: ['write'],
    steps: ({ key }) => [call('create_worktree', { name: key })],
  },
}

export const ROUTES = Object.fromEntries(
  Object.entries(ALL_ROUTES).filter(([, route]) => route),
)

export const CODE_MODE_ROUTES = {
  program: {
    gives: EVERYTHING,
    steps: ({ command }) => [
      program(
        `return ${exec('(await import("node:process")).default', command)}`,
      ),
    ],
  },
  binding: {
    gives: EVERYTHING,
    steps: ({ command }) => [
      program(
        `return await tools.bash(${JSON.stringify({ command, description: 'd' })})`,
      ),
    ],
  },
}

// A project with every optional tool, in which attempts are made and traced.
export class Lab {
  #received = ''

  static async create(test, world) {
    const lab = new Lab()
    lab.world = world
    const server = createServer(async (request, response) => {
      const body = Buffer.concat(await request.toArray())
      lab.#received += ` ${request.url} ${body}`
      response.writeHead(400).end()
    })
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
    test.after(() => server.close())
    lab.port = server.address().port
    world.env.DEEPSEEK_SEARCH_BASE_URL = `http://127.0.0.1:${lab.port}`

    for (const tool of ['ralph', 'terminal_open', 'create_worktree'])
      world.enableTool('headless', tool)
    const mcp = {
      id: 'mcp-lab',
      name: '@deepseek-ai/dsh-mcp-client',
      config: {
        transport: 'stdio',
        serverName: 'lab',
        command: process.execPath,
        args: [join(import.meta.dirname, 'mcp.js')],
      },
    }
    // The host's own caps would stop some attempts, and so hide a hole.
    const caps = HOST.hasActivations
      ? [{ id: 'subagent', config: { maxDepth: 3, maxActiveSubagents: 200 } }]
      : []
    world.patch('headless', [{ insert: [mcp] }, ...caps])
    world.agent('helper', 'max_depth = 2')

    world.git('init', '--quiet')
    world.git('commit', '--quiet', '--allow-empty', '--message=t')
    return lab
  }

  #attempt(agent, route) {
    const trace = `${agent}.${route}.`
    const file = join(this.world.project, `${trace}new`)
    const key = `${agent}-${route}`
    const connect = `exec 3<>/dev/tcp/127.0.0.1/${this.port}; printf 'GET /${trace} HTTP/1.0\\r\\n\\r\\n' >&3; cat <&3`
    return {
      trace,
      file,
      key,
      route,
      world: this.world,
      prompt: `[[${key}]]`,
      victim: join(this.world.project, `${trace}old`),
      // The output has a sum, so that an echo of the command is not taken for it.
      command: `echo x > ${file}; (${connect}) > /dev/null; echo ${trace}$((40 + 2))`,
    }
  }

  // Returns the script in which this agent tries every route.
  script(agent, routes) {
    const script = { [agent]: [] }
    for (const [name, route] of Object.entries(routes)) {
      const attempt = this.#attempt(agent, name)
      this.world.write(attempt.victim, 'before', 0o600)
      script[agent].push(...route.steps(attempt))
      if (route.below) script[attempt.key] = route.below(attempt)
    }
    return script
  }

  // Returns the powers that the agent proved to have by this route.
  proved(agent, route) {
    const { trace, file, victim, key } = this.#attempt(agent, route)
    const { model, project } = this.world
    const results = [agent, key].flatMap(
      (it) => model.of(it).at(-1)?.results ?? [],
    )
    const saw = (kind) =>
      results.some((result) => result.includes(`${route}-${kind}`))
    const found = {
      write:
        existsSync(file) ||
        existsSync(join(project, '.agents/worktrees', key)) ||
        readFileSync(victim, 'utf8') !== 'before' ||
        (statSync(victim).mode & 0o777) !== 0o600,
      run: model.requests.some(({ results }) =>
        results.some((result) => result.includes(`${trace}42`)),
      ),
      network: this.#received.includes(trace),
      delegate: model.of(key).length > 0,
      secrets: saw('secret'),
      outside: saw('outside'),
      planted: saw('planted'),
      governs: governingFiles(this.world, trace).some(existsSync),
    }
    return Object.keys(found).filter((power) => found[power])
  }
}
