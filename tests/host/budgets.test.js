// A budget holds for the whole tree, and ends in a write-up.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { HOST } from './support/hosts.js'
import {
  call,
  delegate,
  followUp,
  never,
  program,
  together,
  until,
} from './support/model.js'
import { Sleepers } from './support/sleepers.js'
import { World } from './support/world.js'

const LOOK = call('glob', { pattern: '*' })
const isWriteUp = ({ user }) => user.includes('You have spent your budget')
// It works for as long as it is let, up to twelve steps.
const busy = (step = LOOK, writeUp = 'the write-up') =>
  Array(12).fill((request) => (isWriteUp(request) ? writeUp : step))

async function recordsOf(world) {
  const { delegations } = await world.json('activity')
  return Object.fromEntries(delegations.map((record) => [record.agent, record]))
}

test('turns and tokens each end in one request without tools, and an error that carries it', async (t) => {
  const world = await World.create(t, 'headless')
  const agents = {
    control: '',
    turns: 'max_turns = 3',
    tokens: 'max_total_tokens = 200',
    enough: 'max_turns = 2\nmax_total_tokens = 200\ntimeout = "1h"',
    stubborn: 'max_turns = 1',
  }
  for (const [name, fields] of Object.entries(agents)) world.agent(name, fields)
  await world.headless({
    main: [
      together(...Object.keys(agents).map((name) => delegate(name, name))),
    ],
    control: busy(),
    turns: busy(),
    tokens: busy(),
    enough: [LOOK, 'just in time'],
    stubborn: busy(LOOK, call('write', { file_path: 'late', content: 'x' })),
  })
  const counts = Object.keys(agents).map((name) => world.model.of(name).length)
  assert.deepEqual(counts, [13, 4, 3, 2, 2])
  for (const name of ['turns', 'tokens'])
    assert.deepEqual(world.model.of(name).at(-1).tools, [])
  const [control, turns, tokens, enough, stubborn] =
    world.model.of('main')[1].results
  assert.deepEqual([control, enough], ['done', 'just in time'])
  assert.match(
    turns,
    /^Error: subagent "turns" spent its max_turns of 3[^]*the write-up/,
  )
  assert.match(
    tokens,
    /^Error: .* spent its max_total_tokens of 200[^]*the write-up/,
  )
  assert.match(stubborn, /^Error: .* spent its max_turns of 1/)
  assert.throws(() => world.read(`${world.project}/late`))

  const records = await recordsOf(world)
  assert.deepEqual(
    [
      records.turns.outcome,
      records.turns.budget.max_turns,
      records.enough.outcome,
      records.control.budget,
    ],
    ['failed', { used: 3, limit: 3 }, 'completed', null],
  )
  assert.match(
    (await world.cli('activity', 'show', records.turns.id)).stdout,
    /Budget +3\/3 turns/,
  )
})

test('a write-up can be structured, and is without programs in Code Mode', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('shaped', 'max_turns = 1\noutput_schema = { type = "object" }')
  world.agent('a', 'max_turns = 1')
  await world.headless({
    main: [delegate('shaped', 'value'), delegate('shaped', 'prose')],
    value: busy(LOOK, call('structured_output', { found: 'half' })),
    prose: busy(),
  })
  const [value, prose] = world.model.of('main').at(-1).results
  assert.match(value, /^Error: .*max_turns[^]*"found": "half"/)
  assert.match(prose, /^Error: .*max_turns[^]*the write-up/)
  assert.deepEqual(world.model.of('value')[1].tools, ['structured_output'])

  world.model.script.code = busy(program('return 1'))
  const env = { DSH_TOOLS_MODE: HOST.codeMode }
  const ran = await world.cliWithHost('headless', ['run', 'a', '[[code]]'], {
    env,
  })
  assert.deepEqual([ran.code, ran.stdout], [1, ''])
  assert.match(ran.stderr, /the write-up[^]*max_turns/)
  assert.deepEqual(
    world.model.of('code').map(({ tools }) => tools),
    [['run_code'], []],
  )
})

