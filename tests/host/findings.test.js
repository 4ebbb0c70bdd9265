// What `doctor` says of a profile is set against what the host does with it.
import assert from 'node:assert/strict'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { HOST, needs } from './support/hosts.js'
import { delegate } from './support/model.js'
import { BINARY, World } from './support/world.js'

function withBundle(world, files) {
  world.addBundle('headless', 'third')
  for (const [name, text] of Object.entries(files))
    world.write(`profiles/headless/node_modules/third/${name}`, text)
}

const MANIFEST = JSON.stringify({ dsh: { bundle: { patch: 'patch.yml' } } })
const DEFECTS = {
  'an id that is inserted twice': (world) =>
    world.patch('headless', [
      world.probe('twin', '() => {}'),
      world.probe('twin', '() => {}'),
    ]),
  'a missing bundle': (world) => withBundle(world, {}),
  'a package that is no bundle': (world) =>
    withBundle(world, { 'package.json': '{}' }),
  'a bundle with a damaged manifest': (world) =>
    withBundle(world, { 'package.json': '{' }),
  'a bundle with a damaged patch': (world) =>
    withBundle(world, { 'package.json': MANIFEST, 'patch.yml': '- [' }),
  'a bundle without its patch': (world) =>
    withBundle(world, { 'package.json': MANIFEST }),
  'a plugin that is gone': (world) =>
    rmSync(join(world.home, 'dsh-agents-plugin'), { recursive: true }),
  'an empty patch': (world) => world.write('cordis.patch.yml', '# nothing\n'),
  'an empty row': (world) => world.patch('headless', '- \n'),
}

test('doctor and tool say what the host does', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('a')
  await world.headless({})
  assert.deepEqual((await world.json('doctor')).findings, [])
  const restoreHome = world.saveHome()
  for (const [defect, introduce] of Object.entries(DEFECTS)) {
    await t.test(`with ${defect}`, async () => {
      restoreHome()
      introduce(world)
      const { findings } = await world.json('doctor')
      const { offered } = await world.json('tool')
      world.model.requests = []
      const boots = (await world.startHeadless().ended).code === 0
      assert.equal(findings.length, 1, JSON.stringify(findings))
      assert.equal(
        findings[0].message.includes('will not boot'),
        !boots,
        findings[0].message,
      )
      assert.equal(offered, world.model.of('main')[0]?.tool() !== undefined)
      if (boots) await world.cli('set', 'toolName', 'crew')
    })
  }
})

test(
  'sdk-minimal offers nothing until it has the rows that install and doctor name',
  needs(HOST.python, 'SDK profile'),
  async (t) => {
    const world = await World.create(t)
    world.agent('a')
    world.agent('careful', 'read_only = true')
    const { stderr } = await world.cli('install', '-p', 'sdk-minimal')
    const [, rows] = /add the line `(.*?)`/.exec(stderr)
    await world.sdk('sdk-minimal', {})
    assert.equal(world.model.of('main')[0].tool(), undefined)
    assert.equal((await world.json('tool')).offered, false)
    const doctor = await world.run(BINARY, ['doctor'])
    assert.equal(doctor.code, 1)
    assert.ok(doctor.stdout.includes(rows), doctor.stdout)

    world.patch('sdk-minimal', `${rows}\n`)
    assert.deepEqual((await world.json('doctor')).findings, [])
    assert.equal((await world.json('tool')).offered, true)
    await world.sdk('sdk-minimal', {
      main: [delegate('a', 'child'), delegate('careful', 'x')],
      child: ['the answer'],
    })
    const { results } = world.model.of('main')[2]
    assert.equal(results[0], 'the answer')
    assert.match(
      results[1],
      HOST.minimalProfileHasSandbox ? /^done$/ : /file sandbox/,
    )
  },
)

test("the host's note has its version and its catalogue, with which check compares a definition", async (t) => {
  const world = await World.withWholeHost(t, 'headless')
  world.agent('listed', `model = "${HOST.models[0]}"\nreasoning_effort = "max"`)
  world.agent('typo', 'model = "deepsek-v4-pro"')
  world.agent('foreign', 'model = "gpt-5"')
  world.agent('route', 'llm_provider = "deepseek-oficial"')
  world.agent(
    'effort',
    'model = "deepseek-v4-pro"\nreasoning_effort = "medium"',
  )
  await world.headless({})
  const { host } = await world.json('doctor')
  assert.equal(host.dsh_version, HOST.version)
  assert.deepEqual(Object.keys(host.models['deepseek-official']), HOST.models)
  const { agents } = await world.json('check')
  const said = {}
  for (const { name, diagnostics } of agents)
    said[name] = diagnostics.map(({ code, help }) => `${code}: ${help}`).join()
  assert.equal(said.listed, '')
  assert.equal(said.typo, 'unknown-model: did you mean `deepseek-v4-pro`?')
  assert.equal(said.route, 'unknown-model: did you mean `deepseek-official`?')
  assert.match(
    said.foreign,
    /^unknown-model: the nearest that it lists are deepseek-/,
  )
  assert.equal(said.effort, 'unknown-effort: use one of off, low, high, max')
})

test('a fork under headless is warned of only where it can see nothing', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('forked', 'provider = "fork"')
  await world.headless({ main: ['the first turn'] })
  const { agents } = await world.json('check')
  assert.deepEqual(
    agents[0].diagnostics.map(({ code }) => code),
    HOST.headlessResumes ? [] : ['headless-fork'],
  )

  const [{ session }] = world.model.of('main')
  world.model.script = { again: [delegate('forked', 'child')] }
  await world.run(HOST.dsh, [
    ...world.bootArguments('headless'),
    '--session-id',
    session,
    '[[again]]',
  ])
  assert.equal(
    world.model.of('child').some(({ raw }) => raw.includes('the first turn')),
    HOST.headlessResumes,
  )
})
