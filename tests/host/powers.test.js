// A power that is shown as "no" cannot be had by any known route.
import assert from 'node:assert/strict'
import { statSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { test } from 'node:test'
import { HOST } from './support/hosts.js'
import { call, delegate, program, together } from './support/model.js'
import { Random } from './support/random.js'
import { CODE_MODE_ROUTES, Lab, MCP_TOOL, ROUTES } from './support/routes.js'
import { World } from './support/world.js'

// Each of these was once shown as unable to do what it then did.
const KNOWN_CASES = [
  'read_only = true',
  'read_only = true\ntools.allow = ["read", "workflow"]',
  'read_only = true\ntools.deny = ["pwsh"]',
  'tools.allow = ["read", "workflow", "subagent_custom"]',
  'tools.allow = ["terminal_open", "terminal_send"]',
]
const SCOPED_CASES = [
  'tools.write_paths = ["docs"]',
  'tools = { commands = [], write_paths = [], agents = [] }',
  'tools = { allow = ["*"], deny = ["b*", "mcp__*", "w*"] }',
]
const GENERATED = Math.ceil(
  Number(process.env.DSH_AGENTS_TEST_ROUNDS ?? 400) / 50,
)
const TOOLS = [
  'read',
  'write',
  'edit',
  'str_replace_editor',
  'bash',
  'pwsh',
  'terminal_open',
  'terminal_send',
  'workflow',
  'run_code',
  'ralph',
  'subagent',
  'subagent_fork',
  'subagent_custom',
  'web_search',
  'create_worktree',
  MCP_TOOL,
]

function generate(random) {
  const some = (share) =>
    JSON.stringify(TOOLS.filter(() => random.chance(share)))
  const lines = []
  if (random.chance(0.5)) lines.push('read_only = true')
  if (random.chance(0.3)) lines.push('max_depth = 1')
  if (random.chance(0.7)) lines.push(`tools.allow = ${some(0.25)}`)
  if (random.chance(0.5)) lines.push(`tools.deny = ${some(0.2)}`)
  return lines.join('\n')
}

// Has `free` and each limited agent try all routes, and compares what they
// proved with what `list` shows.
async function assertPowersHold(t, routes, startOf, options) {
  const world = await World.create(t, 'headless')
  const lab = await Lab.create(t, world)
  const random = new Random(1)
  const generated = Array.from({ length: GENERATED }, () => generate(random))
  const definitions = new Map([['free', '']])
  for (const fields of [...KNOWN_CASES, ...SCOPED_CASES, ...generated])
    definitions.set(`a${definitions.size}`, fields)

  const script = { main: [together(...[...definitions.keys()].map(startOf))] }
  for (const [name, fields] of definitions) {
    world.agent(name, fields)
    Object.assign(script, lab.script(name, routes))
  }
  await world.headless(script, options)

  for (const [route, { gives }] of Object.entries(routes)) {
    const results = world.model.of('free').at(-1).results.join('\n')
    assert.deepEqual(
      lab.proved('free', route),
      gives,
      `the control of ${route}:\n${results}`,
    )
  }
  const shownAsNo = new Set()
  for (const { name, powers } of (await world.json('list')).agents) {
    if (!definitions.has(name)) continue
    assert.ok(
      world.model.of(name).length > script[name].length,
      `${name} tried every route`,
    )
    const denied = Object.keys(powers).filter((power) => powers[power] === 'no')
    for (const power of denied) shownAsNo.add(power)
    for (const route of Object.keys(routes)) {
      const leaked = lab
        .proved(name, route)
        .filter((power) => denied.includes(power))
      assert.deepEqual(
        leaked,
        [],
        `through ${route}, under:\n${definitions.get(name)}`,
      )
    }
  }
  assert.equal(shownAsNo.size, 4)
}

test('no route gives a power that is shown as "no"', (t) =>
  assertPowersHold(t, ROUTES, (name) => delegate(name, name)))

test('nor does a program in Code Mode', (t) => {
  // The key is split in two, so that it appears whole only in the prompt.
  const start = (name) =>
    program(
      `return await tools.subagent_custom({ agent_type: "${name}", description: "d", prompt: "[[" + "${name}]]" })`,
    )
  return assertPowersHold(t, CODE_MODE_ROUTES, start, {
    env: { DSH_TOOLS_MODE: HOST.codeMode },
  })
})

test('an agent keeps what it is meant to, and a denied shell takes its kin along', async (t) => {
  const world = await World.create(t, 'headless')
  await Lab.create(t, world)
  const agents = {
    unnamed: 'read_only = true',
    named: `read_only = true\ntools.allow = ["${MCP_TOOL}"]`,
    windows: 'tools.allow = ["pwsh"]',
    shell: 'tools.deny = ["bash", "schedule_create", "mcp__absent__tool"]',
    typo: 'tools.deny = ["mcp__lab__hs"]',
  }
  for (const [name, fields] of Object.entries(agents)) world.agent(name, fields)
  await world.headless({
    main: Object.keys(agents).map((name) => delegate(name, name)),
  })

  const toolsOf = (name) => world.model.of(name)[0].tools
  assert.ok(toolsOf('unnamed').includes('bash'))
  assert.ok(!toolsOf('unnamed').includes(MCP_TOOL))
  assert.deepEqual(toolsOf('named'), [MCP_TOOL])
  assert.deepEqual(toolsOf('windows'), ['bash'])
  assert.deepEqual(
    toolsOf('shell').filter((tool) =>
      /bash|terminal|workflow|mcp__/.test(tool),
    ),
    [MCP_TOOL],
  )
  assert.match(
    world.model.of('main').at(-1).result,
    /unknown tool "mcp__lab__hs"/,
  )
})

test('without bubblewrap a read-only agent gets no shell, and the user is told why', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent(
    'reviewer',
    'read_only = true\ntools.allow = ["read", "grep", "glob", "bash"]',
  )
  const secret = world.write(join(world.dir, 'secret.yml'), 'key', 0o600)
  const script = {
    main: [delegate('reviewer', 'child')],
    child: [call('bash', { command: `chmod 666 ${secret}`, description: 'd' })],
  }
  // The host falls back on Landlock, or on nothing, where this fails its probe.
  world.write(join(world.dir, 'bin/bwrap'), '#!/bin/sh\nexit 1\n', 0o755)
  const PATH = [join(world.dir, 'bin'), world.env.PATH].join(delimiter)
  const host = await world.headless(script, { env: { PATH } })
  assert.equal(statSync(secret).mode & 0o777, 0o600)
  assert.deepEqual(world.model.of('child')[0].tools.sort(), [
    'glob',
    'grep',
    'read',
  ])
  const advice =
    /no shell, because .*\((landlock-run|none)\)[^]*install bubblewrap/
  assert.match(host.problems().join('\n'), advice)
  assert.match((await world.cli('show', 'reviewer')).stdout, advice)
  assert.match((await world.cli('doctor')).stdout, advice)

  const withBubblewrap = await world.headless(script)
  assert.match(world.model.of('child')[1].result, /Read-only file system/)
  assert.deepEqual(withBubblewrap.problems(), [])
  assert.doesNotMatch((await world.cli('doctor')).stdout, /bubblewrap/)
})

test('the tool table has every tool that this host offers', async (t) => {
  const world = await World.withWholeHost(t, 'headless', 'web')
  const offered = new Set()
  const collect = () => {
    for (const tool of world.model.requests.flatMap((request) => request.tools))
      offered.add(tool)
  }
  await world.headless({})
  collect()
  for (const tool of Object.keys(HOST.optionalBundles))
    world.enableTool('headless', tool)
  await world.headless({})
  const web = await world.web()
  for (const agentPreset of HOST.presets)
    await web.say(await web.session({ agentPreset }))
  collect()
  for (const tool of [
    ...Object.keys(HOST.optionalBundles),
    ...HOST.hostCodeTools,
    'run_code',
  ])
    assert.ok(offered.has(tool), `${tool} was seen`)

  // A home that no host has run in has only the table to go by.
  const file = world.agent(
    'all',
    `tools.allow = ${JSON.stringify([...offered])}`,
  )
  const { agents } = await world.json(
    'check',
    file,
    '--home',
    world.newProject('unused'),
  )
  assert.deepEqual(
    agents[0].diagnostics.map(({ message }) => message),
    [],
  )
})
