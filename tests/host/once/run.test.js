// The input, the output and the exit codes of `dsh-agents run`.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { never, until } from '../support/model.js'
import { World } from '../support/world.js'

const run = (world, args, options) =>
  world.cliWithHost('headless', ['run', ...args], options)

test('piped input is added to the task or is the task, and is never recorded', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('a')
  const diff = `- {{old}} "é"\r\n${'+ a line of the diff\n'.repeat(50_000)}`
  assert.ok(diff.length > 1_000_000)
  await run(world, ['a', '--', '--review [[both]]'], { input: diff })
  assert.ok(
    world.model.of('both')[0].user.includes(`--review [[both]]\n\n${diff}`),
  )
  const { stdout } = await run(world, ['a', '--json'], { input: '[[piped]]' })
  const { delegation, ...rest } = JSON.parse(stdout)
  assert.deepEqual(rest, { version: 1, answer: 'done', structured: null })
  assert.equal(delegation.label, 'dsh-agents run')
  const { delegations } = await world.json('activity')
  assert.deepEqual(delegations[0], delegation)
  assert.doesNotMatch(JSON.stringify(delegations), /\[\[|a line|done/)
})

test('a failure exits 1, a refusal 2, and each says what to do', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('reviewer')
  world.agent('off', 'enabled = false')
  world.agent('odd', 'provider = "nowhere"')
  world.projectAgent('theirs')
  world.model.script.cut = [{ text: 'half of it', cutOff: true }]
  for (const [name, code, said] of [
    ['reviewer', 1, /half of it[^]*max-tokens[^]*activity show \w{8}`/],
    ['reviwer', 2, /did you mean `reviewer`/],
    ['off', 2, /dsh-agents enable off/],
    ['odd', 2, /unknown provider "nowhere"/],
    ['theirs', 2, /is not approved[^]*trust approve theirs/],
  ]) {
    const ran = await run(world, [name, '[[cut]]'])
    assert.deepEqual([ran.code, ran.stdout], [code, ''], name)
    assert.match(ran.stderr, said)
  }
  assert.equal(world.model.requests.length, 1)
  await world.cli('trust', 'approve', 'theirs', '--yes')
  assert.equal((await run(world, ['theirs', 'task'])).code, 0)

  world.patch('headless', [
    { insert: [{ id: 'x', name: 'no-such-package' }] },
    { id: 'agent', disabled: true },
  ])
  const unbooted = await run(world, ['reviewer', 'task'])
  assert.equal(unbooted.code, 2)
  assert.match(unbooted.stderr, /DSH failed: ./)
})

test('it says when it waits for input, and when the host ends in silence', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('a')
  const started = world.startCli('headless', ['run', 'a', '[[task]]'])
  world.model.script.task = [never]
  await until('the note', () => started.stderr.includes('waiting for the end'))
  started.child.stdin.end()
  await world.model.wait('task')
  await started.stop()

  const silent = await world.run(world.binary, [
    '--dsh',
    'true',
    'run',
    'a',
    'x',
  ])
  assert.match(silent.stderr, /without a message \(exit status: 0\)/)
})

test("a word of the task is not cut from the plugin's own reason", async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('shaped', 'output_schema = { type = "object" }')
  await run(world, ['shaped', 'produce a value'])
  const { delegations } = await world.json('activity')
  assert.match(
    delegations[0].reason,
    /did not produce a value for output_schema/,
  )
})
