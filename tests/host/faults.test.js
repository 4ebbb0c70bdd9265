import assert from 'node:assert/strict'
import { existsSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { HOST } from './support/hosts.js'
import { call, delegate, together, until } from './support/model.js'
import { World } from './support/world.js'

const BINARY = 'dsh-agents-plugin/bin/dsh-agents'

for (const [fault, script, said] of [
  ['missing', undefined, /is missing/],
  [
    'hung',
    '/bin/sleep 60; :',
    /did not answer in time; the machine may be busy$/,
  ],
  ['crashing', 'echo oops >&2; kill -SEGV $$', /SIGSEGV/],
  ['babbling', 'echo hello', /not JSON/],
  ['mismatched', `echo '{"protocol": 99}'`, /another version/],
]) {
  test(`a ${fault} binary costs one line, not the boot or the turn`, async (t) => {
    const world = await World.create(t, 'headless')
    world.agent('a')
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
      ${script}
      printf %s "$request" | '${real}' __plugin
    done`,
    0o755,
  )
}

test('a slow binary loses none of thirty parallel calls', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('a')
  const slow = join(world.dir, 'slow')
  interpose(
    world,
    `if [ -e '${slow}' ] && rm '${slow}' 2>/dev/null; then sleep 4; fi`,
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
    'four calls to hang',
    () => existsSync(hung) && world.read(hung).length === 4,
  )
  assert.deepEqual((await web.say(await web.session())).agents(), ['a'])
  await web.rpc('session/cancel', { sessionId })
  await web.say(sessionId)
  assert.equal(world.read(hung).length, 4)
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
    `touch '${asked}'; until [ -e '${resumed}' ]; do sleep 0.3; done`,
  )
  world.model.script = { main: [delegate('a', 'child')] }
  const host = world.startHeadless()
  await until('the first request', () => existsSync(asked))
  host.child.kill('SIGSTOP')
  // A step's time limit is 15 seconds.
  await sleep(16_000)
  host.child.kill('SIGCONT')
  world.write(resumed, '')
  await host.ended
  assert.deepEqual(
    [world.model.of('main')[1].result, host.problems()],
    ['done', []],
  )
})

test('a fraction of a token is rounded, and delegation goes on', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('a')
  // The current host checks what a provider reports, so the figure is changed
  // behind that check.
  const fraction = `(ctx) => { ctx.on('llm/stream', async function* (_request, next) {
    for await (const chunk of next()) yield chunk.usage ? { ...chunk, usage: { ...chunk.usage, outputTokens: 7.5 } } : chunk
  }) }`
  world.patch('headless', [world.probe('fraction', fraction)])
  const run = await world.headless({
    main: [delegate('a', 'first'), delegate('a', 'second')],
  })
  assert.deepEqual(
    [world.model.of('main')[2].results, run.problems()],
    [['done', 'done'], []],
  )
  assert.deepEqual(
    (await world.json('activity')).delegations.map(
      ({ tokens }) => tokens.output,
    ),
    [8, 8],
  )
})

test('the last record is written before the host exits', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('a')
  // With this off, no request follows the call that could carry its record.
  await world.cli('set', 'watchDefinitions', 'false')
  await world.headless({ main: [delegate('a', 'child')] })
  assert.equal(
    (await world.json('activity')).delegations[0].outcome,
    'completed',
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

test('state that cannot be written fails no call, but for a child that could lose its limits', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('now', 'read_only = true')
  world.agent('later', 'read_only = true\nmode = "continuable"')
  rmSync(join(world.home, 'dsh-agents'), { recursive: true })
  world.write('dsh-agents', 'a file in the way')
  await world.headless({
    main: [delegate('now', 'a'), delegate('later', 'b')],
    a: ['fine'],
  })
  const { results } = world.model.of('main').at(-1)
  assert.match(
    results[0],
    HOST.hasActivations ? /could not be stored for a resume/ : /^fine$/,
  )
  assert.match(results[1], /could not be stored for a resume/)
  assert.equal(world.model.of('b').length, 0)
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

test('a host without the subagents service boots, and both the plugin and doctor say what it lacks', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('a')
  const rows =
    'subagent subagent-spawn-in-process subagent-fork-in-process tool-subagent-control tool-subagent-list-agents tool-subagent tool-subagent-fork tool-subagent-report workflow-worker-thread tool-workflow tool-ralph'
  world.patch(
    'headless',
    rows.split(' ').map((id) => ({ id, disabled: true })),
  )
  const run = await world.headless({})
  assert.deepEqual(run.problems(), [
    'dsh-agents-toml: host: it lacks the subagents service, so no subagents are offered',
  ])
  assert.match(
    (await world.json('doctor')).findings.find(
      ({ code }) => code === 'host-incomplete',
    ).message,
    /the subagents service/,
  )

  world.patch('headless', [])
  await world.headless({})
  assert.deepEqual((await world.json('doctor')).findings, [])
})
