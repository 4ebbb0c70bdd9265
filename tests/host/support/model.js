// A scripted model on loopback. A prompt that holds [[key]] selects the steps under that key.
import { createServer } from 'node:http'

export const call = (name, args) => ({ calls: [{ name, args }] })
export const together = (...steps) => ({ calls: steps.flatMap((step) => step.calls) })
export const delegate = (agent, key, tool = 'subagent_custom') => call(tool, { agent_type: agent, description: 'a task', prompt: `[[${key}]]` })
export const program = (code) => call('run_code', { code, description: 'a program' })
export const never = () => new Promise(() => {})

export async function until(what, check) {
  const deadline = Date.now() + 60_000
  for (;;) {
    const found = await check()
    if (found) return found
    if (Date.now() > deadline) throw new Error(`timed out waiting for ${what}`)
    await new Promise((resolve) => setTimeout(resolve, 25))
  }
}

const textOf = ({ content }) => (Array.isArray(content) ? content.map((part) => part.text ?? '').join('') : (content ?? ''))

class Request {
  closed = false

  constructor(body, session) {
    Object.assign(this, { body, session, raw: JSON.stringify(body) })
    const said = (role) => body.messages.filter((message) => message.role === role).map(textOf)
    this.system = said('system').join('\n')
    this.user = said('user').join('\n')
    this.results = said('tool')
    this.result = this.results.at(-1)
    this.key = [...this.user.matchAll(/\[\[([\w-]+)\]\]/g)].at(-1)?.[1]
    this.tools = (body.tools ?? []).map((tool) => tool.function.name)
  }

  tool(name = 'subagent_custom') {
    return this.body.tools?.find((tool) => tool.function.name === name)?.function
  }

  agents(name) {
    return this.tool(name)?.parameters.properties.agent_type.enum
  }
}

export class Model {
  script = {}
  requests = []
  #calls = 0
  #server = createServer((request, response) => this.#answer(request, response))

  async listen() {
    await new Promise((resolve) => this.#server.listen(0, '127.0.0.1', resolve))
    this.url = `http://127.0.0.1:${this.#server.address().port}`
  }

  close() {
    this.#server.closeAllConnections()
    this.#server.close()
  }

  of(key) {
    return this.requests.filter((request) => request.key === key)
  }

  wait(key, count = 1) {
    return until(`request ${count} of [[${key}]]`, () => this.of(key)[count - 1])
  }

  async #answer(incoming, response) {
    const body = JSON.parse(Buffer.concat(await incoming.toArray()))
    const request = new Request(body, incoming.headers['x-deepseek-harness-session-id'])
    response.on('close', () => (request.closed = true))
    let step = 'A title'
    if (body.max_tokens !== 64 || body.tools) {
      const index = this.of(request.key).filter((earlier) => earlier.session === request.session).length
      this.requests.push(request)
      step = this.script[request.key]?.[index] ?? 'done'
    }
    if (typeof step === 'function') step = (await step(request)) ?? 'done'
    const { text, calls, finish, status, thought } = typeof step === 'string' ? { text: step } : step
    if (status) return response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify({ error: { message: text } }))

    const toolCalls = calls?.map(({ name, args }, index) => ({
      index,
      id: `call_${this.#calls++}`,
      type: 'function',
      function: { name, arguments: typeof args === 'string' ? args : JSON.stringify(args) },
    }))
    const chunks = [
      { choices: [{ index: 0, delta: { role: 'assistant', reasoning_content: thought, content: text, tool_calls: toolCalls } }] },
      { choices: [{ index: 0, delta: {}, finish_reason: finish ?? (calls ? 'tool_calls' : 'stop') }], usage: { prompt_tokens: 100, completion_tokens: 7 } },
    ]
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    response.end(`${chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join('')}data: [DONE]\n\n`)
  }
}
