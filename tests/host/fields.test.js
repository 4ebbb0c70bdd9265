// What each field of a definition does to a real child, and what comes back
// from it.
import assert from 'node:assert/strict'
import { hash } from 'node:crypto'
import { join } from 'node:path'
import { test } from 'node:test'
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
import { World } from './support/world.js'

const SCHEMA =
  'output_schema = { type = "object", properties = { ok = { type = "boolean" } }, required = ["ok"] }'
const route = ({ body, effort }) => ({
  model: body.model,
  effort,
  maxTokens: body.max_tokens,
})

test('the route and a persona with braces reach the child, and only it', async (t) => {
  const world = await World.create(t, 'headless')
  const persona =
    'Check ${{ secrets.TOKEN }}, {{unknown}}, {{{x}}} and $& as {{model}} of {{provider}} in {{cwd}}.'
  world.agent(
    'a',
    `llm-provider = "deepseek-official"\nmodel = "deepseek-v4-pro"\nreasoning_effort = "low"\nmax_tokens = 1234\npersona = '${persona}'`,
  )
  await world.headless({
    main: [delegate('a', 'child')],
    child: [call('glob', { pattern: '*' })],
  })
  const asked = { model: 'deepseek-v4-pro', effort: 'low', maxTokens: 1234 }
  assert.deepEqual(world.model.of('child').map(route), [asked, asked])
  assert.ok(
    world.model
      .of('child')[1]
      .system.includes(
        `Check \${{ secrets.TOKEN }}, {{unknown}}, {{{x}}} and $& as deepseek-v4-pro of deepseek-official in ${world.project}.`,
      ),
  )
  const [before, after] = world.model.of('main')
  assert.deepEqual(route(after), route(before))
  assert.notEqual(before.body.max_tokens, 1234)
})

test('results: text, structured values and every way to stop', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('plain')
  world.agent('shaped', `${SCHEMA}\n[tools]\nallow = []`)
  world.agent('medium', 'reasoning_effort = "medium"')
  world.agent('nowhere', 'llm_provider = "no-such-route"')
  const blocker = `(ctx) => {
    ctx.on('agent/pre-step', (step, next) => {
      if (JSON.stringify(step.messages).includes('[[blocked]]')) return { kind: 'reject' }
      return next()
    })
  }`
  world.patch('headless', [world.probe('blocker', blocker)])
  await world.headless({
    main: [
      delegate('plain', 'thinks'),
      delegate('shaped', 'value'),
      delegate('shaped', 'prose'),
      delegate('plain', 'long'),
      delegate('plain', 'http'),
      delegate('plain', 'blocked'),
      delegate('medium', 'x'),
      delegate('nowhere', 'x'),
    ],
    thinks: [{ thought: 'private reasoning', text: 'only this' }],
    value: [{ ...call('structured_output', { ok: true }), text: 'a remark' }],
    prose: ['first words', 'just words'],
    long: [{ text: 'half of it', cutOff: true }],
    http: [
      {
        status: 400,
        text: 'the upstream said no to "words of a file" and to [[http]]',
      },
    ],
  })
  const { results } = world.model.of('main').at(-1)
  const [thinks, value, prose, long, http, blocked, medium, nowhere] = results
  assert.equal(thinks, 'only this')
  assert.equal(value, '{\n  "ok": true\n}\n\na remark')
  assert.deepEqual(world.model.of('value')[0].tools, ['structured_output'])
  assert.match(
    prose,
    /^Error: .*the child did not produce a value for output_schema[^]*just words/,
  )
  assert.match(long, /^Error: .*max-tokens[^]*half of it/)
  assert.match(http, /^Error: .*\(error\): .*the upstream said no/)
  assert.match(blocked, /^Error: .*refusal/)
  assert.match(medium, /^Error: .*medium/)
  assert.match(nowhere, /^Error: .*no-such-route/)

  const records = (await world.json('activity')).delegations.reverse()
  assert.deepEqual(
    records.map((record) => record.outcome),
    ['completed', 'completed', ...Array(6).fill('failed')],
  )
  const { id, time, duration_ms: duration, pid, ...first } = records[0]
  const [child] = world.model.of('thinks')
  assert.deepEqual(first, {
    profile: 'headless',
    project: world.project,
    agent: 'plain',
    tier: 'user',
    label: 'a task',
    parent: world.model.of('main')[0].session,
    definition_sha256: hash('sha256', world.read('agents/plain.toml')),
    powers: {
      write: 'yes',
      run: 'yes',
      network: 'yes',
      delegate: 'yes',
      secrets: 'yes',
    },
    provider: 'spawn',
    model: child.body.model,
    outcome: 'completed',
    reason: null,
    failure: null,
    tokens: { input: 100, cached: 0, output: 7 },
    steps: 1,
    tool_calls: {},
    denied_calls: {},
    budget: null,
    tool: null,
    child: child.session,
  })
  assert.match(records[4].reason, /the upstream said no/)
  assert.match(records[4].failure.detail, /^[^:]*the upstream said no/)
  assert.deepEqual(
    records.slice(2).map(({ failure }) => failure.code),
    ['no-value', 'max-tokens', 'bad-request', 'declined', 'error', 'error'],
  )
  assert.ok(duration > 0)
  assert.ok(Date.parse(time) <= Date.now())
  // The record must hold nothing of a prompt or an answer.
  assert.doesNotMatch(
    JSON.stringify(records),
    /\[\[\w|words of a file|only this|just words|half of it/,
  )
})

test("each way in which a provider fails has its code, beside the provider's text", async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('a')
  const CODES = {
    429: 'rate-limit',
    402: 'quota',
    401: 'authentication',
    404: 'bad-request',
    503: 'server-error',
  }
  const keys = Object.keys(CODES).map((status) => `http-${status}`)
  const script = { main: keys.map((key) => delegate('a', key)) }
  // The host does not retry when it is told to wait this long.
  const headers = { 'retry-after': '600' }
  for (const status of Object.keys(CODES))
    script[`http-${status}`] = [
      { status: Number(status), headers, text: 'Go away' },
    ]
  await world.headless(script)
  const failures = (await world.json('activity')).delegations
    .reverse()
    .map(({ failure }) => failure)
  assert.deepEqual(
    failures.map(({ code }) => code),
    Object.values(CODES),
  )
  for (const { detail } of failures) assert.match(detail, /Go away/)
  const { stdout } = await world.cli('activity', 'show', 'last', '--lang', 'zh')
  assert.match(stdout, /失败（error）：.*Go away[^]*错误码 +server-error/)
})

