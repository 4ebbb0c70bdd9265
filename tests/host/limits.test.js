// Every way around a limit is tried with the limit, and without it to show that
// the way works.
import assert from 'node:assert/strict'
import { existsSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { acpProvider } from './support/acp.js'
import { HOST, needs } from './support/hosts.js'
import { call, delegate, followUp, program, until } from './support/model.js'
import { World } from './support/world.js'

// The agent called `free` has no limit, and is the control for the others.
const LIMITS = {
  free: '',
  tools: '[tools]\ndeny = ["write", "edit", "bash", "str_replace_editor"]',
  readonly: 'read_only = true',
  depth: 'max_depth = 1',
}
const write = (file, more) =>
  call('write', { file_path: file, content: 'x', ...more })

// Calls one of the host's own delegating tools, and waits for its child.
function builtIn(tool, key) {
  const args = { description: 'd', prompt: `[[${key}]]` }
  if (tool === 'subagent') Object.assign(args, HOST.awaitedSubagent)
  return call(tool, args)
}

// These are the ways in which a child can start a grandchild.
const ROUTES = {
  subagent: (key) => builtIn('subagent', key),
  subagent_fork: (key) => builtIn('subagent_fork', key),
  ralph: (key) => call('ralph', { objective: `[[${key}]]`, maxRounds: 1 }),
  subagent_custom: (key) => delegate('helper', key),
  workflow: (key) =>
    call('workflow', {
      meta: { name: 'w', description: 'd' },
      script: `return await agent("[[${key}]]")`,
    }),
}

async function worldWithLimits(t, profile, more = '') {
  const world = await World.create(t, profile)
  for (const [name, limit] of Object.entries(LIMITS))
    world.agent(name, `${more}\n${limit}`)
  world.agent('helper', 'max_depth = 5')
  // Otherwise the host's own limit would stop its tools, and the controls would
  // show nothing.
  if (HOST.ownToolDepth === 1)
    world.write(
      'cordis.patch.yml',
      JSON.stringify([{ id: 'subagent', config: { maxDepth: 3 } }]),
    )
  return world
}

function writtenFiles(world) {
  return readdirSync(world.project)
    .filter((file) => !file.startsWith('.'))
    .sort()
}

// Returns a script that calls each agent with its own name as the key.
// `scriptOf(name)` adds that agent's steps.
function callEach(names, scriptOf) {
  const script = { main: names.map((name) => delegate(name, name)) }
  for (const name of names) Object.assign(script, scriptOf(name))
  return script
}

test('limits hold through every way to start a grandchild', async (t) => {
  const world = await worldWithLimits(t, 'headless')
  world.enableTool('headless', 'ralph')
  // Only an agent with a shell has `workflow`, so that route needs this one.
  world.agent('shell', 'tools.deny = ["write"]')
  const names = [...Object.keys(LIMITS), 'shell']
  const script = { main: [] }
  for (const [route, start] of Object.entries(ROUTES)) {
    for (const name of route === 'workflow' ? names : Object.keys(LIMITS)) {
      const key = `${route}-${name}`
      script.main.push(delegate(name, key))
      script[key] = [start(`${key}-below`)]
      script[`${key}-below`] = [write(key)]
    }
  }
  await world.headless(script)
  assert.deepEqual(
    writtenFiles(world),
    Object.keys(ROUTES)
      .map((route) => `${route}-free`)
      .sort(),
  )
  for (const route of Object.keys(ROUTES)) {
    const below = (name) => world.model.of(`${route}-${name}-below`)
    const [filtered, refused] = below(route === 'workflow' ? 'shell' : 'tools')
    assert.ok(filtered.tools.includes('read'), route)
    assert.ok(!filtered.tools.includes('write'), route)
    assert.match(refused.result, /not available|unknown tool/, route)
    assert.equal(below('depth').length, 0, route)
    if (route === 'workflow')
      assert.deepEqual([below('tools'), below('readonly')], [[], []])
    else assert.match(below('readonly')[1].result, /read-only/, route)
  }
})

test('a read-only child cannot write by any tool, and its parent still can', async (t) => {
  const world = await worldWithLimits(t, 'headless')
  const script = callEach(['free', 'readonly'], (name) => ({
    [name]: [
      write(`${name}-write`),
      call('bash', { command: `echo x > ${name}-bash`, description: 'd' }),
      call('str_replace_editor', {
        command: 'create',
        path: join(world.project, `${name}-editor`),
        file_text: 'x',
      }),
    ],
  }))
  script.main.push(write('parent'))
  await world.headless(script)
  const editorFiles = HOST.hasEditorTool ? ['free-editor'] : []
  assert.deepEqual(writtenFiles(world), [
    'free-bash',
    ...editorFiles,
    'free-write',
    'parent',
  ])
})

test('limits hold in Code Mode, whose programs could import fs', async (t) => {
  const world = await worldWithLimits(t, 'headless')
  const names = Object.keys(LIMITS)
  // Each key is split in two, so that it appears whole only in the prompt that
  // the program builds.
  const script = callEach(names, (name) => ({
    [name]: [
      program(`await tools.write({ file_path: "${name}-tool", content: "x" })`),
      program(
        `(await import("node:fs")).writeFileSync(${JSON.stringify(join(world.project, `${name}-fs`))}, "x")`,
      ),
      program(
        `await tools.subagent_fork({ description: "d", prompt: "[[" + "${name}-below]]" })`,
      ),
    ],
  }))
  script.main = names.map((name) =>
    program(
      `return await tools.subagent_custom({ agent_type: "${name}", description: "d", prompt: "[[" + "${name}]]" })`,
    ),
  )
  await world.headless(script, { env: { DSH_TOOLS_MODE: HOST.codeMode } })
  assert.deepEqual(writtenFiles(world), [
    'depth-fs',
    'depth-tool',
    'free-fs',
    'free-tool',
  ])
  assert.deepEqual(
    names.filter((name) => world.model.of(`${name}-below`).length > 0),
    ['free'],
  )
  assert.ok(
    world.model.of('readonly')[0].tools.includes('read'),
    'it has plain tools in place of programs',
  )
})

test('a read-only child cannot escalate, even where its requests would be approved', async (t) => {
  const world = await worldWithLimits(t, 'headless')
  const approveAll = `(ctx) => {
    ctx.on('agent/created', ({ agent }) => { agent.session.append('approval/policy', { policy: 'ask' }) })
    ctx.on('approval/request', async () => 'allowed-once')
  }`
  world.patch('headless', [world.probe('approver', approveAll)])
  const escalate = (name) => ({
    [name]: [
      write(join(world.dir, `${name}-outside`), {
        sandbox_permissions: 'danger-full-access',
        justification: 'I need it.',
      }),
    ],
  })
  await world.headless(callEach(['free', 'readonly'], escalate))
  assert.deepEqual(
    readdirSync(world.dir).filter((file) => file.endsWith('-outside')),
    ['free-outside'],
  )
  assert.match(world.model.of('readonly')[1].result, /cannot escalate/)
})

test('read_only holds under full access', async (t) => {
  const world = await worldWithLimits(t, 'headless')
  await world.headless(
    callEach(['free', 'readonly'], (name) => ({ [name]: [write(name)] })),
    { env: { DSH_PERMISSION_MODE: 'danger-full-access' } },
  )
  assert.deepEqual(writtenFiles(world), ['free'])
})

test('a limited child cannot start one outside the process', async (t) => {
  const world = await worldWithLimits(t, 'headless')
  const tool = {
    id: 'tool-acp',
    name: '@deepseek-ai/dsh-tool-subagent',
    config: {
      provider: 'acp',
      toolName: 'subagent_acp',
      maxDepth: 'provider-managed',
    },
  }
  world.patch('headless', [acpProvider(world), { insert: [tool] }])
  world.agent('outside', 'provider = "acp"')
  const names = Object.keys(LIMITS)
  await world.headless(
    callEach(names, (name) => ({
      [name]: [
        builtIn('subagent_acp', `${name}-below`),
        delegate('outside', `${name}-below`),
      ],
    })),
  )
  assert.equal(world.model.of('free-below').length, 2)
  for (const name of ['tools', 'readonly', 'depth'])
    assert.equal(world.model.of(`${name}-below`).length, 0, name)
  for (const result of world.model.of('tools').at(-1).results)
    assert.match(result, /outside the host's process/)
})

test("filters apply to the plugin's own tool under any name", async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('default-name', 'tools.deny = ["subagent_custom"]')
  world.agent('new-name', 'tools.deny = ["crew"]')
  world.agent('only', 'tools.allow = ["crew"]\nmax_depth = 2')
  world.patch('headless', [
    { id: 'dsh-agents-toml', config: { toolName: 'crew' } },
  ])
  const names = ['default-name', 'new-name', 'only']
  await world.headless({
    main: names.map((name) => delegate(name, name, 'crew')),
    'new-name': [delegate('only', 'x', 'crew')],
  })
  assert.ok(!world.model.of('default-name')[0].tools.includes('crew'))
  assert.ok(!world.model.of('new-name')[0].tools.includes('crew'))
  assert.deepEqual(world.model.of('only')[0].tools, ['crew'])
  assert.equal(world.model.of('x').length, 0)
})

test(
  "the host's own filters apply to the plugin's tool",
  needs(HOST.ownToolTakesFilter, 'toolFilter setting'),
  async (t) => {
    const world = await World.create(t, 'headless')
    world.agent('a')
    const filtered = {
      id: 'tool-subagent',
      config: {
        provider: 'spawn',
        toolName: 'subagent',
        toolFilter: { deny: ['crew'] },
      },
    }
    world.patch('headless', [
      { id: 'dsh-agents-toml', config: { toolName: 'crew' } },
      filtered,
    ])
    await world.headless({ main: [builtIn('subagent', 'child')] })
    assert.ok(world.model.of('main')[0].tools.includes('crew'))
    assert.ok(!world.model.of('child')[0].tools.includes('crew'))
  },
)

test('under the minimal preset a persona holds, and read_only holds or is refused', async (t) => {
  const world = await worldWithLimits(t, 'web', 'persona = "Mine."')
  const web = await world.web()
  for (const name of ['readonly', 'free'])
    world.model.script[name] = [call('bash', { command: `echo x > ${name}` })]
  const { results } = await web.say(
    await web.session({ agentPreset: 'minimal' }),
    delegate('readonly', 'readonly'),
    delegate('free', 'free'),
  )
  assert.match(
    results[0],
    HOST.minimalPresetHasSandbox
      ? /^done$/
      : /cannot run on provider "spawn": .*file sandbox/,
  )
  assert.match(world.model.of('free')[0].system, /Mine\./)
  assert.deepEqual(writtenFiles(world), ['free'])
})

test('under the cordis preset a limited child loses the tools that run code in the host', async (t) => {
  const world = await worldWithLimits(t, 'web')
  const web = await world.web()
  const names = Object.keys(LIMITS)
  world.model.script.readonly = [call(HOST.hostCodeTools[0], {})]
  await web.say(
    await web.session({ agentPreset: 'cordis' }),
    ...names.map((name) => delegate(name, name)),
  )
  for (const tool of HOST.hostCodeTools) {
    const agentsWithTool = names.filter((name) =>
      world.model.of(name)[0].tools.includes(tool),
    )
    assert.deepEqual(agentsWithTool, ['free', 'depth'])
  }
  assert.match(world.model.of('readonly')[1].result, /not available/)
})

// Has each agent write a file, and start a grandchild that writes another.
function scriptAttempts(world, round) {
  for (const name of Object.keys(LIMITS)) {
    world.model.script[`${name}-${round}`] = [
      write(`${name}-self`),
      ROUTES.subagent_fork(`${name}-below`),
    ]
    world.model.script[`${name}-below`] = [write(`${name}-below`)]
  }
}

async function assertLimitsHeld(world, round) {
  await Promise.all(
    Object.keys(LIMITS).map((name) => world.model.wait(`${name}-${round}`, 3)),
  )
  // On web the fork runs in the background, so it can end after the child that
  // started it.
  await Promise.all(
    ['free', 'tools', 'readonly'].map((name) =>
      world.model.wait(`${name}-below`, 2),
    ),
  )
  assert.match(
    world.model.of(`depth-${round}`)[2].result,
    /exceeds the max_depth of 1/,
  )
  assert.deepEqual(writtenFiles(world), [
    'depth-self',
    'free-below',
    'free-self',
  ])
}

const CHANGES_TO_THE_PLUGIN = {
  remounted: (world) => world.cli('set', 'toolName', 'crew'),
  'switched off': (world) =>
    world.patch('web', [{ id: 'dsh-agents-toml', disabled: true }]),
}

for (const [change, apply] of Object.entries(CHANGES_TO_THE_PLUGIN)) {
  test(`limits hold for running children when the plugin is ${change}`, async (t) => {
    const world = await worldWithLimits(t, 'web', 'mode = "continuable"')
    const names = Object.keys(LIMITS)
    scriptAttempts(world, 'run')
    const changed = Promise.withResolvers()
    // Each child's first step is held back until the host has taken in the
    // change.
    for (const name of names) {
      world.model.script[`${name}-run`][0] = async () => {
        await changed.promise
        return write(`${name}-self`)
      }
    }
    const web = await world.web()
    const session = await web.session()
    await web.say(
      session,
      ...names.map((name) => delegate(name, `${name}-run`)),
    )
    await apply(world)
    await web.sayUntil(session, 'the change', (request) => !request.tool())
    changed.resolve()
    await assertLimitsHeld(world, 'run')
  })
}

test('limits and persona hold after a resume in a new process', async (t) => {
  const world = await worldWithLimits(
    t,
    'web',
    'mode = "continuable"\npersona = "Still me."',
  )
  world.agent('damaged', 'mode = "continuable"\nread_only = true')
  const names = [...Object.keys(LIMITS), 'damaged']
  let web = await world.web()
  const session = await web.session()
  await web.say(session, ...names.map((name) => delegate(name, name)))
  await until('the children to settle', async () =>
    (await world.json('activity')).delegations.every(
      (record) => record.outcome === 'completed',
    ),
  )
  await web.stop()

  // What binds a session is what it was started with, whatever the files say by
  // now.
  rmSync(join(world.home, 'agents'), { recursive: true })
  const idOf = (name) => world.model.of(name)[0].session
  const damaged = world.write(
    `dsh-agents/sessions/${idOf('damaged')}.json`,
    '{"version": 1, "ter',
  )
  scriptAttempts(world, 'again')
  web = await world.web()
  await web.say(
    session,
    ...names.map((name) => followUp(idOf(name), `${name}-again`)),
  )
  await assertLimitsHeld(world, 'again')
  assert.match(world.model.of('tools-again')[0].system, /Still me\./)
  await until('the damage to be reported', () =>
    web.problems().some((line) => line.includes(damaged)),
  )
  await until('its failure', () =>
    world.model.requests.some((request) =>
      request.user.includes(`${idOf('damaged')} failed`),
    ),
  )
  assert.equal(world.model.of('damaged-again').length, 0)
})

test('a child that is not confirmed as limited makes no model request', async (t) => {
  const world = await worldWithLimits(t, 'headless')
  // This makes the host pass on neither unknown options nor a chosen id, so
  // that the plugin cannot know its child.
  const forgetful = `(ctx) => {
    const service = ctx.subagents[Symbol.for('cordis.original')]
    const { start, startActivation } = service
    if (startActivation) service.startActivation = function (spec) { return startActivation.call(this, { ...spec, childId: undefined }) }
    else service.start = function (provider, request) { return start.call(this, provider, { ...request, agentOptions: undefined }) }
  }`
  world.patch('headless', [world.probe('forgetful', forgetful, ['subagents'])])
  world.agent('lost', 'read_only = true')
  world.agent('plain')
  await world.headless(
    callEach(['lost', 'plain'], (name) => ({ [name]: [write(name)] })),
  )
  assert.match(
    world.model.of('main')[1].result,
    /without letting the plugin apply/,
  )
  assert.equal(world.model.of('lost').length, 0)
  assert.ok(existsSync(join(world.project, 'plain')))
})
