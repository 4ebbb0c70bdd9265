// The plugin copes with a host or a disk that does not do its part.
import assert from 'node:assert/strict'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { HOST } from './support/hosts.js'
import { delegate } from './support/model.js'
import { World } from './support/world.js'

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
  await world.headless({ main: [delegate('a', 'child')] })
  assert.equal(
    (await world.json('activity')).delegations[0].outcome,
    'completed',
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
