import assert from 'node:assert/strict'
import { renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { HOST } from './support/hosts.js'
import { delegate, together, until } from './support/model.js'
import { World } from './support/world.js'

const BINARY = 'dsh-agents-plugin/bin/dsh-agents'

for (const [fault, script, said] of [
  ['missing', undefined, /is missing/],
  ['hung', '/bin/sleep 20; :', /did not answer/],
  ['crashing', 'echo oops >&2; kill -SEGV $$', /SIGSEGV/],
  ['babbling', 'echo hello', /not JSON/],
  ['mismatched', `echo '{"protocol": 99}'`, /another version/],
]) {
  test(`a ${fault} binary costs one line, not the boot or the turn`, async (t) => {
    const world = await World.create(t, 'headless')
    world.agent('a')
    rmSync(join(world.home, BINARY))
    if (script) world.write(BINARY, `#!/bin/sh\n${script}\n`, 0o755)
    const run = await world.headless({ main: [delegate('a', 'x'), delegate('a', 'x'), 'the turn went on'] })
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
  const during = await web.say(session, delegate('a', 'before'), together(...[...'12345678'].map((key) => delegate('a', key))))
  assert.deepEqual(during.agents(), ['a'])
  assert.match(during.result, /unavailable: the dsh-agents binary is missing/)
  renameSync(away, there)
  await until('the binary to be tried again', async () => (await web.say(session, delegate('a', 'x'))).result === 'done')
  assert.equal(web.problems().length, 1)
  assert.equal((await world.json('activity')).delegations.at(-1).outcome, 'completed', 'the ending waited for the binary')
})

test('state that cannot be written fails no call, but for a child that could lose its limits', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('now', 'read_only = true')
  world.agent('later', 'read_only = true\nmode = "continuable"')
  rmSync(join(world.home, 'dsh-agents'), { recursive: true })
  world.write('dsh-agents', 'a file in the way')
  await world.headless({ main: [delegate('now', 'a'), delegate('later', 'b')], a: ['fine'] })
  const { results } = world.model.of('main').at(-1)
  assert.match(results[0], HOST.hasActivations ? /could not be stored for a resume/ : /^fine$/)
  assert.match(results[1], /could not be stored for a resume/)
  assert.equal(world.model.of('b').length, 0)
})

test("a project's .env steers nothing", async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('broken', 'x = 1')
  world.agent('a')
  const tool = (await world.json('tool')).tool
  world.write(join(world.project, '.env'), 'LC_ALL=zh_CN.UTF-8\nRUST_MIN_STACK=1\nRAYON_NUM_THREADS=100000\n')
  await world.headless({})
  assert.deepEqual(world.model.of('main')[0].tool(), tool)
})

test('a host without the subagents service boots, and both the plugin and doctor say what it lacks', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('a')
  const rows = 'subagent subagent-spawn-in-process subagent-fork-in-process tool-subagent-control tool-subagent-list-agents tool-subagent tool-subagent-fork tool-subagent-report workflow-worker-thread tool-workflow tool-ralph'
  world.patch('headless', rows.split(' ').map((id) => ({ id, disabled: true })))
  const run = await world.headless({})
  assert.deepEqual(run.problems(), ['dsh-agents-toml: host: it lacks the subagents service, so no subagents are offered'])
  assert.match((await world.json('doctor')).findings.find(({ code }) => code === 'host-incomplete').message, /the subagents service/)

  world.patch('headless', [])
  await world.headless({})
  assert.deepEqual((await world.json('doctor')).findings, [])
})
