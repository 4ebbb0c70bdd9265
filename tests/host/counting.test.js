// Every model request under one of our agents is counted once.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { HOST } from './support/hosts.js'
import { call, delegate, followUp, never, until } from './support/model.js'
import { Random } from './support/random.js'
import { World } from './support/world.js'

const busy = call('todo_write', { todos: [] })
const search = (...queries) => call('web_search', { queries })
const total = (all) =>
  all.reduce((sum, { input, output }) => sum + input + output, 0)
const childIn = ({ results }) =>
  /started subagent (\S+)/.exec(results.join('\n'))[1]
// With this much input the host shortens the conversation, and throws away a
// summary that is no shorter.
const HUGE = { input: 900_000, output: 5 }
const LONG_SUMMARY = 'A summary that is longer than the conversation. '.repeat(
  3000,
)

const COMPACTS_ALL = [{ id: 'compaction-basic', config: { retainTokens: 1 } }]

function servedToChildren(world) {
  const root = world.model.of('main')[0].session
  return world.model.served.filter(({ session }) => session !== root)
}

test('receipts and `stats` add up to what the model served, over random trees', async (t) => {
  const world = await World.create(t, 'headless')
  world.patch('headless', COMPACTS_ALL)
  const random = new Random(29)
  world.agent('plain', 'max_depth = 3')
  world.agent('other', `max_depth = 3\nmodel = "${HOST.models.at(-1)}"`)
  world.agent('background', 'mode = "continuable"')
  const script = {}
  const seen = new Set()
  const work = (key, depth) => {
    const steps = Array.from({ length: 4 }, (_, at) => {
      const kind = random.pick([
        'busy',
        'retry',
        'search',
        'huge',
        'ours',
        'theirs',
      ])
      const usage =
        kind === 'huge'
          ? HUGE
          : { input: random.pick([11, 230, 4500]), output: 9 + at }
      const below = `${key}-${at}`
      const canStart = ['ours', 'theirs'].includes(kind) && depth < 2
      if (canStart) work(below, depth + 1)
      seen.add(kind)
      if (kind === 'retry') return { status: 500, text: 'again' }
      if (kind === 'search') return { ...search('a', 'b'), usage }
      if (!canStart) return { ...busy, usage }
      const start =
        kind === 'ours'
          ? delegate(random.pick(['plain', 'other']), below)
          : call('workflow', {
              meta: { name: 'w', description: 'd' },
              script: `return await agent("[[${below}]]")`,
            })
      return { ...start, usage }
    })
    script[key] = Array(30).fill(({ asksForSummary }) => {
      if (!asksForSummary) return steps.shift()
      seen.add('compaction')
      return { text: LONG_SUMMARY, usage: { input: 777, output: 13 } }
    })
  }
  for (const key of ['a', 'b', 'first', 'second'])
    work(key, key.length > 1 ? 2 : 1)
  const afterEndOf = (count, step) => async (request) => {
    await until('the end of the child', async () => {
      const { delegations } = await world.json(
        'activity',
        '--agent',
        'background',
      )
      return (
        delegations.filter(({ outcome }) => outcome !== 'running').length ===
        count
      )
    })
    return step(request)
  }
  script.main = [
    delegate('plain', 'a'),
    delegate('other', 'b'),
    delegate('background', 'first'),
    afterEndOf(1, (request) => followUp(childIn(request), 'second')),
    afterEndOf(2, () => 'done'),
  ]
  await world.headless(script)
  assert.equal(seen.size, 7, [...seen].join())

  const served = servedToChildren(world)
  const { groups } = await world.json('activity', 'stats', '--by', 'model')
  const byModel = Object.entries(Object.groupBy(served, ({ model }) => model))
  assert.deepEqual(
    Object.fromEntries(groups.map(({ key, tokens }) => [key, total([tokens])])),
    Object.fromEntries(byModel.map(([model, all]) => [model, total(all)])),
  )
  const { delegations } = await world.json('activity')
  assert.equal(
    delegations.reduce((sum, { steps }) => sum + steps, 0),
    served.length,
  )
  const [second, first] = delegations
  assert.deepEqual([second.continues, second.child], [first.id, first.child])
})

test('searches and compactions spend `max_turns`, and missing usage is estimated', async (t) => {
  const world = await World.create(t, 'headless')
  world.patch('headless', COMPACTS_ALL)
  world.agent('searcher', 'max_turns = 3')
  world.agent('compacter', 'max_turns = 10')
  world.agent('silent', 'max_total_tokens = 500')
  const noUsage = { input: 0, output: 0 }
  await world.headless({
    main: ['searcher', 'compacter', 'silent'].map((name) =>
      delegate(name, name),
    ),
    searcher: [search('a', 'b', 'c', 'd')],
    compacter: Array(40).fill(({ asksForSummary }) =>
      asksForSummary ? LONG_SUMMARY : { ...busy, usage: HUGE },
    ),
    silent: Array(12).fill({ ...busy, usage: noUsage }),
  })
  const searches = world.model.served.filter(
    ({ session }) => session === 'search',
  )
  assert.ok(searches.length <= 2)
  // Each has one request more, for its write-up.
  assert.ok(
    world.model.of('compacter').some(({ asksForSummary }) => asksForSummary),
  )
  assert.equal(world.model.of('compacter').length, 11)
  assert.equal(world.model.of('silent').length, 2)
  const [silent] = (await world.json('activity')).delegations
  assert.deepEqual(
    [silent.failure.code, silent.tokens.estimated],
    ['max-total-tokens', true],
  )
  assert.match(
    (await world.cli('activity', 'show', 'last')).stdout,
    /estimated/,
  )
})

test('a follow-up can be watched and stopped, also after a restart', async (t) => {
  const world = await World.create(t, 'web')
  world.agent('background', 'mode = "continuable"')
  world.model.script.again = [never]
  let web = await world.web()
  const session = await web.session()
  const child = childIn(await web.say(session, delegate('background', 'first')))
  await until(
    'its end',
    async () => (await world.latestRecord()).outcome === 'completed',
  )
  const first = await world.latestRecord()
  await web.sayUntil(session, 'the notice', ({ user }) => user.includes(child))
  await web.stop()
  web = await world.web()
  await web.say(session, followUp(child, 'again'))
  const request = await world.model.wait('again')
  await until(
    'its record',
    async () => (await world.latestRecord()).continues === first.id,
  )
  const { delegation } = await world.json('activity', 'stop', 'last')
  assert.deepEqual(
    [delegation.continues, delegation.outcome],
    [first.id, 'cancelled'],
  )
  await until('the end of its request', () => request.closed)
})

test('the daily cap ends a running call, and refuses the next in any process', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('worker')
  world.write('dsh-agents-policy.toml', 'max_daily_tokens = 300')
  // In this zone it is about noon, so no day ends during the test.
  world.env.TZ = `NOON${new Date().getUTCHours() - 12}`
  await world.headless({
    main: [delegate('worker', 'worker')],
    worker: [busy, busy, busy, 'So far.'],
  })
  assert.match(
    world.model.of('main')[1].result,
    /max_daily_tokens of 300[^]*So far/,
  )
  const refused = await world.cliWithHost('headless', [
    'run',
    'worker',
    '[[next]]',
  ])
  assert.deepEqual([refused.code, world.model.of('next')], [2, []])
  assert.match(refused.stderr, /max_daily_tokens of 300/)
  const { findings } = await world.json('doctor')
  assert.match(
    findings.find(({ code }) => code === 'daily-tokens').message,
    /^428 of the policy's 300/,
  )
})
