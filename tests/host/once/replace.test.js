// `install --replace` takes the other plugin's place, and keeps its settings.
import assert from 'node:assert/strict'
import { chmodSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { OTHER, dshPlugin, installOther } from '../support/packages.js'
import { BINARY, World } from '../support/world.js'

test("the other plugin's profile works as it is, and --replace keeps its settings", async (t) => {
  const world = await World.create(t)
  await installOther(world, 'headless')
  world.agent('careful', 'read_only = true')
  world.projectAgent('theirs')
  world.patch(
    'headless',
    `# mine\n- id: dsh-agents-toml\n  name: '${OTHER}'\n  config:\n    trustProjectAgents: true # on purpose\n`,
  )
  await world.cli('set', 'toolName', 'crew')
  assert.match(
    (await world.cli('list')).stderr,
    /does not enforce read_only, approvals/,
  )
  assert.deepEqual(await world.findingCodes(), [
    'other-plugin',
    'trust-all-projects',
    'not-enforced',
  ])
  const refused = await world.run(BINARY, ['install'])
  assert.equal(refused.code, 2)
  assert.match(refused.stderr, /install --replace/)

  await world.cli('install', '--replace')
  assert.equal(
    world.read('profiles/headless/cordis.patch.yml'),
    '# mine\n- id: dsh-agents-toml\n  config:\n    trustProjectAgents: true # on purpose\n    toolName: crew\n',
  )
  assert.ok(!world.read('profiles/headless/package.json').includes(OTHER))
  await dshPlugin(world, 'headless', 'install', '--frozen-lockfile')
  assert.match((await world.run(BINARY, ['undo'])).stderr, /is not undone/)
  await world.headless({})
  assert.deepEqual(world.model.of('main')[0].agents('crew'), [
    'careful',
    'theirs',
  ])
})

test('a --replace that fails at any step leaves the other plugin booting with its settings', async (t) => {
  const world = await World.create(t)
  await installOther(world, 'headless', { toolName: 'bundled' })
  for (const name of ['cordis.patch.yml', 'package.json']) {
    const file = join(world.home, 'profiles/headless', name)
    chmodSync(file, 0o444)
    assert.equal((await world.run(BINARY, ['install', '--replace'])).code, 2)
    assert.deepEqual(await world.findingCodes(), ['other-plugin'])
    assert.equal(
      (await world.json('settings')).settings.toolName.value,
      'bundled',
    )
    await world.headless({})
    chmodSync(file, 0o644)
  }
})

test('--replace keeps settings from the old bundle and the home patch, and changes no other profile', async (t) => {
  const world = await World.create(t, 'web')
  const value = async (profile, key) =>
    (await world.json('settings', '-p', profile)).settings[key].value
  await installOther(world, 'headless', { toolName: 'bundled' })
  await world.cli('install', '--replace', '-p', 'headless')
  assert.equal(await value('headless', 'toolName'), 'bundled')

  await world.cli('uninstall', '-p', 'headless')
  await installOther(world, 'headless')
  world.write(
    'cordis.patch.yml',
    JSON.stringify([
      {
        id: 'dsh-agents-toml',
        name: OTHER,
        config: { trustProjectAgents: true },
      },
    ]),
  )
  await world.cli('install', '--replace', '-p', 'headless')
  assert.equal(await value('headless', 'trustProjectAgents'), true)
  assert.equal(await value('headless', 'toolName'), 'subagent_custom')
  assert.equal(await value('web', 'trustProjectAgents'), false)
})
