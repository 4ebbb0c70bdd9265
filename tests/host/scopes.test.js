// A scope holds for the whole tree, whichever way a call is written.
import assert from 'node:assert/strict'
import { existsSync, mkdirSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { HOST, needs } from './support/hosts.js'
import {
  bash,
  call,
  delegate,
  followUp,
  program,
  write,
} from './support/model.js'
import { Lab, MCP_TOOL } from './support/routes.js'
import { World } from './support/world.js'

const resultsOf = (world, key) => world.model.of(key).at(-1).results
const made = (world, files) =>
  files.filter((file) => existsSync(join(world.project, file)))

test('a shell runs only listed commands, also that of a descendant', async (t) => {
  const world = await World.create(t, 'headless')
  world.enableTool('headless', 'terminal_open')
  world.agent('control')
  world.agent('scoped', 'max_depth = 2\ntools.commands = ["echo", "touch ok"]')
  world.agent('wide', 'tools.commands = ["touch", "mkdir"]')
  const tricks = (name) =>
    [
      'touch FILE',
      'echo a; touch FILE',
      'echo a && touch FILE',
      'echo a > FILE',
      'echo "$(touch FILE)"',
      'echo `touch FILE`',
      'echo a\ntouch FILE',
      'A=1 touch FILE',
    ].map((line, index) => bash(line.replace('FILE', `${name}${index}`)))
  await world.headless({
    main: [delegate('control', 'control'), delegate('scoped', 'scoped')],
    control: tricks('control'),
    scoped: [
      bash(`'echo' 'a; $b' "c d"`),
      ...tricks('scoped'),
      delegate('wide', 'wide'),
    ],
    wide: [
      bash('touch ok'),
      bash('touch wide0'),
      bash('mkdir wide1'),
      bash('echo a'),
    ],
  })
  const files = (name) => tricks(name).map((_, index) => `${name}${index}`)
  assert.deepEqual(made(world, files('control')), files('control'))
  assert.deepEqual(made(world, [...files('scoped'), ...files('wide'), 'ok']), [
    'ok',
  ])
  const [ran, ...refused] = resultsOf(world, 'scoped').slice(0, -1)
  assert.match(ran, /^a; \$b c d/)
  for (const result of refused)
    assert.match(result, /^Error: .*begin with one of: `echo`, `touch ok`\./)
  assert.match(resultsOf(world, 'wide')[3], /one of: `touch ok`\./)
  const { tools, body } = world.model.of('scoped')[0]
  assert.deepEqual(
    tools.filter((name) => /^terminal|workflow/.test(name)),
    [],
  )
  assert.match(JSON.stringify(body.tools), /may run only commands that begin/)

  const { delegations } = await world.json('activity', '--agent', 'scoped')
  assert.deepEqual(delegations[0].denied_calls, { bash: 8 })
  const receipt = await world.cli('activity', 'show', 'last', '--agent', 'wide')
  assert.match(receipt.stdout, /can run only `touch ok`/)
})

test('the editors change only listed files, after links and `..`, from the project root', async (t) => {
  const world = await World.create(t, 'headless')
  const at = (path) => join(world.project, path)
  for (const file of ['docs/old', 'docs/secret.md', 'src/deep/old'])
    world.write(at(file), 'old')
  symlinkSync('../src/deep', at('docs/folder'))
  symlinkSync('../src/deep/old', at('docs/file'))
  symlinkSync('../src/absent', at('docs/dangling'))
  world.agent('control')
  world.agent('scoped', 'tools.write_paths = ["docs/**", "!docs/secret*"]')
  const change = (path) => [
    call('read', { file_path: path }),
    call('edit', { file_path: path, old_string: 'old', new_string: 'new' }),
  ]
  const outside = [
    'src/a',
    'docs/../b',
    'docs/folder/c',
    'docs/secrets/d',
    at('e'),
  ]
  const editor = (command, path) =>
    call('str_replace_editor', { command, path: at(path), file_text: 'x' })
  const script = [
    ...['docs/new/a', ...outside, 'docs/dangling', 'docs/folder/../f'].map(
      write,
    ),
    ...['docs/old', 'docs/secret.md', 'docs/file'].flatMap(change),
    ...(HOST.hasEditorTool
      ? [
          editor('create', 'g'),
          editor('create', 'docs/g'),
          editor('view', 'src/deep/old'),
        ]
      : []),
  ]
  await world.headless({ main: [delegate('scoped', 'child')], child: script })
  const contents = () =>
    ['docs/old', 'docs/secret.md', 'src/deep/old'].map((file) =>
      world.read(at(file)),
    )
  assert.deepEqual(
    made(world, [
      'docs/new/a',
      'src/a',
      'b',
      'src/deep/c',
      'docs/secrets',
      'e',
      'src/absent',
      'src/f',
      'g',
    ]),
    ['docs/new/a'],
  )
  assert.deepEqual(contents(), ['new', 'old', 'old'])
  const results = resultsOf(world, 'child')
  assert.match(
    results[3],
    /src\/deep\/c may not be changed.*`docs\/\*\*`, `!docs\/secret\*`/,
  )
  if (HOST.hasEditorTool) {
    assert.deepEqual(made(world, ['docs/g']), ['docs/g'])
    assert.doesNotMatch(results.at(-1), /^Error/)
  }
  assert.ok(!world.model.of('child')[0].tools.includes('bash'))

  // The session begins below the root.
  await world.headless(
    {
      main: [delegate('scoped', 'below')],
      below: ['h', '../src/h'].map(write),
    },
    { cwd: at('docs') },
  )
  assert.deepEqual(made(world, ['docs/h', 'src/h']), ['docs/h'])

  await world.headless({
    main: [delegate('control', 'control')],
    control: script,
  })
  assert.equal(
    made(world, ['src/a', 'b', 'src/deep/c', 'docs/secrets', 'e']).length,
    5,
  )
  assert.deepEqual(contents(), ['new', 'new', 'new'])
})

test(
  'a changed directory does not move the paths',
  needs(HOST.hasActivations, 'working_directory'),
  async (t) => {
    const world = await World.create(t, 'headless')
    for (const dir of ['docs', 'src']) mkdirSync(join(world.project, dir))
    world.agent('scoped', 'tools.write_paths = ["docs/**"]')
    await world.headless({
      main: [delegate('scoped', 'child')],
      child: [
        call('working_directory', { cd: 'src' }),
        write('docs/a'),
        write('../docs/b'),
      ],
    })
    assert.deepEqual(made(world, ['docs/a', 'src/docs/a', 'docs/b']), [
      'docs/b',
    ])
  },
)

test('a scoped child leaves Code Mode, and a call that cannot be judged is refused', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('scoped', 'tools.commands = ["touch"]')
  world.model.script.code = [program('return 1'), bash('touch a')]
  await world.cliWithHost('headless', ['run', 'scoped', '[[code]]'], {
    env: { DSH_TOOLS_MODE: HOST.codeMode },
  })
  assert.match(resultsOf(world, 'code')[0], /^Error/)

  const breakBinary = () => {
    rmSync(join(world.home, 'dsh-agents-plugin/bin/dsh-agents'))
    return bash('touch b')
  }
  await world.headless({
    main: [delegate('scoped', 'child')],
    child: [breakBinary],
  })
  assert.match(resultsOf(world, 'child')[0], /^Error: .*dsh-agents binary/)
  assert.deepEqual(made(world, ['a', 'b']), ['a'])
})