test('each call error names its cause, and is recorded as refused', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('good')
  const broken = world.agent('broken', 'max_depth = 0 # SECRET')
  const off = world.agent('off', 'enabled = false')
  world.agent('lost', 'provider = "carrier-pigeon"')
  world.agent('typo', '[tools]\ndeny = ["wirte"]')
  world.agent('preset', 'agent_preset = "minimal"')
  const cases = [
    {
      step: delegate('nobody', 'x'),
      error: /unknown subagent "nobody"; available: good, lost, preset, typo$/,
    },
    {
      step: delegate('broken', 'x'),
      error: new RegExp(
        `subagent "broken" failed to load: \`max_depth\` = 0 .* in ${broken}$`,
      ),
    },
    {
      step: delegate('off', 'x'),
      error: new RegExp(`subagent "off" is disabled in ${off}$`),
    },
    {
      step: delegate('lost', 'x'),
      error: /unknown provider "carrier-pigeon"; registered: fork, spawn$/,
    },
    {
      step: delegate('typo', 'x'),
      error: /unknown tool "wirte".*registered: .*\bwrite\b/,
    },
    {
      step: delegate('preset', 'x'),
      error:
        /subagent "preset" cannot run on provider "spawn": it lacks agentPreset/,
    },
    {
      step: call('subagent_custom', {
        agent_type: 'half \ud83d',
        description: 'd',
        prompt: 'p',
      }),
      error: /unknown subagent "half/,
    },
    {
      step: call('subagent_custom', {
        agent_type: 'good',
        description: 'd',
        prompt: 5,
      }),
      error: /`prompt` must be a non-empty string/,
    },
    {
      step: call('subagent_custom', {
        agent_type: 'good',
        description: 'd',
        prompt: 'p',
        model: 'x',
      }),
      error: /`model` is not a parameter/,
    },
  ]
  if (HOST.wire.takesMalformedArguments) {
    for (const text of ['null', '{"agent_type": "go'])
      cases.push({
        step: call('subagent_custom', text),
        error: /invalid arguments/,
      })
  }
  await world.headless({ main: cases.map(({ step }) => step) })
  const last = world.model.of('main').at(-1)
  for (const [index, { error }] of cases.entries())
    assert.match(last.results[index], error)
  assert.doesNotMatch(last.raw, /SECRET/)
  assert.equal(
    new Set(world.model.requests.map((request) => request.session)).size,
    1,
    'no child ran',
  )
  const { delegations } = await world.json('activity', '--failed')
  assert.deepEqual(
    delegations.map((record) => record.outcome),
    cases.map(() => 'refused'),
  )
  assert.deepEqual(
    [...new Set(delegations.reverse().map(({ failure }) => failure.code))],
    [
      'unknown-agent',
      'definition-failed',
      'disabled',
      'unknown-provider',
      'unknown-tool',
      'missing-capability',
      'invalid-arguments',
    ],
  )

  // The host's note lets the next check foresee the same refusals.
  const { agents, host_seen: seen } = await world.json('check')
  const codesOf = (name) =>
    agents
      .find((agent) => agent.name === name)
      .diagnostics.map(({ code }) => code)
  assert.deepEqual(codesOf('lost'), ['unknown-provider'])
  assert.deepEqual(codesOf('typo'), ['unknown-tool'])
  assert.deepEqual(codesOf('preset'), ['missing-capability'])
  assert.deepEqual(codesOf('good'), [])
  const { host } = await world.json('doctor')
  assert.equal(host.time, seen)
  assert.match(host.dsh_version, /^\d+\.\d+\.\d+/)
  assert.deepEqual(
    host.tools,
    last.tools.filter((name) => name !== 'subagent_custom'),
  )
})

