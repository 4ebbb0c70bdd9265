// `dsh-agents run`: one agent, from the shell, with no parent model.
import assert from 'node:assert/strict'
import { existsSync, readFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { HOST, needs } from './support/hosts.js'
import { call, delegate, followUp, never, until } from './support/model.js'
import { Sleepers } from './support/sleepers.js'
import { World } from './support/world.js'

const run = (world, args, options) =>
  world.cliWithHost('headless', ['run', ...args], options)

function filesOf(world, profile) {
  const dir = join(world.home, 'profiles', profile)
  return readdirSync(dir, { withFileTypes: true })
    .filter((item) => item.isFile())
    .map(({ name }) => [name, readFileSync(join(dir, name), 'utf8')])
}

// This row makes a file if anything in the host listens on a port.
const serverAlarm = (world) =>
  world.probe(
    'alarm',
    `() => {
      const { Server } = process.getBuiltinModule('node:net')
      const { listen } = Server.prototype
      Server.prototype.listen = function (...args) {
        process.getBuiltinModule('node:fs').writeFileSync('listened', '')
        return listen.apply(this, args)
      }
    }`,
  )

for (const profile of ['headless', 'web', 'acp', 'sdk']) {
  test(
    `it runs in a ${profile} profile with its limits, and leaves the profile as it was`,
    needs(HOST.templates.includes(profile), `${profile} profile`),
    async (t) => {
      const world = await World.withWholeHost(t, profile)
      world.patch(profile, [serverAlarm(world)])
      world.agent('a', 'persona = "You are {{model}}."\nread_only = true')
      world.write(join(world.project, 'note.txt'), 'a note')
      world.model.script.task = [
        call('read', { file_path: 'note.txt' }),
        call('write', { file_path: 'made.txt', content: 'x' }),
        'the answer',
      ]
      const before = filesOf(world, profile)
      const ran = await world.cliWithHost(profile, ['run', 'a', '[[task]]'])
      assert.deepEqual(
        [ran.code, ran.stdout, ran.stderr],
        [0, 'the answer\n', ''],
      )
      const { requests } = world.model
      assert.deepEqual(
        requests.map(({ key }) => key),
        Array(3).fill('task'),
      )
      assert.ok(
        requests[0].system.includes(`You are ${requests[0].body.model}.`),
      )
      assert.match(requests[1].result, /a note/)
      assert.deepEqual(readdirSync(world.project).sort(), ['.git', 'note.txt'])
      assert.deepEqual(filesOf(world, profile), before)
    },
  )
}

test('it takes the model of the profile', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('a')
  const config = { provider: 'deepseek-official', model: 'deepseek-v4-pro' }
  world.patch('headless', [{ id: 'agent-default-model', config }])
  await run(world, ['a', '[[default]]'])
  assert.equal(world.model.of('default')[0].body.model, 'deepseek-v4-pro')
})

test(
  "in an acp profile it takes the model of that front end's row",
  needs(HOST.templates.includes('acp'), 'acp profile'),
  async (t) => {
    const world = await World.create(t, 'acp')
    world.agent('a')
    world.patch(
      'acp',
      `- {id: acp, config: {provider: deepseek-official, model: !!js "'own-' + 'model'"}}`,
    )
    await world.cliWithHost('acp', ['run', 'a', '[[acp]]'])
    assert.equal(world.model.of('acp')[0].body.model, 'own-model')
  },
)

test('a schema gives JSON alone, and a background agent is awaited', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('shaped', 'output_schema = { type = "object" }')
  world.agent('bg', 'mode = "continuable"\nmax_depth = 2')
  world.agent('forked', 'provider = "fork"')
  world.model.script = {
    shaped: [
      { text: 'Here it is.', ...call('structured_output', { ok: true }) },
    ],
    lead: [
      delegate('bg', 'below'),
      'waiting',
      ({ user }) => user.match(/from below/)[0],
    ],
    below: [async () => (await world.model.wait('lead', 2), 'from below')],
  }
  assert.deepEqual(
    JSON.parse((await run(world, ['shaped', '[[shaped]]'])).stdout),
    { ok: true },
  )
  assert.equal((await run(world, ['bg', '[[lead]]'])).stdout, 'from below\n')
  assert.equal((await run(world, ['forked', '[[fork]]'])).stdout, 'done\n')
})