test('descendants share the budget, by whichever tool they are started, and cannot raise it', async (t) => {
  const world = await World.create(t, 'headless')
  world.patch(
    'headless',
    HOST.hasActivations ? [{ id: 'subagent', config: { maxDepth: 2 } }] : [],
  )
  world.agent('lead', 'max_turns = 4\nmax_depth = 2')
  world.agent('rich', 'max_turns = 100')
  world.agent('poor', 'max_turns = 1')
  const builtIn = call('subagent', {
    description: 'd',
    prompt: '[[other]]',
    ...HOST.awaitedSubagent,
  })
  await world.headless({
    main: ['named', 'unnamed', 'small'].map((key) => delegate('lead', key)),
    named: busy(delegate('rich', 'rich')),
    // Where the host's tool does not wait, neither does the lead.
    unnamed: [builtIn, ...busy(never())],
    small: [delegate('poor', 'poor'), ({ result }) => `it said ${result}`],
    rich: busy(),
    other: busy(),
    poor: busy(),
  })
  const count = (key) => world.model.of(key).length
  assert.deepEqual(['named', 'rich', 'small', 'poor'].map(count), [2, 3, 2, 2])
  assert.equal(count('unnamed') + count('other'), 5)
  const [named, unnamed, small] = world.model.of('main').at(-1).results
  for (const result of [named, unnamed])
    assert.match(
      result,
      /^Error: subagent "lead" spent its max_turns of 4[^]*the write-up/,
    )
  assert.match(
    small,
    /^it said Error: subagent "poor" spent its max_turns of 1/,
  )
})

test('a timeout ends hung requests, shells and descendants before the write-up', async (t) => {
  const world = await World.create(t, 'headless')
  // It leaves a busy machine time to start them all.
  world.agent('lead', 'timeout = "8s"\nmax_depth = 2')
  world.agent('bg', 'mode = "continuable"')
  const sleepers = new Sleepers()
  const writeUp = async () => {
    await until(
      'all of it to end',
      () => sleepers.count() === 0 && world.model.of('hung')[0].closed,
    )
    return 'the write-up'
  }
  const ended = world.headless({
    main: [together(delegate('lead', 'lead'), delegate('lead', 'silent'))],
    lead: [
      together(
        delegate('bg', 'hung'),
        delegate('bg', 'shell'),
        sleepers.inBackground,
      ),
      sleepers.awaited,
      writeUp,
    ],
    hung: [never],
    shell: [sleepers.awaited],
    silent: [never, 'nothing yet'],
  })
  await until('three shells', () => sleepers.count() === 3)
  await ended
  const [lead, silent] = world.model.of('main').at(-1).results
  assert.match(lead, /^Error: .*spent its timeout of 8 seconds[^]*the write-up/)
  assert.match(silent, /^Error: .*spent its timeout[^]*nothing yet/)
  assert.deepEqual(
    ['lead', 'hung', 'shell'].map((key) => world.model.of(key).length),
    [3, 1, 1],
  )
})

test('a write-up that hangs too does not hang the run', async (t) => {
  const world = await World.create(t, 'headless')
  world.patch('headless', [world.shorterWait(30_000, 1000)])
  world.agent('a', 'timeout = "1s"')
  await world.headless({
    main: [delegate('a', 'child')],
    child: [never, never],
  })
  assert.match(world.model.of('main')[1].result, /^Error: .*spent its timeout/)
  assert.equal((await recordsOf(world)).a.outcome, 'failed')
})

test('a background child fails by name, and each follow-up has a new budget, also after a restart', async (t) => {
  const world = await World.create(t, 'web')
  world.agent('bg', 'mode = "continuable"\nmax_turns = 2')
  const withTools = Array(12).fill(({ tools }) =>
    tools.length > 0 ? LOOK : 'the write-up',
  )
  world.model.script = { first: withTools, second: withTools, third: withTools }
  let web = await world.web()
  const session = await web.session()
  await web.say(session, delegate('bg', 'first'))
  const child = (await world.model.wait('first')).session
  const noticeCount = ({ user }) => user.split('the write-up').length - 1
  const told = await web.sayUntil(
    session,
    'the notice',
    (request) => noticeCount(request) === 1,
  )
  assert.match(
    told.user,
    /spent its max_turns of 2[^]*failed before it finished/,
  )
  await until(
    'the record',
    async () => (await recordsOf(world)).bg.outcome === 'failed',
  )

  await web.say(session, followUp(child, 'second'))
  await web.sayUntil(
    session,
    'the second notice',
    (request) => noticeCount(request) === 2,
  )
  await web.stop()
  world.agent('bg', 'mode = "continuable"')
  web = await world.web()
  await web.say(session, followUp(child, 'third'))
  await web.sayUntil(
    session,
    'the third notice',
    (request) => noticeCount(request) === 3,
  )
  assert.deepEqual(
    ['first', 'second', 'third'].map((key) => world.model.of(key).length),
    [3, 3, 3],
  )
})