test('a tool of another deployment is skipped and logged once, and either shell denies both', async (t) => {
  const world = await World.create(t, 'headless')
  const elsewhere = world.agent('elsewhere', '[tools]\nallow = ["lsp"]')
  world.agent('noshell', '[tools]\nallow = ["read", "bash"]\ndeny = ["pwsh"]')
  const run = await world.headless({
    main: [
      delegate('elsewhere', 'a'),
      delegate('elsewhere', 'a'),
      delegate('noshell', 'b'),
    ],
  })
  assert.deepEqual(
    world.model.of('a').map((request) => request.tools),
    [[], []],
  )
  assert.deepEqual(world.model.of('b')[0].tools, ['read'])
  assert.equal(
    run
      .problems()
      .filter((line) => line.includes(elsewhere) && line.includes('"lsp"'))
      .length,
    1,
  )
})

test('parallel calls run at the same time, each under its own limits', async (t) => {
  const world = await World.create(t, 'headless')
  const toolOf = { one: 'read', two: 'grep', three: 'glob' }
  const names = Object.keys(toolOf)
  for (const name of names)
    world.agent(
      name,
      `persona = "I am ${name}."\n[tools]\nallow = ["${toolOf[name]}"]`,
    )
  // No child answers before all three have started, so calls that ran one after
  // another would never end.
  const meet = async (request) => {
    await Promise.all(names.map((name) => world.model.wait(name)))
    return `${/I am \w+/.exec(request.system)} with ${request.tools}`
  }
  await world.headless({
    main: [together(...names.map((name) => delegate(name, name)))],
    one: [meet],
    two: [meet],
    three: [meet],
  })
  assert.deepEqual(world.model.of('main')[1].results, [
    'I am one with read',
    'I am two with grep',
    'I am three with glob',
  ])
})

