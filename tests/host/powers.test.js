// A power that is shown as "no" cannot be had by any known route.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { HOST } from './support/hosts.js'
import { delegate, program } from './support/model.js'
import { assertPowersHold } from './support/powers.js'
import { CODE_MODE_ROUTES, Lab, MCP_TOOL, ROUTES } from './support/routes.js'
import { World } from './support/world.js'

const CASES = [
  'read_only = true',
  'read_only = true\ntools.allow = ["read", "workflow"]',
  'read_only = true\ntools.deny = ["pwsh"]',
  'tools.allow = ["read", "workflow", "subagent_custom"]',
  'tools.allow = ["terminal_open", "terminal_send"]',
  'tools.write_paths = ["docs"]',
  'tools = { commands = [], write_paths = [], agents = [] }',
  'tools = { allow = ["*"], deny = ["b*", "mcp__*", "w*"] }',
  'network = false',
]

async function assertHoldIn(t, routes, startOf, options) {
  const lab = await Lab.create(t, await World.create(t, 'headless'))
  await assertPowersHold(lab, {
    routes,
    cases: CASES,
    seed: 1,
    startOf,
    options,
  })
}

test('no route gives a power that is shown as "no"', (t) =>
  assertHoldIn(t, ROUTES, (name) => delegate(name, name)))

test('nor does a program in Code Mode', (t) => {
  // The key is split in two, so that it appears whole only in the prompt.
  const start = (name) =>
    program(
      `return await tools.subagent_custom({ agent_type: "${name}", description: "d", prompt: "[[" + "${name}]]" })`,
    )
  return assertHoldIn(t, CODE_MODE_ROUTES, start, {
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
  assert.deepEqual(toolsOf('windows'), [
    'bash',
    'job_kill',
    'job_list',
    'job_output',
  ])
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
