// Limits that were stored for a resume still bind.
import assert from 'node:assert/strict'
import { readFileSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { call, delegate, followUp, until } from './support/model.js'
import { ROOT, World } from './support/world.js'

test('a child that is resumed from a session of format 1 has its persona and limits', async (t) => {
  const world = await World.create(t, 'web')
  world.agent('free', 'mode = "continuable"')
  const web = await world.web()
  const session = await web.session()
  await web.say(session, delegate('free', 'child'))
  await until(
    'the child to settle',
    async () =>
      (await world.json('activity')).delegations[0].outcome === 'completed',
  )
  const [before] = world.model.of('child')
  assert.ok(before.tools.includes('write'))

  world.write(
    `dsh-agents/sessions/${before.session}.json`,
    readFileSync(join(ROOT, 'tests/formats/1/sessions/child-1.json')),
  )
  world.model.script.again = [call('write', { file_path: 'x', content: 'x' })]
  await web.say(session, followUp(before.session, 'again'))
  const after = await world.model.wait('again', 2)
  assert.deepEqual(
    after.tools.filter((name) => name !== 'report'),
    ['read'],
  )
  assert.match(after.system, /The stored persona\./)
  assert.match(after.result, /not available|unknown tool/)
  assert.equal(after.body.max_tokens, 9)
})

test('while the binary is away a limited child is not resumed', async (t) => {
  const world = await World.create(t, 'web')
  world.agent('reader', 'mode = "continuable"\ntools.allow = ["read"]')
  const web = await world.web()
  const session = await web.session()
  await web.say(session, delegate('reader', 'child'))
  const child = (await world.model.wait('child')).session
  const notices = (count) =>
    web.sayUntil(
      session,
      `notice ${count}`,
      ({ user }) => user.split(`subagent ${child}`).length > count,
    )
  await notices(1)

  const [there, away] = ['dsh-agents-plugin/bin', 'away'].map((path) =>
    join(world.home, path),
  )
  renameSync(there, away)
  await web.say(session, followUp(child, 'unbound'))
  await notices(2)
  assert.equal(world.model.of('unbound').length, 0)
  assert.doesNotMatch(web.stderr, /damaged/)

  renameSync(away, there)
  await web.say(session, followUp(child, 'again'))
  const { tools } = await world.model.wait('again')
  assert.ok(tools.includes('read') && !tools.includes('write'))
})
