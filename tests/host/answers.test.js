// No call and no answer is lost: not at the end of a run, not at the host's
// limit, and not to a child left running.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { acpProvider } from './support/acp.js'
import { HOST, needs } from './support/hosts.js'
import {
  call,
  delegate,
  followUp,
  never,
  together,
  until,
} from './support/model.js'
import { Sleepers } from './support/sleepers.js'
import { World } from './support/world.js'

const BACKGROUND = 'mode = "continuable"'
const childKeys = (count) =>
  Array.from({ length: count }, (_, index) => `child-${index}`)

async function outcomes(world) {
  const { delegations } = await world.json('activity')
  return delegations.map(({ outcome }) => outcome)
}

// Waits until `parent` has tried to end its turn, and then for as long as a
// host that did not wait would take to exit.
async function outlastTurn(world, parent, requestCount) {
  await world.model.wait(parent, requestCount)
  await sleep(700)
}

function lateAnswer(world, { parent, afterRequest, text }) {
  return async () => {
    await outlastTurn(world, parent, afterRequest)
    return text
  }
}

// This step repeats the answers that have reached the model, so that they show
// in its final text.
const relay = ({ user }) => `heard ${user.match(/answer \w+/g)?.join(' and ')}`

const PROFILES_THAT_EXIT = [
  {
    profile: 'headless',
    options: {},
    run: (world, script) => world.headless(script),
  },
  {
    profile: 'sdk',
    options: needs(HOST.python, 'SDK profile'),
    run: (world, script) => world.sdk('sdk', script),
  },
]

for (const { profile, options, run } of PROFILES_THAT_EXIT) {
  test(
    `a background child's answer and that to a follow-up arrive before a ${profile} run ends`,
    options,
    async (t) => {
      const world = await World.create(t, profile)
      world.agent('bg', BACKGROUND)
      const { stdout } = await run(world, {
        main: [
          delegate('bg', 'child'),
          'waiting',
          () => followUp(world.model.of('child')[0].session, 'more'),
          'waiting again',
          relay,
        ],
        child: [
          lateAnswer(world, {
            parent: 'main',
            afterRequest: 2,
            text: 'answer one',
          }),
        ],
        more: [
          lateAnswer(world, {
            parent: 'main',
            afterRequest: 4,
            text: 'answer two',
          }),
        ],
      })
      assert.equal(stdout, 'heard answer one and answer two\n')
      assert.deepEqual(await outcomes(world), ['completed', 'completed'])
      assert.deepEqual((await world.json('check')).agents[0].diagnostics, [])
    },
  )

  test(
    `an interrupted child that waits for a message does not keep a ${profile} run going`,
    options,
    async (t) => {
      const world = await World.create(t, profile)
      world.agent('bg', BACKGROUND)
      const childId = async () => (await world.model.wait('child')).session
      const { stdout } = await run(world, {
        main: [
          delegate('bg', 'child'),
          async () => followUp(await childId(), 'unread'),
          async () => call('interrupt_agent', { agent_id: await childId() }),
          'over',
          'over',
        ],
        child: [never],
      })
      assert.equal(stdout, 'over\n')
    },
  )
}

test('an awaited child waits for its own background child', async (t) => {
  const world = await World.create(t, 'web')
  world.agent('lead', 'max_depth = 2')
  world.agent('bg', BACKGROUND)
  world.model.script = {
    lead: [delegate('bg', 'child'), 'waiting', relay],
    child: [
      lateAnswer(world, {
        parent: 'lead',
        afterRequest: 2,
        text: 'answer deep',
      }),
    ],
  }
  const web = await world.web()
  assert.equal(
    (await web.say(await web.session(), delegate('lead', 'lead'))).result,
    'heard answer deep',
  )
})

test('Ctrl-C ends a headless run that waits for a background child', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('bg', BACKGROUND)
  world.model.script = {
    main: [delegate('bg', 'child'), 'waiting'],
    child: [never],
  }
  const host = world.startHeadless()
  await outlastTurn(world, 'main', 2)
  host.child.kill('SIGINT')
  assert.equal((await host.ended).code, 130)
  assert.deepEqual(await outcomes(world), ['cancelled'])
})

test('twelve parallel calls complete, awaited or in the background', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('limited', 'read_only = true')
  world.agent('bg', BACKGROUND)
  // No child answers before eight are running, and the ninth call has had time
  // to be refused.
  const children = {}
  for (const key of childKeys(12)) {
    const answer = async () => {
      await until('eight children', () => world.model.requests.length > 8)
      await sleep(1000)
      return `answer ${key}.`
    }
    children[key] = [answer]
  }
  for (const agent of ['limited', 'bg']) {
    await world.headless({
      main: [together(...childKeys(12).map((key) => delegate(agent, key)))],
      ...children,
    })
    const { raw } = world.model.of('main').at(-1)
    const unanswered = childKeys(12).filter(
      (key) => !raw.includes(`answer ${key}.`),
    )
    assert.deepEqual(unanswered, [])
  }
  assert.deepEqual(await outcomes(world), Array(24).fill('completed'))
})