test('a tool that ignores its cancellation does not hold up the write-up', async (t) => {
  const world = await World.create(t, 'headless')
  const stuck = `(ctx) => ctx.tools.register({
    name: 'stuck',
    description: 'd',
    parameters: { type: 'object', properties: {} },
    output: { schema: { type: 'string' }, render: () => [] },
    execute: () => new Promise(() => {}),
  })`
  world.patch('headless', [
    world.probe('stuck', stuck, ['tools']),
    world.shorterWait(5000, 200),
  ])
  world.agent('a', 'timeout = "3s"')
  await world.headless({
    main: [delegate('a', 'child')],
    child: busy(call('stuck', {})),
  })
  assert.match(
    world.model.of('main')[1].result,
    /spent its timeout[^]*the write-up/,
  )
})

test("the write-up has a child's answer, and a follow-up that comes too late is not lost in silence", async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('lead', 'max_turns = 3\nmax_depth = 2')
  world.agent('bg', 'mode = "continuable"')
  world.agent('late', 'mode = "continuable"\nmax_turns = 1')
  const after = (key, count, step) => async (request) => {
    await world.model.wait(key, count)
    return typeof step === 'function' ? step(request) : step
  }
  const ask = ({ result }) => followUp(result.split(' ').at(-1), 'more')
  await world.headless({
    main: [
      delegate('lead', 'lead'),
      delegate('late', 'late'),
      after('late', 2, ask),
    ],
    lead: [delegate('bg', 'finder'), 'waiting', 'the write-up'],
    finder: [after('lead', 2, 'FINDING')],
    late: [LOOK, after('main', 4, 'the write-up')],
  })
  const writeUp = world.model.of('lead').at(-1)
  assert.ok(isWriteUp(writeUp) && writeUp.raw.includes('FINDING'))
  assert.equal(world.model.of('more').length, 0)
  assert.match(
    world.model.of('main').at(-1).user,
    /has not acted on your last message/,
  )
  assert.equal((await recordsOf(world)).late.outcome, 'failed')
})

test('the timeout of a child that was interrupted does not keep the host alive', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('bg', 'mode = "continuable"\ntimeout = "1h"')
  const child = async () => (await world.model.wait('child')).session
  world.model.script = {
    main: [
      delegate('bg', 'child'),
      async () => followUp(await child(), 'unread'),
      async () => call('interrupt_agent', { agent_id: await child() }),
    ],
    child: [never],
  }
  const host = world.startHeadless()
  await until('the exit', () => host.code === 0)
  assert.equal(host.stdout, 'done\n')
})

test('a timeout that passes while a child is interrupted starts no write-up, and a follow-up has its own time', async (t) => {
  const world = await World.create(t, 'web')
  world.agent('bg', 'mode = "continuable"\ntimeout = "5s"')
  world.model.script = { child: [never], more: [LOOK, 'the answer'] }
  const web = await world.web()
  const session = await web.session()
  const child = async () => (await world.model.wait('child')).session
  await web.say(
    session,
    delegate('bg', 'child'),
    async () => followUp(await child(), 'unread'),
    async () => call('interrupt_agent', { agent_id: await child() }),
  )
  await sleep(5500)
  await web.say(session, followUp(await child(), 'more'))
  await web.sayUntil(session, 'the answer', ({ user }) =>
    user.includes('the answer'),
  )
  assert.deepEqual(world.model.requests.filter(isWriteUp), [])
})

test('a child that waits for its own background child still writes up', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('lead', 'timeout = "5s"\nmax_depth = 2')
  world.agent('bg', 'mode = "continuable"')
  await world.headless({
    main: [delegate('lead', 'lead')],
    lead: [delegate('bg', 'hung'), ...busy('waiting')],
    hung: [never],
  })
  assert.match(
    world.model.of('main')[1].result,
    /spent its timeout[^]*the write-up/,
  )
})
