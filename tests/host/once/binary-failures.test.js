// What a host does while the binary is missing, slow or broken.
import assert from 'node:assert/strict'
import { existsSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { call, delegate, together, until } from '../support/model.js'
import { World } from '../support/world.js'

const BINARY = 'dsh-agents-plugin/bin/dsh-agents'

// The time limits count ticks of 250 ms. With shorter ticks, the 15 seconds of a
// step pass in six.
const hurryTimeLimits = (world) =>
  world.patch('headless', [world.shorterWait(250, 100)])

for (const [defect, script, said] of [
  ['missing', undefined, /is missing/],
  [
    'hung',
    '/bin/sleep 60; :',
    /did not answer in time; the machine may be busy$/,
  ],
  ['crashing', 'echo oops >&2; kill -SEGV $$', /SIGSEGV/],
]) {
  test(`a ${defect} binary costs one line, not the boot or the turn`, async (t) => {
    const world = await World.create(t, 'headless')
    world.agent('a')
    hurryTimeLimits(world)
    rmSync(join(world.home, BINARY))
    if (script) world.write(BINARY, `#!/bin/sh\n${script}\n`, 0o755)
    const run = await world.headless({
      main: [delegate('a', 'x'), delegate('a', 'x'), 'the turn went on'],
    })
    assert.equal(run.stdout, 'the turn went on\n')
    assert.equal(world.model.of('main')[0].tool(), undefined)
    assert.equal(run.stderr.trim().split('\n').length, 1)
    assert.match(run.problems()[0], said)
  })
}

test('while the binary is away the last list stays and calls are refused', async (t) => {
  const world = await World.create(t, 'web')
  world.agent('a')
  const web = await world.web()
  const session = await web.session()
  await web.say(session)
  const [there, away] = [BINARY, 'away'].map((file) => join(world.home, file))
  world.model.script.before = [() => renameSync(there, away)]
  const during = await web.say(
    session,
    delegate('a', 'before'),
    together(...[...'12345678'].map((key) => delegate('a', key))),
  )
  assert.deepEqual(during.agents(), ['a'])
  assert.match(during.result, /unavailable: the dsh-agents binary is missing/)
  renameSync(away, there)
  assert.equal((await web.say(session, delegate('a', 'x'))).result, 'done')
  assert.equal(web.problems().length, 1)
  assert.equal(
    (await world.json('activity')).delegations.at(-1).outcome,
    'completed',
    'the ending waited for the binary',
  )
})

// Puts a script in front of the real binary. It finds the request in
// `$request`.
function interpose(world, script) {
  const real = join(world.dir, 'real')
  renameSync(join(world.home, BINARY), real)
  world.write(
    BINARY,
    `#!/bin/sh
    PATH=/usr/bin:/bin
    while read -r request || [ -n "$request" ]; do
      (
        ${script}
        printf %s "$request" | '${real}' __plugin
      ) &
    done
    wait`,
    0o755,
  )
}

test('a slow binary loses none of thirty parallel calls', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('a')
  const slow = join(world.dir, 'slow')
  interpose(
    world,
    `if [ -e '${slow}' ] && rm '${slow}' 2>/dev/null; then sleep 2; fi`,
  )
  const keys = Array.from({ length: 30 }, (_, index) => `child-${index}`)
  const run = await world.headless({
    main: [
      () => (
        world.write(slow, ''),
        together(...keys.map((key) => delegate('a', key)))
      ),
    ],
  })
  assert.deepEqual(
    [world.model.of('main')[1].results, run.problems(), existsSync(slow)],
    [keys.map(() => 'done'), [], false],
  )
})

test('a step that timed out does not cost the call that follows it', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('a')
  const hang = join(world.dir, 'hang')
  hurryTimeLimits(world)
  interpose(world, `if [ -e '${hang}' ]; then rm '${hang}'; sleep 60; fi`)
  const run = await world.headless({
    main: [
      () => (world.write(hang, ''), call('glob', { pattern: '*' })),
      delegate('a', 'child'),
    ],
  })
  assert.equal(world.model.of('main')[2].result, 'done')
  assert.deepEqual(
    run.problems().map((line) => line.endsWith('the machine may be busy')),
    [true],
  )
})

test("calls that hang hold up no other session's step, and can be cancelled while they wait", async (t) => {
  const world = await World.create(t, 'web')
  world.agent('a')
  const hung = join(world.dir, 'hung')
  interpose(
    world,
    `case "$request" in *'"op":"call"'*) echo >> '${hung}'; sleep 50;; esac`,
  )
  world.model.script.main = [
    together(...[...'123456'].map((key) => delegate('a', key))),
  ]
  const web = await world.web()
  const sessionId = await web.session()
  await web.prompt(sessionId, 'main')
  await until(
    'the calls to hang',
    () => existsSync(hung) && world.read(hung).length === 6,
  )
  assert.deepEqual((await web.say(await web.session())).agents(), ['a'])
  await web.rpc('session/cancel', { sessionId })
  await web.say(sessionId)
  assert.equal(world.model.of('1').length, 0)
})

test('a call that is cancelled before its plan is read is not running for ever', async (t) => {
  const world = await World.create(t, 'web')
  world.agent('a')
  const planned = join(world.dir, 'planned')
  interpose(
    world,
    `case "$request" in *'"op":"call"'*)
      printf %s "$request" | '${join(world.dir, 'real')}' __plugin > /dev/null
      touch '${planned}'; sleep 50;;
    esac`,
  )
  world.model.script.main = [delegate('a', 'child')]
  const web = await world.web()
  const sessionId = await web.session()
  await web.prompt(sessionId, 'main')
  await until('the plan', () => existsSync(planned))
  await web.rpc('session/cancel', { sessionId })
  await web.say(sessionId)
  assert.deepEqual((await world.json('activity')).delegations, [])
})

test('the time for which a host was suspended does not count against the binary', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('a')
  const [asked, resumed] = ['asked', 'resumed'].map((name) =>
    join(world.dir, name),
  )
  interpose(
    world,
    `touch '${asked}'; until [ -e '${resumed}' ]; do sleep 0.1; done`,
  )
  hurryTimeLimits(world)
  world.model.script = { main: [delegate('a', 'child')] }
  const host = world.startHeadless()
  await until('the first request', () => existsSync(asked))
  host.child.kill('SIGSTOP')
  await sleep(7000)
  host.child.kill('SIGCONT')
  world.write(resumed, '')
  await host.ended
  assert.deepEqual(
    [world.model.of('main')[1].result, host.problems()],
    ['done', []],
  )
})

test('a record that is still under way when the host exits is written', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('a')
  await world.cli('set', 'watchDefinitions', 'false')
  const held = join(world.dir, 'held')
  interpose(
    world,
    `case "$request" in *'"outcome":"completed"'*)
      if [ ! -e '${held}' ]; then touch '${held}'; exec sleep 50; fi;;
    esac`,
  )
  const afterHeld = () =>
    until('the record', () => existsSync(held)).then(() => 'done')
  await world.headless({ main: [delegate('a', 'child'), afterHeld] })
  const { delegations } = await world.json('activity')
  assert.deepEqual(
    delegations.map(({ outcome }) => outcome),
    ['completed'],
  )
})

test("a project's .env steers nothing", async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('broken', 'x = 1')
  world.agent('a')
  const tool = (await world.json('tool')).tool
  world.write(
    join(world.project, '.env'),
    'LC_ALL=zh_CN.UTF-8\nRUST_MIN_STACK=1\nRAYON_NUM_THREADS=100000\n',
  )
  await world.headless({})
  assert.deepEqual(world.model.of('main')[0].tool(), tool)
})
