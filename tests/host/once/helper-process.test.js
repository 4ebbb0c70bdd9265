// One run of the binary serves a host's steps, and goes with the host.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { cpSync, renameSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { test } from 'node:test'
import { call, delegate, never, until } from '../support/model.js'
import { World } from '../support/world.js'

const binaryOf = (world) => join(world.home, 'dsh-agents-plugin/bin/dsh-agents')

test('it is kept between steps, and replaced after an upgrade or its death', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('a')
  const seen = []
  const step =
    (act = () => {}) =>
    async () => {
      seen.push(world.helperPids().join())
      await act()
      return call('glob', { pattern: '*' })
    }
  const upgrade = () => {
    cpSync(binaryOf(world), join(world.dir, 'new'))
    renameSync(join(world.dir, 'new'), binaryOf(world))
  }
  const kill = () => {
    process.kill(Number(seen.at(-1)), 'SIGKILL')
    return until('its death', () => world.helperPids().length === 0)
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
  await until('its end', () => world.helperPids().length === 0)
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
  const [pid] = world.helperPids()
  const host = spawnSync('ps', ['-o', 'ppid=', '-p', pid], { encoding: 'utf8' })
  process.kill(Number(host.stdout), 'SIGKILL')
  await until('its end', () => world.helperPids().length === 0)
})

test('a host that is killed as its child begins leaves the call on record', async (t) => {
  const world = await World.create(t, 'headless')
  // It has no list to ask for, which the record could go along with.
  world.agent('a', 'tools.allow = ["read"]')
  let hostPid
  const main = () => {
    const [pid] = world.helperPids()
    const ps = spawnSync('ps', ['-o', 'ppid=', '-p', pid], { encoding: 'utf8' })
    hostPid = Number(ps.stdout)
    return delegate('a', 'child')
  }
  const kill = () => (process.kill(hostPid, 'SIGKILL'), never())
  world.model.script = { main: [main], child: [kill] }
  await world.startHeadless().ended
  await until('its end', () => world.helperPids().length === 0)
  const { delegations } = await world.json('activity')
  assert.deepEqual(
    delegations.map(({ agent, outcome }) => [agent, outcome]),
    [['a', 'failed']],
  )
})

test('a sandbox that has gone is noted by the next run', async (t) => {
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

test('a child whose host was killed is not running for ever', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('slow')
  world.model.script = { main: [delegate('slow', 'child')], child: [never] }
  const host = world.startHeadless()
  await world.model.wait('child')
  await until('its record', () => world.latestRecord())
  host.child.kill('SIGKILL')
  await host.ended
  assert.equal((await world.latestRecord()).outcome, 'failed')
})
