// The host as an ACP server, and as the out-of-process child of its ACP
// provider.
import { HOST } from './hosts.js'
import { until } from './model.js'

// Writes the profile for a host that has no template for it.
export function acpProfile(world) {
  if (HOST.templates.includes('acp')) return
  world.write(
    'profiles/acp/package.json',
    JSON.stringify({
      private: true,
      dsh: { profile: { bundles: ['@deepseek-ai/dsh-base'] } },
    }),
  )
  world.patch('acp', [
    { id: 'hmr', disabled: true },
    {
      insert: [
        {
          id: 'acp',
          name: HOST.packageUrl('dsh-acp'),
          config: { provider: 'deepseek-official', model: 'deepseek-v4-flash' },
        },
      ],
    },
  ])
}

// Returns the patch row that adds a provider called "acp", which has no
// capabilities.
export function acpProvider(world) {
  acpProfile(world)
  const config = {
    command: HOST.dsh,
    args: world.bootArguments('acp'),
    env: world.env,
    disposeEofGraceMs: 100,
  }
  return {
    insert: [
      { id: 'subagent-acp', name: HOST.packageUrl('dsh-subagent-acp'), config },
    ],
  }
}

// Starts the host as an ACP server, sends it one prompt in a new session, and
// returns the result.
export async function promptOverAcp(world, text) {
  const host = world.start(HOST.dsh, world.bootArguments('acp'))
  // What follows the last line break may be half a message, so it is left out.
  const messages = () =>
    host.stdout
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line))
  let lastId = 0
  const send = async (method, params) => {
    lastId += 1
    const id = lastId
    host.child.stdin.write(
      `${JSON.stringify({ jsonrpc: '2.0', id, method, params })}\n`,
    )
    // The host numbers its own requests too, and only those have a method.
    const isResponse = (message) => message.id === id && !message.method
    const response = await until(`${method}: ${host.stderr}`, () =>
      messages().find(isResponse),
    )
    return response.result
  }
  await send('initialize', { protocolVersion: 1, clientCapabilities: {} })
  const { sessionId } = await send('session/new', {
    cwd: world.project,
    mcpServers: [],
  })
  return send('session/prompt', { sessionId, prompt: [{ type: 'text', text }] })
}
