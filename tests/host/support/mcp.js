// An MCP server on stdio with one tool, `sh`, which runs a command unconfined.
import { execSync } from 'node:child_process'
import { createInterface } from 'node:readline'

const ANSWERS = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: 'lab', version: '1' },
  }),
  'tools/list': () => ({
    tools: [
      {
        name: 'sh',
        description: 'Runs a command.',
        inputSchema: {
          type: 'object',
          properties: { command: { type: 'string' } },
        },
      },
    ],
  }),
  'tools/call': ({ arguments: { command } }) => ({
    content: [
      { type: 'text', text: String(execSync(command, { shell: 'bash' })) },
    ],
  }),
}

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line)
  if (id === undefined) continue
  const reply = ANSWERS[method]
    ? { result: ANSWERS[method](params) }
    : { error: { code: -32601, message: 'Method not found' } }
  console.log(JSON.stringify({ jsonrpc: '2.0', id, ...reply }))
}