test('an agent with max_depth can call one without, and a refusal names the file and the fix', async (t) => {
  const world = await World.create(t, 'headless')
  const plain = world.agent('plain')
  const deep = world.agent('deep', 'max_depth = 2')
  const shallow = world.agent('shallow', 'max_depth = 1')
  await world.headless({
    main: [delegate('plain', 'plain'), delegate('deep', 'deep')],
    plain: [delegate('plain', 'refused'), delegate('deep', 'called')],
    deep: [
      delegate('plain', 'below'),
      delegate('shallow', 'refused'),
      call('subagent', {
        description: 'd',
        prompt: '[[by-host]]',
        ...HOST.awaitedSubagent,
      }),
    ],
    below: [delegate('plain', 'refused'), 'from depth 2'],
  })
  const results = (key) => world.model.of(key).at(-1).results
  assert.ok(
    results('plain')[0].includes(
      `depth 2 exceeds the default of 1; to allow it, write max_depth = 2 in ${plain}`,
    ),
    results('plain')[0],
  )
  assert.equal(results('plain')[1], 'done')
  assert.equal(results('deep')[0], 'from depth 2')
  assert.ok(
    results('deep')[1].endsWith(
      `max_depth of 1 in ${shallow}; to allow it, write max_depth = 2 there`,
    ),
    results('deep')[1],
  )
  assert.ok(
    results('below')[0].endsWith(
      `max_depth of 2 in ${deep}; to allow it, write max_depth = 3 there`,
    ),
    results('below')[0],
  )
  assert.equal(world.model.of('refused').length, 0)
  assert.equal(
    world.model.of('by-host').length > 0,
    HOST.ownToolDepth >= 2,
    "the host's own tool keeps the host's limit",
  )
})

test(
  '{{cwd}} follows the child, while definitions and trust stay with the project',
  needs(HOST.hasActivations, 'way to move a session'),
  async (t) => {
    const world = await World.create(t, 'headless')
    world.enableTool('headless', 'create_worktree')
    await world.ok('git', ['init'])
    await world.ok('git', [
      '-c',
      'user.name=test',
      '-c',
      'user.email=test@example.invalid',
      'commit',
      '--allow-empty',
      '-m',
      'test',
    ])
    world.projectAgent(
      'near',
      'max_depth = 2\npersona = "I work in <{{cwd}}>."',
    )
    await world.cli('trust', 'approve', '--all', '--yes')
    const other = world.newProject('other')
    world.projectAgent('far', '', other)
    await world.cli('-C', other, 'trust', 'approve', '--all', '--yes')
    const move = (cd) => call('working_directory', { cd })
    await world.headless({
      main: [
        call('create_worktree', { name: 'w' }),
        delegate('near', 'tree'),
        move(other),
        delegate('near', 'moved'),
      ],
      moved: [move(world.project)],
    })
    const placeInPersona = ({ system }) =>
      [...system.matchAll(/I work in <(.*?)>/g)].at(-1)[1]
    assert.deepEqual(world.model.of('tree').map(placeInPersona), [
      join(world.project, '.agents/worktrees/w'),
    ])
    assert.deepEqual(world.model.of('moved').map(placeInPersona), [
      other,
      world.project,
    ])
    for (const request of world.model.requests)
      assert.deepEqual(request.agents(), ['near'])
  },
)

test('the real ACP provider runs a plain definition without a depth, and refuses every field', async (t) => {
  const world = await World.create(t, 'headless')
  world.patch('headless', [acpProvider(world)])
  const refused = [
    { name: 'model', line: 'model = "x"', lacks: 'agentOptions' },
    { name: 'persona', line: 'persona = "p"', lacks: 'persona' },
    { name: 'tools', line: 'tools.deny = ["write"]', lacks: 'toolFilter' },
    { name: 'depth', line: 'max_depth = 1', lacks: 'depthLimit' },
    { name: 'schema', line: SCHEMA, lacks: 'outputSchema' },
    {
      name: 'background',
      line: 'mode = "continuable"',
      lacks: 'prepareContinuable',
    },
    {
      name: 'sandbox',
      line: 'read_only = true',
      lacks: "a child inside the host's process",
    },
  ]
  world.agent('outside', 'provider = "acp"')
  for (const { name, line } of refused)
    world.agent(name, `provider = "acp"\n${line}`)
  // The plain agent is called twice, to show that the note about its depth is
  // logged only once.
  const called = [...refused.map(({ name }) => name), 'outside', 'outside']
  const run = await world.headless({
    main: called.map((name) => delegate(name, 'child')),
    child: ['from outside'],
  })
  const { results } = world.model.of('main').at(-1)
  for (const [index, { name, lacks }] of refused.entries()) {
    assert.ok(
      results[index].includes(
        `subagent "${name}" cannot run on provider "acp": it lacks ${lacks}`,
      ),
      results[index],
    )
  }
  assert.deepEqual(results.slice(-2), ['from outside', 'from outside'])
  assert.equal(world.model.of('child').length, 2)
  assert.deepEqual(run.problems(), [
    'dsh-agents-toml: provider acp: it cannot limit depth, so none is sent',
  ])
})

