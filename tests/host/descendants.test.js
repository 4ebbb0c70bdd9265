// A child's answer arrives whatever became of the children that it started, and
// whoever its root is.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { HOST, needs } from './support/hosts.js'
import {
  call,
  delegate,
  followUp,
  never,
  together,
  until,
} from './support/model.js'
import { World } from './support/world.js'

for (const mode of ['one-shot', 'continuable']) {
  test(`a ${mode} child that leaves an interrupted child behind still answers`, async (t) => {
    const world = await World.create(t, 'headless')
    world.agent('lead', `max_depth = 2\nmode = "${mode}"`)
    world.agent('bg', 'mode = "continuable"')
    const child = async () => (await world.model.wait('child')).session
    const leaveUnread = async () => followUp(await child(), 'unread')
    const interrupt = async () =>
      call('interrupt_agent', { agent_id: await child() })
    await world.headless({
      main: [delegate('lead', 'lead')],
      lead: [delegate('bg', 'child'), leaveUnread, interrupt, 'the last word'],
      child: [never],
    })
    assert.match(world.model.of('main').at(-1).raw, /the last word/)
  })
}

test('a reply that was cut off does not fail the turn that a notice starts', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('lead', 'max_depth = 2\nmode = "continuable"')
  world.agent('bg', 'mode = "continuable"')
  const afterCutOff = () =>
    world.model
      .wait('lead', 2)
      .then(() => new Promise((resolve) => setTimeout(resolve, 700)))
  await world.headless({
    main: [delegate('lead', 'lead')],
    lead: [
      delegate('bg', 'child'),
      { text: 'half', cutOff: true },
      'all of it',
    ],
    child: [afterCutOff],
  })
  const { delegations } = await world.json('activity', '--agent', 'lead')
  assert.equal(delegations[0].outcome, 'completed')
})

test(
  'the calls of a session that the user forked wait for a place too',
  needs(HOST.hasActivations, 'limit on children'),
  async (t) => {
    const world = await World.create(t, 'web')
    world.patch('web', [{ id: 'subagent', config: { maxActiveSubagents: 1 } }])
    world.agent('a')
    const web = await world.web()
    const original = await web.session()
    await web.say(original)
    const { sessionId } = await until('a completed turn to fork', () =>
      web.rpc('session/fork', { sessionId: original }).catch(() => undefined),
    )
    const { results } = await web.say(
      sessionId,
      together(...['a', 'b', 'c'].map((key) => delegate('a', key))),
    )
    assert.deepEqual(results, ['done', 'done', 'done'])
  },
)

for (const mode of ['one-shot', 'continuable']) {
  test(`a ${mode} child that fails with a notice unread still ends`, async (t) => {
    const world = await World.create(t, 'web')
    world.agent('lead', `max_depth = 2\nmode = "${mode}"`)
    world.agent('bg', 'mode = "continuable"')
    const outcomeOf = async (agent) =>
      (await world.json('activity', '--agent', agent)).delegations[0]?.outcome
    const refusal = async () => {
      await until(
        'the helper',
        async () => (await outcomeOf('bg')) === 'completed',
      )
      return { status: 400, text: 'no' }
    }
    world.model.script = {
      main: [delegate('lead', 'lead')],
      lead: [delegate('bg', 'child'), refusal, refusal],
      child: [() => world.model.wait('lead', 2).then(() => 'found')],
    }
    const web = await world.web()
    const session = await web.session()
    await web.prompt(session, 'main')
    await until('its end', async () => (await outcomeOf('lead')) === 'failed')
    await web.sayUntil(session, 'word of it', ({ raw }) =>
      /subagent \S+ (failed|was stopped)/.test(raw),
    )
  })
}
