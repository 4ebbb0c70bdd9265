// A call is running exactly while it runs, and `run` starts whenever DSH would.
import assert from 'node:assert/strict'
import { mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { HOST } from '../support/hosts.js'
import { delegate, never, until } from '../support/model.js'
import { World } from '../support/world.js'

test('a reader in another PID namespace sees a running call, until its host is killed', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('worker')
  world.model.script = { main: [delegate('worker', 'child')], child: [never] }
  world.startHeadless()
  await world.model.wait('child')
  await until('its record', async () => (await world.latestRecord())?.steps)
  const outcome = async () => {
    const apart = ['--dev-bind', '/', '/', '--unshare-pid', '--proc', '/proc']
    const { stdout } = await world.ok('bwrap', [
      ...apart,
      world.binary,
      'activity',
      '--json',
    ])
    return JSON.parse(stdout).delegations[0].outcome
  }
  assert.equal(await outcome(), 'running')
  for (const pid of world.helperPids()) process.kill(pid, 'SIGKILL')
  await until('the end of the helper', () => world.helperPids().length === 0)
  assert.equal(await outcome(), 'running')
  process.kill((await world.latestRecord()).pid, 'SIGKILL')
  await until('the failure', async () => (await outcome()) === 'failed')
})

test('the end of a call is written once the disk takes it again', async (t) => {
  const world = await World.create(t, 'web')
  world.agent('worker')
  const web = await world.web()
  // Nothing can be written where a file stands in the place of a folder.
  const blocked = ['activity', 'running'].map((name) =>
    join(world.home, 'dsh-agents', name),
  )
  for (const path of blocked) world.write(path, '')
  await web.say(await web.session(), delegate('worker', 'child'))
  await until('the failure to write', () => web.problems().length > 0)
  for (const path of blocked) rmSync(path)
  await until(
    'the record',
    async () => (await world.latestRecord())?.outcome === 'completed',
  )
})

test('`run` tries a host again that failed to start, and a note never refuses it', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('worker')
  const note = {
    version: 1,
    time: new Date(),
    providers: {},
    tools: [],
    missing: ['the subagents service'],
  }
  world.write('dsh-agents/hosts/headless.json', JSON.stringify(note))
  mkdirSync(join(world.dir, 'first'))
  const flaky = world.write(
    join(world.dir, 'flaky'),
    `#!/bin/sh\ncase "$*" in *--dump*) ;; *) rmdir ${world.dir}/first 2>/dev/null && exit 1 ;; esac\nexec ${HOST.dsh} "$@"\n`,
    0o755,
  )
  const ran = await world.cliWithHost(
    'headless',
    ['--dsh', flaky, 'run', 'worker', 'a task'],
    { input: 'one\ntwo\n' },
  )
  assert.deepEqual([ran.code, ran.stdout], [0, 'done\n'], ran.stderr)
  assert.match(
    ran.stderr,
    /added piped input to the task \(lines: 2, bytes: 8\)/,
  )
})

test('piped input arrives as it is, or is refused', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('worker')
  const run = (input) =>
    world.cliWithHost('headless', ['run', 'worker'], { input })
  for (const input of [
    Buffer.from([0xc4, 0xe3, 0xba, 0xc3]),
    Buffer.from('a task', 'utf16le'),
  ]) {
    const { code, stderr } = await run(input)
    assert.deepEqual([code, /not UTF-8/.test(stderr)], [2, true])
  }
  await run(Buffer.from('\ufeff[[task]] 你好', 'utf16le'))
  assert.match(world.model.of('task')[0].user, /^\[\[task\]\] 你好/)
})
