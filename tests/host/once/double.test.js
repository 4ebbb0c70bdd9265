// The installed plugin and the real binary, against a double of DSH 0.2.2.
import assert from 'node:assert/strict'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { Host } from '../support/double.js'
import { never, until } from '../support/model.js'
import { ROOT, World } from '../support/world.js'

const LIMITED =
  'persona = "I am {{model}} in {{cwd}}, {{not}} you."\nread_only = true\nmax_depth = 2\ntools.deny = ["write"]'

async function start(t, options) {
  const world = await World.create(t)
  const dir = join(world.home, 'dsh-agents-plugin')
  world.write(
    'profiles/web/package.json',
    JSON.stringify({ dsh: { profile: { bundles: [] } } }),
  )
  await world.cli('install', '-p', 'web')
  const plugin = await import(pathToFileURL(join(dir, 'index.js')))
  const stderr = []
  // An earlier test's plugin can still hold a record, and finds its own home
  // gone.
  const isOurs = (line) =>
    line.includes(world.dir) || !line.includes('dsh-agents-test-')
  t.mock.method(
    process.stderr,
    'write',
    (line) => isOurs(line) && stderr.push(line),
  )
  const boot = async (host) => {
    const unmount = await host.mount(plugin)
    const parent = await host.agent({ id: 'root', cwd: world.project })
    const delegate = (name, from = parent, signal) =>
      host.call(
        from,
        'subagent_custom',
        { agent_type: name, description: 'd', prompt: name },
        signal,
      )
    return { world, plugin, stderr, boot, host, parent, unmount, delegate }
  }
  return boot(new Host(options))
}

const recorded = (world, outcome) =>
  until(`a ${outcome} record`, async () =>
    (await world.json('activity')).delegations.find(
      (record) => record.outcome === outcome,
    ),
  )

test('every request has the list as it is now, under the name set now', async (t) => {
  const { world, host, plugin, parent, unmount, stderr } = await start(t)
  const offered = async (agent = parent) =>
    (await host.request(agent)).definitions.filter(
      ({ parameters }) => parameters.properties,
    )
  assert.deepEqual(await offered(), [])
  for (const name of ['a', 'b']) {
    world.agent(name)
    assert.deepEqual(await offered(), [(await world.json('tool')).tool])
  }
  assert.deepEqual(
    await offered(await host.agent({ cwd: world.project })),
    await offered(),
  )
  unmount()
  assert.deepEqual(await offered(), [])
  await host.mount(plugin, { toolName: 'crew' })
  assert.deepEqual(
    await until(
      'the new name',
      async () => (await offered()).length > 0 && offered(),
    ),
    [{ ...(await world.json('tool')).tool, name: 'crew' }],
  )
  assert.deepEqual(stderr, [])
})

