// Receipts, transcripts, and stopping a child from another terminal.
import assert from 'node:assert/strict'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { HOST } from './support/hosts.js'
import { call, delegate, never, program, until } from './support/model.js'
import { Sleepers } from './support/sleepers.js'
import { World } from './support/world.js'

const run = (world, agent, key, options) =>
  world.cliWithHost('headless', ['run', agent, `[[${key}]]`], options)

const recordWhere = (world, what, passes) =>
  until(what, async () =>
    (await world.json('activity')).delegations.find(passes),
  )

const outline = (transcript) =>
  transcript.map(
    ({ depth, type, name, text }) => `${depth} ${type} ${name ?? text}`,
  )

async function leadAndHelper(t) {
  const world = await World.create(t, 'headless')
  world.agent('lead', 'read_only = true\nmax_depth = 2\ntools.deny = ["grep"]')
  world.agent('helper')
  world.write(join(world.project, 'note.txt'), 'SECRET \x1b[2J')
  const usage = { input: 100, cached: 60, output: 7 }
  world.model.script = {
    lead: [
      {
        text: 'Let me look.',
        usage,
        ...call('read', { file_path: 'note.txt' }),
      },
      call('grep', { pattern: 'x' }),
      call('write', { file_path: 'x', content: 'y' }),
      call('SECRET_name', {}),
      delegate('helper', 'helper'),
      'the answer',
    ],
    helper: [call('glob', { pattern: '*.txt' }), 'found it'],
  }
  return world
}

const OUTLINE = [
  '0 prompt [[lead]]',
  '0 text Let me look.',
  '0 tool_call read',
  '0 tool_call grep',
  '0 tool_call write',
  '0 tool_call SECRET_name',
  '0 tool_call subagent_custom',
  '1 prompt [[helper]]',
  '1 tool_call glob',
  '1 answer found it',
  '0 answer the answer',
]