test(
  'children that fill every place are refused their own calls, and do not wait for each other',
  needs(HOST.hasActivations, 'limit on children'),
  async (t) => {
    const world = await World.create(t, 'headless')
    world.patch('headless', [
      { id: 'subagent', config: { maxActiveSubagents: 2 } },
    ])
    world.agent('lead', 'max_depth = 2')
    // The children keep in step, so that both places are taken when either
    // makes its call.
    const awaitBoth = (requestCount) =>
      Promise.all(
        childKeys(2).map((child) => world.model.wait(child, requestCount)),
      )
    const steps = [
      async () => {
        await awaitBoth(1)
        return delegate('lead', 'below')
      },
      async ({ result }) => {
        await awaitBoth(2)
        return result
      },
    ]
    await world.headless({
      main: [together(...childKeys(2).map((key) => delegate('lead', key)))],
      'child-0': steps,
      'child-1': steps,
    })
    const { results } = world.model.of('main')[1]
    assert.equal(results.length, 2)
    for (const result of results)
      assert.match(result, /Do this task yourself.*maxActiveSubagents/)
  },
)

test(
  'a waiting call is cancelled with its parent, and is refused when no place will become free',
  needs(HOST.hasActivations, 'limit on children'),
  async (t) => {
    const world = await World.create(t, 'web')
    world.patch('web', [{ id: 'subagent', config: { maxActiveSubagents: 1 } }])
    world.agent('bg', BACKGROUND)
    world.model.script = {
      main: [delegate('bg', 'child'), delegate('bg', 'queued')],
      child: [never],
    }
    const web = await world.web()
    const sessionId = await web.session()
    await web.prompt(sessionId, 'main')
    await until(
      'the second call',
      async () => (await outcomes(world)).length === 2,
    )
    await web.rpc('session/cancel', { sessionId })
    await until(
      'its record',
      async () => (await outcomes(world)).join() === 'cancelled,running',
    )

    const { session } = await world.model.wait('child')
    const { result } = await web.say(
      sessionId,
      followUp(session, 'unread'),
      call('interrupt_agent', { agent_id: session }),
      delegate('bg', 'queued'),
    )
    assert.match(result, /interrupted and are waiting for a message/)
    assert.equal(world.model.of('queued').length, 0)
  },
)

test(
  'a call that waits behind another is stopped at once',
  needs(HOST.hasActivations, 'limit on children'),
  async (t) => {
    const world = await World.create(t, 'web')
    world.patch('web', [{ id: 'subagent', config: { maxActiveSubagents: 1 } }])
    const names = ['first', 'second', 'third']
    for (const name of names) world.agent(name)
    world.model.script = {
      main: [together(...names.map((name) => delegate(name, name)))],
      first: [never],
    }
    const web = await world.web()
    await web.prompt(await web.session(), 'main')
    await until('three calls', async () => (await outcomes(world)).length === 3)
    await world.cli('activity', 'stop', 'last', '--agent', 'third')
    await world.cli('activity', 'stop', 'last', '--agent', 'first')
    const { results } = await world.model.wait('main', 2)
    assert.equal(results[1], 'done')
    assert.equal(world.model.of('third').length, 0)
  },
)

test(
  'a call waits for a child outside the process, also beside an interrupted one',
  needs(HOST.hasActivations, 'limit on children'),
  async (t) => {
    const world = await World.create(t, 'headless')
    world.patch('headless', [
      acpProvider(world),
      { id: 'subagent', config: { maxActiveSubagents: 2 } },
    ])
    world.agent('bg', BACKGROUND)
    world.agent('outside', 'provider = "acp"')
    world.agent('a')
    const child = async () => (await world.model.wait('child')).session
    await world.headless({
      main: [
        delegate('bg', 'child'),
        async () => followUp(await child(), 'unread'),
        async () => call('interrupt_agent', { agent_id: await child() }),
        together(delegate('outside', 'slow'), delegate('a', 'queued')),
      ],
      child: [never],
      slow: [() => sleep(2000, 'late')],
    })
    assert.deepEqual(world.model.of('main').at(-1).results.slice(-2), [
      'late',
      'done',
    ])
  },
)

for (const [state, step] of [
  ['is in a request', never],
  ['waits for them', 'waiting'],
]) {
  test(`cancelling a child that ${state} ends its background descendants and their shells`, async (t) => {
    const world = await World.create(t, 'web')
    world.agent('lead', 'max_depth = 3')
    world.agent('bg', BACKGROUND)
    const sleepers = new Sleepers()
    world.model.script = {
      main: [delegate('lead', 'lead')],
      lead: [delegate('bg', 'child'), step],
      child: [delegate('bg', 'grandchild'), sleepers.awaited],
      grandchild: [sleepers.inBackground, never],
    }
    const web = await world.web()
    const sessionId = await web.session()
    await web.prompt(sessionId, 'main')
    const hung = await world.model.wait('grandchild', 2)
    await world.model.wait('lead', 2)
    await until('both shells', () => sleepers.count() === 2)
    const requestsBeforeCancel = world.model.requests.length
    await web.rpc('session/cancel', { sessionId })
    await until(
      'the request and the shells to end',
      () => hung.closed && sleepers.count() === 0,
    )
    await until(
      'the records',
      async () =>
        (await outcomes(world)).join() === 'cancelled,cancelled,cancelled',
    )
    assert.equal(world.model.requests.length, requestsBeforeCancel)
  })
}