test('a message from the child does not wake a parent model', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('a')
  const toParent = async () => {
    const { parent } = await until(
      'the record',
      async () => (await world.json('activity')).delegations[0],
    )
    return followUp(parent, 'root')
  }
  world.model.script.task = [
    toParent,
    call('bash', { command: 'sleep 1', description: 'd' }),
  ]
  assert.equal((await run(world, ['a', '[[task]]'])).code, 0)
  assert.equal(
    new Set(world.model.requests.map(({ session }) => session)).size,
    1,
  )
})

for (const [signal, code] of [
  ['SIGINT', 130],
  ['SIGKILL', null],
]) {
  test(`${signal} ends the host and all that the child started`, async (t) => {
    const world = await World.create(t, 'headless')
    world.agent('lead', 'max_depth = 2')
    world.agent('bg', 'mode = "continuable"')
    const sleepers = new Sleepers()
    world.model.script = {
      lead: [delegate('bg', 'below'), sleepers.awaited],
      below: [sleepers.inBackground, never],
    }
    const started = world.startCli('headless', ['run', 'lead', '[[lead]]'])
    started.child.stdin.end()
    await until('two shells', () => sleepers.count() === 2)
    const { pid } = await until(
      'the record',
      async () => (await world.json('activity')).delegations[0],
    )
    started.child.kill(signal)
    assert.equal((await started.ended).code, code)
    await until(
      'the shells and the host to end',
      () => sleepers.count() === 0 && !existsSync(`/proc/${pid}/cwd`),
    )
    const { delegations } = await world.json('activity')
    assert.deepEqual(
      delegations.map(({ outcome }) => outcome),
      ['cancelled', 'cancelled'],
    )
  })
}

test('line separators reach the child, and half an emoji hides nothing', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('a')
  world.model.script.task = ['cut \ud83d, not \\ud83d']
  const ran = await run(world, ['a', '[[task]] a\u2028b\u2029c'])
  assert.equal(ran.code, 0, ran.stderr)
  assert.match(world.model.of('task')[0].user, /a\u2028b\u2029c/)
  const shown = await world.cli('activity', 'show', 'last')
  assert.match(shown.stdout, /cut \ufffd, not \\ud83d/)
})

test('a child that fails does not wait for its descendants, and its error keeps no key of the task', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('lead', 'max_depth = 2')
  world.agent('bg', 'mode = "continuable"')
  const refusal = async () => {
    await world.model.wait('hung')
    return {
      status: 400,
      text: 'the "swordfish" and hunter2pass are no "role", nor is opensesame',
    }
  }
  world.model.script = {
    task: [delegate('bg', 'hung'), refusal],
    hung: [never],
  }
  const task = '[[task]] the key=swordfish; pass=hunter2pass;opensesame'
  assert.equal((await run(world, ['lead', task])).code, 1)
  const { delegations } = await world.json('activity', '--agent', 'lead')
  assert.equal(delegations[0].outcome, 'failed')
  assert.match(delegations[0].reason, /the "…" and … are no "role"/)
  assert.doesNotMatch(delegations[0].reason, /sesame/)
})

test('a retried request costs tokens, and a shell that prints a denial meets none', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('a')
  const command = 'echo "[sandbox: file access denied under x]"'
  world.model.script.task = [
    { text: '' },
    call('bash', { command, description: 'd' }),
    'ok',
  ]
  await run(world, ['a', '[[task]]'])
  const [record] = (await world.json('activity')).delegations
  assert.deepEqual(
    [record.steps, record.tokens.input, record.denied_calls],
    [2, HOST.countsEmptyReply ? 300 : 200, {}],
  )
})
