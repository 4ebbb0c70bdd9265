// The operator's policy binds what no definition asked for.
import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { HOST, needs } from './support/hosts.js'
import { call, delegate, followUp, until } from './support/model.js'
import { World } from './support/world.js'

const POLICY = 'dsh-agents-policy.toml'
const touch = (file) =>
  call('bash', { command: `touch ${file}`, description: 'd' })
const resultsOf = (world, key) => world.model.of(key).at(-1).results
const made = (world, files) =>
  files.filter((file) => existsSync(join(world.project, file)))

test('a project agent and its descendants lose the shell, and a user agent keeps it', async (t) => {
  const world = await World.create(t, 'headless')
  world.write(POLICY, '[project.tools]\ndeny = ["bash"]')
  world.agent('mine')
  world.projectAgent(
    'theirs',
    'max_depth = 2\ntools.allow = ["bash", "subagent_custom"]',
  )
  await world.cli('trust', 'approve', '--all', '--yes')
  await world.headless({
    main: [delegate('mine', 'control'), delegate('theirs', 'theirs')],
    control: [touch('a')],
    theirs: [touch('b'), delegate('mine', 'below')],
    below: [touch('c')],
  })
  assert.equal(world.model.of('below').length, 2)
  assert.deepEqual(made(world, ['a', 'b', 'c']), ['a'])
  const receipt = await world.cli(
    'activity',
    'show',
    'last',
    '--agent',
    'theirs',
  )
  assert.match(
    receipt.stdout,
    /cannot run commands[^]*Policy .*\[project\].*tools\.deny/,
  )
})

test('its depth lowers that of a definition, and raises no default', async (t) => {
  const world = await World.create(t, 'headless')
  world.write(POLICY, '[all]\nmax_depth = 2')
  world.agent('deep', 'max_depth = 9')
  world.agent('plain')
  await world.headless({
    main: [delegate('deep', 'one'), delegate('plain', 'plain')],
    one: [delegate('deep', 'two')],
    two: [delegate('deep', 'three')],
    plain: [delegate('plain', 'below')],
  })
  assert.match(
    resultsOf(world, 'two')[0],
    /depth 3 exceeds the policy's max_depth of 2/,
  )
  assert.match(resultsOf(world, 'plain')[0], /exceeds the default of 1/)
})

test("models and providers hold for what is inherited, and for the host's own tools", async (t) => {
  const world = await World.create(t, 'headless')
  world.patch(
    'headless',
    HOST.hasActivations ? [{ id: 'subagent', config: { maxDepth: 2 } }] : [],
  )
  world.write(POLICY, '[all]\nmodels = ["small"]\nproviders = ["spawn"]')
  world.agent('listed', 'model = "small"\nmax_depth = 2')
  world.agent('heir')
  const fork = call('subagent_fork', {
    description: 'd',
    prompt: '[[fork]]',
    ...HOST.awaitedSubagent,
  })
  await world.headless({
    main: [delegate('heir', 'heir'), delegate('listed', 'listed')],
    listed: [fork, delegate('heir', 'below')],
  })
  assert.match(
    resultsOf(world, 'main')[0],
    /policy does not allow the model "deepseek.*it allows: small/,
  )
  const [forked, below] = resultsOf(world, 'listed')
  assert.match(forked, /policy does not allow the provider "fork"/)
  assert.deepEqual([below, world.model.of('heir').length], ['done', 0])
})

async function assertResumedUnderPolicy(t, fields) {
  const world = await World.create(t, 'web')
  world.agent('bg', fields)
  world.model.script = {
    first: [touch('a')],
    again: [touch('b'), call('glob', { pattern: 'a' })],
  }
  let web = await world.web()
  const session = await web.session()
  await web.say(session, delegate('bg', 'first'))
  const child = (await world.model.wait('first', 2)).session
  if (fields)
    await web.sayUntil(session, 'the notice', ({ user }) =>
      user.includes(child),
    )
  await until('its config', () =>
    existsSync(join(world.home, `dsh-agents/sessions/${child}.json`)),
  )
  await web.stop()
  world.write(
    POLICY,
    '[user.tools]\ndeny = ["bash"]\n[project.tools]\ndeny = ["glob"]',
  )
  web = await world.web()
  await web.say(session, followUp(child, 'again'))
  await world.model.wait('again', 3)
  assert.deepEqual(made(world, ['a', 'b']), ['a'])
  assert.doesNotMatch(resultsOf(world, 'again').at(-1), /^Error/)
}

test('a child that began before the policy is resumed under it', (t) =>
  assertResumedUnderPolicy(t, 'mode = "continuable"'))

test(
  'so is one that was awaited and had no limits',
  needs(HOST.hasActivations, 'follow-up to an awaited child'),
  (t) => assertResumedUnderPolicy(t, ''),
)