test('a run has a receipt, and its tool calls are read back', async (t) => {
  const world = await leadAndHelper(t)
  await run(world, 'lead', 'lead')
  const { delegation, transcript } = await world.json(
    'activity',
    'show',
    'last',
  )
  const { steps, tokens, tool_calls: calls, denied_calls: denied } = delegation
  assert.deepEqual(
    { steps, tokens, calls, denied },
    {
      steps: 6,
      tokens: { input: 600, cached: 60, output: 42 },
      calls: { read: 1, grep: 1, write: 1, '(unknown)': 1, subagent_custom: 1 },
      denied: { grep: 1, write: 1, '(unknown)': 1 },
    },
  )
  assert.deepEqual(outline(transcript), OUTLINE)
  const [, , read, grep] = transcript
  assert.deepEqual(
    [read.arguments, read.is_error, grep.is_error],
    [{ file_path: 'note.txt' }, false, true],
  )
  assert.match(read.result, /SECRET/)

  const { delegations } = await world.json('activity')
  const [helper] = delegations
  assert.deepEqual(
    [helper.parent, helper.powers.write, helper.steps],
    [delegation.child, 'no', 2],
  )
  assert.doesNotMatch(JSON.stringify(delegations), /SECRET|note\.txt|\[\[/)
  const { stdout } = await world.cli(
    'activity',
    'show',
    delegation.id.slice(0, 8),
    '--color',
    'always',
  )
  assert.match(stdout, /SECRET <U\+001B>\[2J/)
})

test('where the home has no log, the host is asked', async (t) => {
  const world = await leadAndHelper(t)
  const root = join(world.dir, 'elsewhere')
  world.patch('headless', [
    { id: 'session-persistence-jsonl', config: { root } },
  ])
  await run(world, 'lead', 'lead')
  const show = () =>
    world.cliWithHost('headless', ['activity', 'show', 'last', '--json'])
  assert.deepEqual(
    outline(JSON.parse((await show()).stdout).transcript),
    OUTLINE,
  )

  rmSync(root, { recursive: true })
  const { code, stdout, stderr } = await show()
  assert.deepEqual([code, JSON.parse(stdout).transcript], [1, null])
  assert.match(stderr, /may have been deleted/)
})

test("the work of a program, and of the host's own subagent, counts for the child", async (t) => {
  const world = await World.create(t, 'headless')
  world.patch(
    'headless',
    HOST.hasActivations ? [{ id: 'subagent', config: { maxDepth: 2 } }] : [],
  )
  world.agent('a')
  world.model.script = {
    code: [program(`return await tools.glob({ pattern: '*' })`)],
    lead: [
      call('subagent', {
        description: 'd',
        prompt: '[[below]]',
        ...HOST.awaitedSubagent,
      }),
    ],
    below: [call('glob', { pattern: '*' })],
  }
  await run(world, 'a', 'code', { env: { DSH_TOOLS_MODE: HOST.codeMode } })
  const coded = await world.json('activity', 'show', 'last')
  assert.deepEqual(coded.delegation.tool_calls, { run_code: 1, glob: 1 })
  assert.match(
    coded.transcript.find(({ name }) => name === 'glob').result,
    /No files/,
  )

  world.model.requests = []
  await run(world, 'a', 'lead')
  const { delegation } = await world.json('activity', 'show', 'last')
  const { length } = world.model.requests
  assert.deepEqual(
    [delegation.steps, delegation.tokens.output, delegation.tool_calls],
    [length, length * 7, { subagent: 1, glob: 1 }],
  )
})

test("a fork's transcript leaves out what it inherited", async (t) => {
  const world = await World.create(t, 'web')
  world.agent('forked', 'provider = "fork"')
  const web = await world.web()
  const session = await web.session()
  await web.say(session, call('glob', { pattern: '*' }))
  await web.say(session, delegate('forked', 'child'))
  await recordWhere(world, 'its end', ({ outcome }) => outcome === 'completed')
  const { transcript } = await world.json('activity', 'show', 'last')
  assert.deepEqual(outline(transcript), ['0 prompt [[child]]', '0 answer done'])
})

test('a hung run shows its progress, is followed, and is stopped', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('a')
  const sleepers = new Sleepers()
  const followed = Promise.withResolvers()
  world.model.script.task = [
    call('glob', { pattern: '*' }),
    () => followed.promise.then(() => sleepers.awaited),
  ]
  const ran = run(world, 'a', 'task')
  await recordWhere(world, 'its second step', ({ steps }) => steps === 2)
  const follower = world.start(world.binary, [
    'activity',
    'show',
    'last',
    '--follow',
  ])
  await until('the first call', () => follower.stdout.includes('No files'))
  followed.resolve()
  const { id, tokens } = await recordWhere(
    world,
    'its shell',
    ({ tool }) => tool === 'bash',
  )
  assert.equal(tokens.output, 14)
  await until(
    'the second call',
    () => follower.stdout.includes(sleepers.command) && sleepers.count() === 1,
  )

  const { changed, delegation } = await world.json(
    'activity',
    'stop',
    id.slice(0, 6),
  )
  assert.deepEqual(
    [changed, delegation.outcome, delegation.reason],
    [true, 'cancelled', 'was stopped by the user'],
  )
  assert.equal((await ran).code, 1)
  assert.equal(sleepers.count(), 0)
  assert.equal((await follower.ended).code, 0)
  assert.equal(follower.stdout.split('▸ glob').length, 2)
  assert.match(follower.stdout, /was stopped by the user/)
})

for (const [kind, fields, told] of [
  ['an awaited', '', /subagent "lead" was stopped by the user/],
  [
    'a background',
    'mode = "continuable"',
    /Background subagent \S+ (was stopped|finished)/,
  ],
]) {
  test(`stopping ${kind} child ends its descendants, tells its parent and spares its sibling`, async (t) => {
    const world = await World.create(t, 'web')
    world.agent('lead', `max_depth = 2\n${fields}`)
    world.agent('bg', 'mode = "continuable"')
    const sleepers = new Sleepers()
    world.model.script = {
      main: [delegate('bg', 'sibling'), delegate('lead', 'lead')],
      sibling: [never],
      lead: [delegate('bg', 'below'), never],
      below: [sleepers.awaited],
    }
    const web = await world.web()
    await web.prompt(await web.session(), 'main')
    const hung = await world.model.wait('lead', 2)
    await until('the shell', () => sleepers.count() === 1)
    await recordWhere(world, 'its record', ({ agent }) => agent === 'lead')

    await world.cli('activity', 'stop', 'last', '--agent', 'lead')
    await until('all of it to end', () => hung.closed && sleepers.count() === 0)
    await until('the parent to be told', () => {
      const { user, result } = world.model.of('main').at(-1)
      return told.test(`${user}${result}`)
    })
    await until('the records', async () => {
      const { delegations } = await world.json('activity')
      return (
        delegations.map(({ outcome }) => outcome).join() ===
        'cancelled,cancelled,running'
      )
    })

    // A host that is told to exit loses the sibling's work.
    await web.stop()
    const [sibling] = (await world.json('activity', '--failed')).delegations
    assert.equal(sibling.child, world.model.of('sibling')[0].session)
    assert.match(sibling.reason, /the host exited/)
  })
}
