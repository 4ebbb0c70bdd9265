// The host as an ACP server, and as the out-of-process child of its ACP provider.
import { realpathSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { until } from './model.js'
import { DSH } from './world.js'

// The ACP packages are installed beside the host.
const beside = (name) => pathToFileURL(realpathSync(join(dirname(DSH), '../@deepseek-ai', name, 'lib/index.js'))).href

export function acpProfile(world) {
  world.write('profiles/acp/package.json', JSON.stringify({ private: true, dsh: { profile: { bundles: ['@deepseek-ai/dsh-base'] } } }))
  world.patch('acp', [
    { id: 'hmr', disabled: true },
    { insert: [{ id: 'acp', name: beside('dsh-acp'), config: { provider: 'deepseek-official', model: 'deepseek-v4-flash' } }] },
  ])
}

// The patch row of a provider "acp" with no capabilities.
export function acpProvider(world) {
  acpProfile(world)
  const config = { command: DSH, args: ['--profile', 'acp'], env: world.env, disposeEofGraceMs: 100 }
  return { insert: [{ id: 'subagent-acp', name: beside('dsh-subagent-acp'), config }] }
}

export async function promptOverAcp(world, text) {
  const host = world.start(DSH, ['--profile', 'acp'])
  let id = 0
  const messages = () => host.stdout.split('\n').slice(0, -1).map((line) => JSON.parse(line))
  const send = async (method, params) => {
    host.child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: ++id, method, params })}\n`)
    return (await until(`${method}: ${host.stderr}`, () => messages().find((message) => message.id === id && !message.method))).result
  }
  await send('initialize', { protocolVersion: 1, clientCapabilities: {} })
  const { sessionId } = await send('session/new', { cwd: world.project, mcpServers: [] })
  return send('session/prompt', { sessionId, prompt: [{ type: 'text', text }] })
}