test('only listed agents are offered and started, by any tool and at any depth', async (t) => {
  const world = await World.create(t, 'headless')
  const starter = world.probe(
    'starter',
    `(ctx) => ctx.tools.register({
      name: 'start_any',
      description: 'd',
      parameters: { type: 'object', properties: {} },
      output: { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] },
      async execute(_, { agent: parent, signal }) {
        const request = { parent, prompt: [{ type: 'text', text: '[[any]]' }] }
        const spec = { provider: 'spawn', label: 'd', signal, delivery: 'caller' }
        const run = await (ctx.subagents.startActivation?.({ ...spec, request }) ??
          ctx.subagents.start('spawn', { ...request, ...spec }))
        await run.result
        await run.dispose()
        return 'started'
      },
    })`,
    ['tools', 'subagents'],
  )
  world.patch('headless', [starter])
  world.agent('control', 'max_depth = 3')
  world.agent('lead', 'max_depth = 3\ntools.agents = ["tester"]')
  world.agent('tester')
  world.agent('coder')
  await world.headless({
    main: [delegate('lead', 'lead'), delegate('control', 'control')],
    lead: [
      delegate('coder', 'never'),
      call('start_any', {}),
      delegate('tester', 'tester'),
    ],
    tester: [delegate('coder', 'never'), 'tested'],
    control: [delegate('coder', 'coder'), call('start_any', {})],
  })
  assert.deepEqual(resultsOf(world, 'control'), ['done', 'started'])
  const [named, unnamed, listed] = resultsOf(world, 'lead')
  for (const result of [named, ...resultsOf(world, 'tester')])
    assert.match(result, /may not call "coder"; it may call: tester/)
  assert.match(unnamed, /may start only the agents that it is offered/)
  assert.equal(listed, 'tested')
  for (const key of ['lead', 'tester']) {
    const { tools, body } = world.model.of(key)[0]
    assert.match(JSON.stringify(body.tools), /"enum":\["tester"\]/)
    assert.deepEqual(
      tools.filter((name) => /^subagent|workflow|ralph/.test(name)),
      ['subagent_custom'],
    )
  }
})