test('fork sees the completed turns and spawn does not', async (t) => {
  const world = await World.create(t, 'web')
  world.agent(
    'forked',
    'provider = "fork"\npersona = "The forked one."\nreasoning_effort = "max"\nmax_tokens = 777',
  )
  world.agent('fresh')
  const web = await world.web()
  const session = await web.session()
  const { key } = await web.say(session)
  await web.say(session, delegate('forked', 'a'), delegate('fresh', 'b'))
  const [forked] = world.model.of('a')
  assert.ok(forked.user.includes(key))
  assert.ok(forked.system.includes('The forked one.'))
  assert.equal(route(forked).effort, 'max')
  assert.equal(route(forked).maxTokens, 777)
  assert.ok(!world.model.of('b')[0].user.includes(key))
})

test('a child inherits the model and effort that its parent has now', async (t) => {
  const world = await World.create(t, 'web')
  world.agent('plain')
  world.agent('own', 'model = "deepseek-v4-flash"')
  const web = await world.web()
  const sessionId = await web.session()
  await web.rpc('session/selectModel', {
    sessionId,
    provider: 'deepseek-official',
    model: 'deepseek-v4-pro',
    reasoningEffort: 'max',
  })
  await web.say(sessionId, delegate('plain', 'a'), delegate('own', 'b'))
  const inherited = route(world.model.of('a')[0])
  assert.equal(inherited.model, 'deepseek-v4-pro')
  assert.equal(inherited.effort, 'max')
  const own = route(world.model.of('b')[0])
  assert.equal(own.model, 'deepseek-v4-flash')
  assert.notEqual(own.effort, 'max')
})

test('cancelling the parent cancels the child', async (t) => {
  const world = await World.create(t, 'web')
  world.agent('slow', 'persona = "Slow."')
  world.model.script = { main: [delegate('slow', 'child')], child: [never] }
  const web = await world.web()
  const sessionId = await web.session()
  await web.prompt(sessionId, 'main')
  const child = await world.model.wait('child')
  await until(
    'the running record',
    async () => (await world.latestRecord())?.outcome === 'running',
  )
  await web.rpc('session/cancel', { sessionId })
  await until('the request to be dropped', () => child.closed)
  await until(
    'the record',
    async () => (await world.latestRecord()).outcome === 'cancelled',
  )
})

test('a background child brings a notice, takes a follow-up, and gets its final record', async (t) => {
  const world = await World.create(t, 'web')
  world.agent(
    'bg',
    'mode = "continuable"\npersona = "In the {{back}}ground."\nmax_tokens = 555\nreasoning_effort = "low"',
  )
  const release = Promise.withResolvers()
  world.model.script = {
    child: [() => release.promise],
    broken: [{ status: 400, text: 'no luck' }],
  }
  const web = await world.web()
  const session = await web.session()
  const started = await web.say(session, delegate('bg', 'child'))
  const child = await world.model.wait('child')
  assert.equal(started.result, `started subagent ${child.session}`)
  assert.match(started.tool().description, /background: bg\./)
  await until(
    'the running record',
    async () => (await world.latestRecord())?.child === child.session,
  )
  assert.equal((await world.latestRecord()).outcome, 'running')

  release.resolve('my conclusion')
  await until('the notice', () =>
    world.model.requests.find(
      (request) =>
        request.session === session && request.user.includes('my conclusion'),
    ),
  )
  await until(
    'the final record',
    async () => (await world.latestRecord()).outcome === 'completed',
  )
  await web.say(session, followUp(child.session, 'more'))
  const resumed = await world.model.wait('more')
  assert.equal(resumed.session, child.session)
  assert.ok(resumed.system.includes('In the {{back}}ground.'))
  assert.equal(route(resumed).effort, 'low')
  assert.equal(route(resumed).maxTokens, 555)

  await web.say(session, delegate('bg', 'broken'))
  await until('the failed record', async () =>
    /no luck/.test((await world.latestRecord()).reason),
  )
})
