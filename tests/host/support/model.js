// A scripted model on loopback. A prompt that holds [[key]] selects the steps under that key.
import { createServer } from 'node:http'
import { HOST } from './hosts.js'

export const call = (name, args) => ({ calls: [{ name, args }] })
export const together = (...steps) => ({ calls: steps.flatMap((step) => step.calls) })
export const delegate = (agent, key, tool = 'subagent_custom') => call(tool, { agent_type: agent, description: 'a task', prompt: `[[${key}]]` })
export const program = (code) => call('run_code', { code, description: 'a program' })
export const followUp = (child, key) => call('send_message', { [HOST.childIdArgument]: child, message: `[[${key}]]` })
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

class Request {
  closed = false

  constructor({ dsh_session_log: _log, ...body }, session) {
    const { system, user, results, tools, effort } = HOST.wire.read(body)
    // The session's log is left out, as it is no part of what the model reads.
    Object.assign(this, { body, session, results, effort, definitions: tools, raw: JSON.stringify(body) })
    this.system = system.join('\n')
    this.user = user.join('\n')
    this.result = results.at(-1)
    this.key = [...this.user.matchAll(/\[\[([\w-]+)\]\]/g)].at(-1)?.[1]
    this.tools = tools.map((tool) => tool.name)
    this.asksForTitle = tools.length === 0 && this.system.includes('concise title')
  }

  tool(name = 'subagent_custom') {
    return this.definitions.find((tool) => tool.name === name)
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
    if (!request.asksForTitle) {
      const index = this.of(request.key).filter((earlier) => earlier.session === request.session).length
      this.requests.push(request)
      step = this.script[request.key]?.[index] ?? 'done'
    }
    if (typeof step === 'function') step = (await step(request)) ?? 'done'
    const { text, calls, cutOff, status, thought, usage = { input: 100, output: 7 } } = typeof step === 'string' ? { text: step } : step
    if (status) return response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify({ error: { message: text } }))

    const sent = calls?.map(({ name, args }) => ({ id: `call_${this.#calls++}`, name, args: typeof args === 'string' ? args : JSON.stringify(args) }))
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    response.end(HOST.wire.write({ thought, text, calls: sent, cutOff, usage }))
  }
}
