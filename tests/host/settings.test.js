// Settings, definitions and approvals reach a host that is already running.
import assert from 'node:assert/strict'
import { rmSync } from 'node:fs'
import { test } from 'node:test'
import { delegate, until } from './support/model.js'
import { World } from './support/world.js'

test('the four settings take effect in a running session', async (t) => {
  const world = await World.create(t, 'web')
  world.agent('mine')
  world.agent('broken', 'x = 1')
  world.projectAgent('theirs')
  const web = await world.web()
  const session = await web.session()
  const hostTools = (request) =>
    request.tools.filter((name) => !['subagent_custom', 'crew'].includes(name))
  const first = await web.say(session)
  assert.deepEqual(first.agents(), ['mine'])

  await world.cli('set', 'trustProjectAgents', 'true')
  await web.sayUntil(
    session,
    'trust',
    (request) => request.agents()?.join() === 'mine,theirs',
  )
  await world.cli('set', 'reportFailuresToModel', 'false')
  await web.sayUntil(
    session,
    'no failures',
    (request) =>
      request.tool() && !request.tool().description.includes('broken'),
  )
  await world.cli('set', 'toolName', 'crew')
  const renamed = await web.sayUntil(session, 'the new name', (request) =>
    request.tool('crew'),
  )
  assert.equal(renamed.tools.length, first.tools.length)
  assert.deepEqual(hostTools(renamed), hostTools(first))
  assert.deepEqual(renamed.tool('crew'), (await world.json('tool')).tool)

  await world.cli('set', 'watchDefinitions', 'false')
  // The host takes a moment to see the setting, so agents are added until one
  // of them no longer appears.
  let attempt = 0
  const late = await until('the list to freeze', async () => {
    attempt += 1
    const name = `late-${attempt}`
    world.agent(name)
    const offered = (await web.say(session)).agents('crew')
    const isFrozen = offered !== undefined && !offered.includes(name)
    return isFrozen ? name : undefined
  })
  world.agent('mine', 'persona = "Reread."')
  const frozen = await web.say(session, delegate('mine', 'child', 'crew'))
  assert.ok(!frozen.agents('crew').includes(late))
  assert.match(world.model.of('child')[0].system, /Reread\./)
  assert.ok(
    (await web.say(await web.session())).agents('crew').includes(late),
    'a new session reads the files',
  )

  await world.cli('unset', 'watchDefinitions')
  await web.sayUntil(session, 'the list to thaw', (request) =>
    request.agents('crew')?.includes(late),
  )
  assert.equal(
    web.problems().filter((line) => line.includes('broken.toml')).length,
    1,
  )
})

test('the list follows the files from none to some and back, for each project', async (t) => {
  const world = await World.create(t, 'web')
  await world.cli('set', 'trustProjectAgents', 'true')
  const web = await world.web()
  const other = world.newProject('other')
  const here = await web.session()
  const there = await web.session({ cwd: other })
  assert.equal((await web.say(here)).tool(), undefined)

  const file = world.projectAgent('near')
  world.projectAgent('far', '', other)
  const offered = await web.say(here)
  assert.deepEqual(offered.agents(), ['near'])
  assert.deepEqual((await web.say(there)).agents(), ['far'])
  assert.equal(
    JSON.stringify((await web.say(here)).definitions),
    JSON.stringify(offered.definitions),
  )
  rmSync(file)
  assert.equal((await web.say(here)).tool(), undefined)
  world.agent('again')
  assert.deepEqual((await web.say(here)).agents(), ['again'])
})

test('a toolName that clashes neither replaces the tool nor stops the boot', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('a')
  const registerLate = `async (ctx) => {
    await new Promise((resolve) => setTimeout(resolve, 200))
    ctx.tools.register({ name: 'weather', description: 'Sunny.', parameters: { type: 'object' }, output: { schema: { type: 'string' }, render: () => [] }, execute: async () => '' })
  }`
  for (const toolName of ['bash', 'run_code', 'weather']) {
    world.patch('headless', [
      { id: 'dsh-agents-toml', config: { toolName } },
      world.probe('weather', registerLate, ['tools']),
    ])
    const run = await world.headless({})
    const [request] = world.model.of('main')
    assert.equal(request.tool('weather').description, 'Sunny.')
    assert.ok(request.tool('bash').parameters.properties.command)
    assert.deepEqual(request.tool(), (await world.json('tool')).tool)
    const problems = run.problems()
    assert.equal(problems.length, 1, problems.join('\n'))
    assert.ok(
      problems[0].includes(`"${toolName}" is the name of a host tool`),
      problems[0],
    )
    assert.ok(
      (await world.json('doctor')).findings.some(
        ({ code }) => code === 'tool-name-clash',
      ),
    )
  }
})

test('mistyped settings count as their defaults, at one line each', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('a')
  world.projectAgent('theirs')
  const cases = [
    {
      config: {
        trustProjectAgents: 'true',
        toolName: 7,
        watchDefinitions: 'no',
        userAgentsDir: 'here',
      },
      lines: 4,
    },
    { config: 'text', lines: 1 },
    { config: null, lines: 0 },
  ]
  for (const { config, lines } of cases) {
    world.patch('headless', [{ id: 'dsh-agents-toml', config }])
    const run = await world.headless({ main: [delegate('a', 'child')] })
    assert.deepEqual(world.model.of('main')[0].agents(), ['a'])
    assert.equal(world.model.of('main')[1].result, 'done')
    assert.equal(
      run.problems().filter((line) => line.includes('cordis.patch.yml')).length,
      lines,
    )
  }
})