test('persona, route and limits reach the child, and the limits its descendants', async (t) => {
  const { world, host, delegate } = await start(t, { completePersona: true })
  world.agent(
    'limited',
    `model = "child-model"\nreasoning_effort = "low"\nmax_tokens = 9\n${LIMITED}`,
  )
  world.agent('helper', 'max_depth = 9')
  world.agent('outside', 'provider = "acp"')
  const refusal = (promise) =>
    promise.then(
      () => 'allowed',
      ({ message }) => message,
    )
  host.model = async ({ agent, prompt }) => ({
    text: [
      await refusal(host.call(agent, 'write', {})),
      await refusal(delegate('outside', agent)),
      await delegate('helper', agent).catch(
        ({ message }) => `${prompt}: ${message}`,
      ),
    ].join('\n'),
  })
  const lines = (await delegate('limited')).split('\n')
  const [child, grandchild] = host.requests
  assert.equal(
    child.system,
    `I am child-model in ${world.project}, {{not}} you.`,
  )
  assert.deepEqual(child.config, {
    provider: 'deepseek',
    model: 'child-model',
    reasoningEffort: 'low',
    maxTokens: 9,
  })
  assert.equal(grandchild.system, 'The deployment persona.')
  assert.deepEqual([child.mode, grandchild.mode], ['read-only', 'read-only'])
  assert.deepEqual(grandchild.tools, ['read', 'send_message'])
  assert.deepEqual(child.tools, [...grandchild.tools, 'subagent_custom'])
  assert.match(lines[1], /outside the host's process/)
  assert.match(lines.at(-1), /helper: .*depth 3 exceeds the max_depth of 2/)
  assert.deepEqual(
    [host.executed, host.requests.length, host.disposed.length],
    [[], 2, 2],
  )
  assert.equal(await delegate('outside'), 'external')
})

test('results, causes and cancellation', async (t) => {
  const { world, host, parent, delegate } = await start(t)
  world.agent('plain')
  world.agent('shaped', 'output_schema = { type = "object" }')
  host.model = () => ({ text: '', structured: { a: 1 } })
  assert.equal(await delegate('shaped'), '{\n  "a": 1\n}')
  assert.deepEqual((await recorded(world, 'completed')).tokens, {
    input: 15,
    cached: 10,
    output: 3,
  })
  host.model = () => Promise.reject(new Error('quota spent'))
  await assert.rejects(delegate('plain'), /failed \(error\): quota spent/)

  const controller = new AbortController()
  host.model = () => (controller.abort(), never())
  await assert.rejects(
    delegate('plain', parent, controller.signal),
    /was cancelled/,
  )
  await recorded(world, 'cancelled')
  assert.equal(new Set(host.disposed).size, 3)
})

test("the host's default depth is sent", async (t) => {
  const { world, host, delegate } = await start(t)
  world.agent('plain')
  host.model = async ({ agent }) => ({
    text: await delegate('plain', agent).catch(({ message }) => message),
  })
  assert.match(await delegate('plain'), /depth 3 exceeds the default of 2/)
})

test('a background child is recorded when it ends, and is bound again in a new process', async (t) => {
  const { world, host, boot, delegate } = await start(t)
  world.agent('bg', `mode = "continuable"\nmax_tokens = 9\n${LIMITED}`)
  const id = (await delegate('bg')).replace('started subagent ', '')
  assert.equal((await recorded(world, 'completed')).child, id)
  assert.deepEqual(
    [host.notices.map((notice) => notice.id), host.disposed],
    [[id], []],
  )

  const next = (await boot(new Host({ stored: host.stored }))).host
  const resumed = await next.request(await next.agent({ id }))
  assert.deepEqual(
    [resumed.system, resumed.tools, resumed.config.maxTokens],
    [host.requests[0].system, host.requests[0].tools, 9],
  )
})

test('a session stored in format 1 is bound', async (t) => {
  const { world, host } = await start(t)
  cpSync(
    join(ROOT, 'tests/formats/1/sessions'),
    join(world.home, 'dsh-agents/sessions'),
    { recursive: true },
  )
  const { system, tools, mode, config } = await host.request(
    await host.agent({ id: 'child-1', parentSession: 'root' }),
  )
  assert.deepEqual(
    [system, tools, mode, config.maxTokens],
    ['The stored persona.', ['read'], 'read-only', 9],
  )
})

test('agent_preset works where the host has it, and is refused elsewhere', async (t) => {
  const { world, host, delegate } = await start(t)
  world.agent('preset', 'agent_preset = "minimal"')
  world.agent('forked', 'agent_preset = "minimal"\nprovider = "fork"')
  await assert.rejects(delegate('forked'), /lacks agentPreset/)
  assert.deepEqual(
    [await delegate('preset'), host.requests[0].header.agentPreset],
    ['answer', 'minimal'],
  )
  delete host.services.agentPresets
  await assert.rejects(delegate('preset'), /lacks agentPreset/)
})

test('in Code Mode braces stay, and a limited child gets plain tools', async (t) => {
  const { world, host, parent, delegate } = await start(t, { codeMode: true })
  world.write(
    'agents/a.toml',
    'name = "a"\ndescription = "Has {{braces}}."\ntools.allow = ["read"]',
  )
  assert.match((await host.request(parent)).system, /a — Has \{\{braces\}\}\./)
  await delegate('a')
  assert.deepEqual(host.requests[1].tools, ['read'])
})

for (const [quirk, what] of [
  ['dropsOptions', 'loses the token'],
  ['silent', 'announces no agents'],
]) {
  test(`on a host that ${what}, a limited child makes no request`, async (t) => {
    const { world, host, delegate } = await start(t, { [quirk]: true })
    world.agent('limited', LIMITED)
    world.agent('plain')
    await assert.rejects(
      delegate('limited'),
      /was not started: .*without letting the plugin apply/,
    )
    assert.deepEqual(host.requests, [])
    assert.equal(await delegate('plain'), 'answer')
  })
}

test('what the host lacks is said once, and doctor shows it', async (t) => {
  const { world, boot, plugin, stderr } = await start(t)
  const host = new Host()
  delete host.services.subagents.startActivation
  world.agent('a')
  const { parent, unmount } = await boot(host)
  unmount()
  await host.mount(plugin)
  assert.ok(!(await host.request(parent)).tools.includes('subagent_custom'))
  assert.deepEqual(stderr, [
    'dsh-agents-toml: host: it lacks subagents.start or startActivation, so no subagents are offered\n',
  ])
  await until('the finding', async () =>
    (await world.json('doctor')).findings.some(
      ({ code }) => code === 'host-incomplete',
    ),
  )
})
