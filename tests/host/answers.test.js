// No call and no answer is lost: not at the end of a run, not at the host's limit, and not to a child left running.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { HOST, needs } from './support/hosts.js'
import { call, delegate, followUp, never, together, until } from './support/model.js'
import { World } from './support/world.js'

const BACKGROUND = 'mode = "continuable"'
const keys = (count) => Array.from({ length: count }, (_, index) => `child-${index}`)
const outcomes = async (world) => (await world.json('activity')).delegations.map(({ outcome }) => outcome)

// A step that answers only after `parent` has tried to end its turn, and a host that did not wait would have exited.
const late = (world, parent, count, text) => () => world.model.wait(parent, count).then(() => sleep(700, text))
const relay = ({ user }) => `heard ${user.match(/answer \w+/g)?.join(' and ')}`

for (const [profile, options, run] of [
  ['headless', {}, (world, script) => world.headless(script)],
  ['sdk', needs(HOST.python, 'SDK profile'), (world, script) => world.sdk('sdk', script)],
]) {
  test(`a background child's answer and that to a follow-up arrive before a ${profile} run ends`, options, async (t) => {
    const world = await World.create(t, profile)
    world.agent('bg', BACKGROUND)
    const { stdout } = await run(world, {
      main: [delegate('bg', 'child'), 'waiting', () => followUp(world.model.of('child')[0].session, 'more'), 'waiting again', relay],
      child: [late(world, 'main', 2, 'answer one')],
      more: [late(world, 'main', 4, 'answer two')],
    })
    assert.equal(stdout, 'heard answer one and answer two\n')
    assert.deepEqual(await outcomes(world), ['completed'])
    assert.deepEqual((await world.json('check')).agents[0].diagnostics, [])
  })

  test(`an interrupted child that waits for a message does not keep a ${profile} run going`, options, async (t) => {
    const world = await World.create(t, profile)
    world.agent('bg', BACKGROUND)
    const child = async () => (await world.model.wait('child')).session
    const { stdout } = await run(world, {
      main: [delegate('bg', 'child'), async () => followUp(await child(), 'parked'), async () => call('interrupt_agent', { agent_id: await child() }), 'over', 'over'],
      child: [never],
    })
    assert.equal(stdout, 'over\n')
  })
}

test('an awaited child waits for its own background child', async (t) => {
  const world = await World.create(t, 'web')
  world.agent('lead', 'max_depth = 2')
  world.agent('bg', BACKGROUND)
  world.model.script = { lead: [delegate('bg', 'child'), 'waiting', relay], child: [late(world, 'lead', 2, 'answer deep')] }
  const web = await world.web()
  assert.equal((await web.say(await web.session(), delegate('lead', 'lead'))).result, 'heard answer deep')
})

test('Ctrl-C ends a headless run that waits for a background child', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('bg', BACKGROUND)
  world.model.script = { main: [delegate('bg', 'child'), 'waiting'], child: [never] }
  const host = world.startHeadless()
  await late(world, 'main', 2)()
  host.child.kill('SIGINT')
  assert.equal((await host.ended).code, 130)
  assert.deepEqual(await outcomes(world), ['cancelled'])
})

test('twelve parallel calls complete, awaited or in the background', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('limited', 'read_only = true')
  world.agent('bg', BACKGROUND)
  // No child answers before eight are running, and the ninth call has had time to be refused.
  const answer = (key) => () => until('eight children', () => world.model.requests.length > 8).then(() => sleep(1000, `answer ${key}.`))
  const children = Object.fromEntries(keys(12).map((key) => [key, [answer(key)]]))
  for (const agent of ['limited', 'bg']) {
    await world.headless({ main: [together(...keys(12).map((key) => delegate(agent, key)))], ...children })
    const { raw } = world.model.of('main').at(-1)
    assert.deepEqual(keys(12).filter((key) => !raw.includes(`answer ${key}.`)), [])
  }
  assert.deepEqual(await outcomes(world), Array(24).fill('completed'))
})

test('children that fill every place are refused their own calls, and do not wait for each other', needs(HOST.hasActivations, 'limit on children'), async (t) => {
  const world = await World.create(t, 'headless')
  world.patch('headless', [{ id: 'subagent', config: { maxActiveSubagents: 2 } }])
  world.agent('lead', 'max_depth = 2')
  const meet = (key, count) => Promise.all(keys(2).map((child) => world.model.wait(child, count))).then(() => key)
  const steps = [() => meet(delegate('lead', 'below'), 1), ({ result }) => meet(result, 2)]
  await world.headless({ main: [together(...keys(2).map((key) => delegate('lead', key)))], 'child-0': steps, 'child-1': steps })
  const { results } = world.model.of('main')[1]
  assert.deepEqual(results.map((result) => /Do this task yourself.*maxActiveSubagents/.test(result)), [true, true])
})

test('a waiting call is cancelled with its parent, and is refused when no place will become free', needs(HOST.hasActivations, 'limit on children'), async (t) => {
  const world = await World.create(t, 'web')
  world.patch('web', [{ id: 'subagent', config: { maxActiveSubagents: 1 } }])
  world.agent('bg', BACKGROUND)
  world.model.script = { main: [delegate('bg', 'child'), delegate('bg', 'queued')], child: [never] }
  const web = await world.web()
  const sessionId = await web.session()
  await web.prompt(sessionId, 'main')
  await until('the second call', async () => (await outcomes(world)).length === 2)
  await web.rpc('session/cancel', { sessionId })
  await until('its record', async () => (await outcomes(world)).join() === 'cancelled,running')

  const { session } = await world.model.wait('child')
  const { result } = await web.say(sessionId, followUp(session, 'parked'), call('interrupt_agent', { agent_id: session }), delegate('bg', 'queued'))
  assert.match(result, /interrupted and are waiting for a message/)
  assert.equal(world.model.of('queued').length, 0)
})

for (const [state, step] of [['is in a request', never], ['waits for them', 'waiting']]) {
  test(`cancelling a child that ${state} ends its background descendants and their shells`, async (t) => {
    const world = await World.create(t, 'web')
    world.agent('lead', 'max_depth = 3')
    world.agent('bg', BACKGROUND)
    // The number tells this test's shells from any other's.
    const command = `sleep 300.${process.pid}`
    const shells = () => Number(spawnSync('pgrep', ['-cfx', command], { encoding: 'utf8' }).stdout)
    world.model.script = {
      main: [delegate('lead', 'lead')],
      lead: [delegate('bg', 'child'), step],
      child: [delegate('bg', 'grandchild'), call('bash', { command, description: 'd' })],
      grandchild: [call('bash', { command, description: 'd', run_in_background: true }), never],
    }
    const web = await world.web()
    const sessionId = await web.session()
    await web.prompt(sessionId, 'main')
    const [hung] = await Promise.all([world.model.wait('grandchild', 2), world.model.wait('lead', 2), until('both shells', () => shells() === 2)])
    const requests = world.model.requests.length
    await web.rpc('session/cancel', { sessionId })
    await until('the request and the shells to end', () => hung.closed && shells() === 0)
    await until('the records', async () => (await outcomes(world)).join() === 'cancelled,cancelled,cancelled')
    assert.equal(world.model.requests.length, requests)
  })
}
