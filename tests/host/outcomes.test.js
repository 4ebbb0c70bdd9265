// The answer and the error that a caller gets are those that there were.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { HOST, needs } from './support/hosts.js'
import { bash, call, delegate } from './support/model.js'
import { World } from './support/world.js'

const saying = (text) => ({ ...call('todo_write', { todos: [] }), text })
const run = (world, agent, task, options) =>
  world.cliWithHost('headless', ['run', agent, task], options)

test('a child that ends blank answers with its last text, and a long answer is stored', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('awaited')
  world.agent('brief', 'max_turns = 2')
  world.agent('background', 'mode = "continuable"')
  const flood = `start ${'x'.repeat(240_000)} end`
  await world.headless({
    main: [
      delegate('awaited', 'blank'),
      delegate('awaited', 'thinking'),
      delegate('awaited', 'silent'),
      delegate('brief', 'spent'),
      delegate('background', 'quiet'),
      delegate('background', 'flood'),
    ],
    blank: [saying('The report.'), '\n\n'],
    thinking: [saying('The report.'), { thought: 'Nothing to add.' }],
    silent: ['\n\n'],
    spent: [saying('First.'), saying('Second.'), saying(undefined)],
    quiet: [saying('The quiet report.'), '\n\n'],
    flood: [flood],
  })
  const { results, user } = world.model.of('main').at(-1)
  assert.deepEqual(results.slice(0, 2), ['The report.', 'The report.'])
  assert.match(results[2], /^Error: .*finished without an answer/)
  assert.match(results[3], /max_turns of 2[^]*Second\.$/)
  assert.match(user, /closing message:\s+The quiet report/)
  assert.ok(user.length < 60_000 && /start x[^]*x end/.test(user))
  assert.ok(
    readFileSync(/stored at: (\S+)\./.exec(user)[1], 'utf8').includes(flood),
  )

  const silent = await run(world, 'awaited', '[[silent]]')
  assert.deepEqual([silent.code, silent.stdout], [1, ''])
  assert.match(silent.stderr, /finished without an answer/)
})

test('the user reads the real error, and only the record leaves the prompt out of it', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('plain')
  world.agent('hasty', 'timeout = "1s"')
  const message = 'This model is unavailable for your account'
  world.model.script = {
    refused: [
      { status: 500, text: 'a hiccup' },
      { status: 400, text: message },
    ],
    limited: [
      ...Array(2).fill({ status: 429, text: 'slow down' }),
      { status: 400, text: 'no write-up' },
    ],
  }
  const refused = await run(
    world,
    'plain',
    '[[refused]] Which model is unavailable for your account?',
  )
  assert.ok(refused.stderr.includes(message), refused.stderr)
  assert.doesNotMatch((await world.latestRecord()).reason, /account/)
  const { stdout } = await world.cli('activity', 'show', 'last')
  assert.match(
    stdout,
    /tried again\n.*a hiccup[^]*Error\n.*HTTP 400: .*your account/,
  )

  const limited = await run(world, 'hasty', '[[limited]]')
  assert.match(
    limited.stderr,
    /timeout of 1 seconds: the provider's last error was: .*slow down.*429/,
  )

  const closed = await World.create(t)
  closed.model.close()
  const env = { DEEPSEEK_BASE_URL: closed.model.url }
  const host = world.startCli('headless', ['run', 'hasty', 'a task'], { env })
  host.child.stdin.end()
  await host.ended
  assert.ok(
    host.stderr.includes(`${closed.model.url}: connect ECONNREFUSED`),
    host.stderr,
  )
})

test(
  '`run` starts after `dsh --help`, and says that a shell had no sandbox',
  needs(!HOST.hasLandlock, 'way to run without a sandbox'),
  async (t) => {
    const world = await World.create(t, 'headless')
    world.agent('plain')
    await world.run(HOST.dsh, [...world.bootArguments('headless'), '--help'])
    world.model.script.task = [bash('true')]
    const ran = await run(world, 'plain', '[[task]]', world.withoutBubblewrap())
    assert.equal(ran.code, 0, ran.stderr)
    assert.match(
      ran.stderr,
      /could not start, because no sandbox works/,
      world.model.of('task')[1].result,
    )
  },
)
