// Settings, definitions and approvals reach a host that is already running.
import assert from 'node:assert/strict'
import { appendFileSync, copyFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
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

test('approvals are enforced by exact bytes, in the middle of a session', async (t) => {
  const world = await World.create(t, 'web')
  world.agent('reviewer', 'persona = "The user version."')
  const file = world.projectAgent(
    'reviewer',
    'persona = "The approved version."',
  )
  await world.cli('trust', 'approve', '--all', '--yes')
  const web = await world.web()
  const session = await web.session()
  const personaOfCall = async (key) => {
    await web.say(session, delegate('reviewer', key))
    const [child] = world.model.of(key)
    return /The \w+ version/.exec(child.system)[0]
  }
  assert.equal(await personaOfCall('a'), 'The approved version')

  appendFileSync(file, '# a change\n')
  world.projectAgent('added')
  world.agent('other')
  const refused = await web.say(session, delegate('reviewer', 'b'))
  assert.match(refused.result, /changed since its approval/)
  assert.deepEqual(refused.agents(), ['other'])
  assert.equal(world.model.of('b').length, 0)
  assert.ok(
    web
      .problems()
      .some((line) => line.includes(file) && line.includes('is withheld')),
  )

  rmSync(join(world.home, 'agents/other.toml'))
  await world.cli('trust', 'revoke', 'reviewer')
  assert.equal(await personaOfCall('c'), 'The user version')
  await world.cli('trust', 'approve', 'added', '--yes')
  assert.deepEqual((await web.say(session)).agents(), ['added', 'reviewer'])
  const other = world.newProject('other')
  copyFileSync(
    join(world.project, '.dsh/agents/added.toml'),
    world.projectAgent('added', '', other),
  )
  assert.deepEqual(
    (await web.say(await web.session({ cwd: other }))).agents(),
    ['reviewer'],
  )

  // The approval is revoked between the request that offered the agent and the
  // call.
  const { result } = await web.say(session, async () => {
    await world.cli('trust', 'revoke', 'added')
    return delegate('added', 'x')
  })
  assert.match(result, /unknown subagent "added"/)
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
