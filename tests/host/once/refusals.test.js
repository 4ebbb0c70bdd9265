// The binary decides on these refusals, so they are the same on every host.
import assert from 'node:assert/strict'
import { appendFileSync, copyFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { delegate } from '../support/model.js'
import { World } from '../support/world.js'

const POLICY = 'dsh-agents-policy.toml'

test('approvals are enforced by exact bytes, in the middle of a session', async (t) => {
  const world = await World.create(t, 'web')
  world.agent('reviewer', 'persona = "The user version."')
  const file = world.projectAgent(
    'reviewer',
    'persona = "The approved version."',
  )
  await world.cli('trust', 'approve', '--all', '--yes')
  const web = await world.web()
  const session = await web.session()
  const personaOfCall = async (key) => {
    await web.say(session, delegate('reviewer', key))
    const [child] = world.model.of(key)
    return /The \w+ version/.exec(child.system)[0]
  }
  assert.equal(await personaOfCall('a'), 'The approved version')

  appendFileSync(file, '# a change\n')
  world.projectAgent('added')
  world.agent('other')
  const refused = await web.say(session, delegate('reviewer', 'b'))
  assert.match(refused.result, /changed since its approval/)
  assert.deepEqual(refused.agents(), ['other'])
  assert.equal(world.model.of('b').length, 0)
  assert.ok(
    web
      .problems()
      .some((line) => line.includes(file) && line.includes('is withheld')),
  )

  rmSync(join(world.home, 'agents/other.toml'))
  await world.cli('trust', 'revoke', 'reviewer')
  assert.equal(await personaOfCall('c'), 'The user version')
  await world.cli('trust', 'approve', 'added', '--yes')
  assert.deepEqual((await web.say(session)).agents(), ['added', 'reviewer'])
  const other = world.newProject('other')
  copyFileSync(
    join(world.project, '.dsh/agents/added.toml'),
    world.projectAgent('added', '', other),
  )
  assert.deepEqual(
    (await web.say(await web.session({ cwd: other }))).agents(),
    ['reviewer'],
  )

  // The approval is revoked between the request that offered the agent and the
  // call.
  const { result } = await web.say(session, async () => {
    await world.cli('trust', 'revoke', 'added')
    return delegate('added', 'x')
  })
  assert.match(result, /unknown subagent "added"/)
})

test('a policy with an error lets the host boot, and no agent run', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('a')
  world.write(POLICY, '[all]\nreadonly = true')
  const host = await world.headless({ main: ['booted'] })
  assert.match(
    host.problems().join(),
    /no subagent runs under this policy: unknown key `readonly`/,
  )
  assert.ok(!world.model.of('main')[0].tools.includes('subagent_custom'))
  for (const [policy, said] of [
    ['[all]\nreadonly = true', /policy .* cannot be read or has an error/],
    ['[all.tools]\ndeny = ["bsah"]', /policy names the unknown tool "bsah"/],
  ]) {
    world.write(POLICY, policy)
    const ran = await world.cliWithHost('headless', ['run', 'a', '[[child]]'])
    assert.deepEqual([ran.code, world.model.of('child').length], [2, 0])
    assert.match(ran.stderr, said)
  }
})