test('a final `*` matches a prefix', async (t) => {
  const world = await World.create(t, 'headless')
  await Lab.create(t, world)
  const agents = {
    control: '',
    allowed: 'read_only = true\ntools.allow = ["mcp__lab__*", "gre*"]',
    denied: 'tools.deny = ["mcp__lab__*", "job_*"]',
    typo: 'tools.deny = ["mcp__lba__*"]',
  }
  for (const [name, fields] of Object.entries(agents)) world.agent(name, fields)
  await world.headless({
    main: Object.keys(agents).map((name) => delegate(name, name)),
    denied: [call(MCP_TOOL, { command: `touch ${join(world.project, 'a')}` })],
  })
  const toolsOf = (key) => world.model.of(key)[0].tools.sort()
  assert.deepEqual(toolsOf('allowed'), ['grep', MCP_TOOL])
  assert.deepEqual(
    toolsOf('control').filter((name) => !toolsOf('denied').includes(name)),
    ['job_kill', 'job_list', 'job_output', MCP_TOOL],
  )
  assert.deepEqual(made(world, ['a']), [])
  assert.match(resultsOf(world, 'main')[3], /unknown tool "mcp__lba__\*"/)
})

test('scopes bind a child that is resumed after a restart', async (t) => {
  const world = await World.create(t, 'web')
  const scopes =
    'tools = { commands = ["echo"], write_paths = ["docs"], agents = [] }'
  world.agent('bg', `mode = "continuable"\n${scopes}`)
  world.model.script.again = [
    bash('touch a'),
    write('b'),
    write('docs/c'),
    bash('echo ran'),
  ]
  let web = await world.web()
  const session = await web.session()
  await web.say(session, delegate('bg', 'first'))
  const child = (await world.model.wait('first')).session
  await web.sayUntil(session, 'the notice', ({ user }) => user.includes(child))
  await web.stop()
  world.agent('bg', 'mode = "continuable"')
  web = await world.web()
  await web.say(session, followUp(child, 'again'))
  await world.model.wait('again', 5)
  assert.deepEqual(made(world, ['a', 'b', 'docs/c']), ['docs/c'])
  assert.match(resultsOf(world, 'again').at(-1), /^ran/)
  assert.ok(!world.model.of('again')[0].tools.includes('subagent_custom'))
})
