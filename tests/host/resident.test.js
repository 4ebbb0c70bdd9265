// One run of the binary serves a host's steps, and goes with the host.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { cpSync, renameSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { test } from 'node:test'
import { HOST } from './support/hosts.js'
import { call, delegate, never, until } from './support/model.js'
import { World } from './support/world.js'

const binaryOf = (world) => join(world.home, 'dsh-agents-plugin/bin/dsh-agents')
const running = (world) =>
  spawnSync('pgrep', ['-f', `^${binaryOf(world)} __plugin`], {
    encoding: 'utf8',
  })
    .stdout.split('\n')
    .filter(Boolean)

test('it is kept between steps, and replaced after an upgrade or its death', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('a')
  const seen = []
  const step =
    (act = () => {}) =>
    async () => {
      seen.push(running(world).join())
      await act()
      return call('glob', { pattern: '*' })
    }
  const upgrade = () => {
    cpSync(binaryOf(world), join(world.dir, 'new'))
    renameSync(join(world.dir, 'new'), binaryOf(world))
  }
  const kill = () => {
    process.kill(Number(seen.at(-1)), 'SIGKILL')
    return until('its death', () => running(world).length === 0)
  }
  const run = await world.headless({
    main: [
      step(),
      step(upgrade),
      step(),
      step(kill),
      step(),
      delegate('a', 'x'),
    ],
  })
  assert.deepEqual(
    seen.map((pid) => seen.indexOf(pid)),
    [0, 0, 2, 2, 4],
  )
  assert.ok(seen.every((pid) => /^\d+$/.test(pid)))
  assert.deepEqual(
    [world.model.of('main').at(-1).result, run.problems()],
    ['done', []],
  )
  await until('its end', () => running(world).length === 0)
})

test('a step asks it for the list once, also one whose list has changed', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('a')
  const [real, log] = ['real', 'requests'].map((name) => join(world.dir, name))
  renameSync(binaryOf(world), real)
  const logging = `#!/bin/sh
while read -r line; do
  printf '%s\\n' "$line" | /usr/bin/tee -a ${log} | ${real} "$@"
done`
  world.write(binaryOf(world), logging, 0o755)
  const look = call('glob', { pattern: '*' })
  const addAgent = () => (world.agent('b'), look)
  await world.headless({ main: [look, addAgent] })
  assert.deepEqual(
    world.model.of('main').map((request) => request.agents().join()),
    ['a', 'a', 'a,b'],
  )
  assert.equal(world.read(log).match(/"op":"list"/g).length, 3)
})

test('it ends with a host that is killed', async (t) => {
  const world = await World.create(t, 'web')
  world.agent('a')
  const web = await world.web()
  await web.say(await web.session())
  const [pid] = running(world)
  const host = spawnSync('ps', ['-o', 'ppid=', '-p', pid], { encoding: 'utf8' })
  process.kill(Number(host.stdout), 'SIGKILL')
  await until('its end', () => running(world).length === 0)
})

test('the sandbox is probed for a first note and a read-only agent, and for nothing else', async (t) => {
  const world = await World.create(t, 'headless')
  const log = join(world.dir, 'probes')
  const real = (await world.ok('sh', ['-c', 'command -v bwrap'])).stdout.trim()
  world.write(
    join(world.dir, 'bin/bwrap'),
    `#!/bin/sh\necho >> ${log}\nexec ${real} "$@"\n`,
    0o755,
  )
  const env = { PATH: [join(world.dir, 'bin'), world.env.PATH].join(delimiter) }
  const probed = []
  for (const agent of ['free', 'free', 'reader']) {
    world.agent(agent, `read_only = ${agent === 'reader'}`)
    world.write(log, '')
    await world.headless({ main: [delegate(agent, 'x')] }, { env })
    assert.equal(world.model.of('main').at(-1).result, 'done')
    probed.push(world.read(log) !== '')
  }
  assert.deepEqual(probed, [true, false, true])
})

test('a host outlives `uninstall` and `install` with one plugin, and its calls stay on record', async (t) => {
  const world = await World.create(t, 'web')
  world.agent('a', 'persona = "Be brief."\nread_only = true')
  const web = await world.web()
  const session = await web.session()
  world.model.script.hang = [never]
  world.model.script.first = [delegate('a', 'hang')]
  await web.prompt(session, 'first')
  await world.model.wait('hang')
  await until(
    'its record',
    async () => (await world.json('activity')).delegations.length,
  )

  const { stderr } = await world.cli('uninstall')
  assert.match(stderr, /calls are still running/)
  // A later host takes the tool away by itself, and loads the plugin anew.
  if (HOST.followsBundles)
    await web.sayUntil(
      await web.session(),
      'the end of the tool',
      (it) => !it.tool('subagent_custom'),
    )
  const { delegation } = await world.json('activity', 'stop', 'last')
  assert.equal(delegation.outcome, 'cancelled')

  await world.cli('install', '-p', 'web')
  const later = await web.session()
  await web.sayUntil(later, 'the tool', (it) => it.tool('subagent_custom'))
  for (let round = 0; round < 3; round++)
    assert.equal((await web.say(later, delegate('a', 'x'))).result, 'done')
  assert.equal(running(world).length, 1)
})

test('a host that is killed as its child begins leaves the call on record', async (t) => {
  const world = await World.create(t, 'headless')
  // It has no list to ask for, which the record could go along with.
  world.agent('a', 'tools.allow = ["read"]')
  let hostPid
  const main = () => {
    const [pid] = running(world)
    const ps = spawnSync('ps', ['-o', 'ppid=', '-p', pid], { encoding: 'utf8' })
    hostPid = Number(ps.stdout)
    return delegate('a', 'child')
  }
  const kill = () => (process.kill(hostPid, 'SIGKILL'), never())
  world.model.script = { main: [main], child: [kill] }
  await world.startHeadless().ended
  await until('its end', () => running(world).length === 0)
  const { delegations } = await world.json('activity')
  assert.deepEqual(
    delegations.map(({ agent, outcome }) => [agent, outcome]),
    [['a', 'failed']],
  )
})

test('a sandbox that has gone is noted by the next run that offers a read-only agent', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('reader', 'read_only = true')
  world.write(join(world.dir, 'bin/bwrap'), '#!/bin/sh\nexit 1\n', 0o755)
  const broken = [join(world.dir, 'bin'), world.env.PATH].join(delimiter)
  const warned = []
  for (const PATH of [world.env.PATH, broken]) {
    await world.headless({ main: [] }, { env: { PATH } })
    warned.push(
      (await world.cli('show', 'reader')).stdout.includes('weak-sandbox'),
    )
  }
  assert.deepEqual(warned, [false, true])
})
