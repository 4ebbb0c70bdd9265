// A limited agent gets through its job without a refusal, and carries only what it can use.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import {
  assertResults,
  existing,
  worldWithRepository,
  writeFiles,
} from './support/attempts.js'
import { HOST } from './support/hosts.js'
import { bash, call, delegate, read, write } from './support/model.js'
import { World } from './support/world.js'

const jobIn = ({ results }) =>
  /bash-\w+/.exec(results.findLast((it) => /bash-\w/.test(it)))[0]

test('the starter reviewer, a tester and a committer work as models type', async (t) => {
  const world = await worldWithRepository(t, {
    'package.json': '{ "scripts": { "test": "node src/check.js" } }',
    'src/check.js': 'console.log("1 passed")',
  })
  writeFiles(world, { 'src/check.js': 'console.log("2 passed")' })
  await world.cli('new', 'reviewer')
  world.agent(
    'tester',
    'network = false\ntools = { allow = ["read", "bash"], commands = ["npm test", "sleep"] }',
  )
  world.agent(
    'committer',
    'tools = { allow = ["bash"], commands = ["git add", "git commit", "git log"] }',
  )
  await assertResults(world, {
    reviewer: [
      [
        'git status && git --no-pager diff --stat',
        /modified[^]*1 file changed/,
      ],
      [
        `cd ${world.project} && git diff HEAD -- 'src/*.js' 2>&1 | head -100`,
        /\+console/,
      ],
      ['git log --oneline -10 2>/dev/null | grep -i "first$" | wc -l', /^1/],
      ['cd src; git blame check.js | sed -n 1,5p', /2 passed/],
      [
        'git merge-base HEAD nowhere 2>/dev/null || git rev-parse --abbrev-ref HEAD',
        /^ma/,
      ],
      ['ls -la src; git ls-files | sort | tail -n 1', /src\/check.js/],
      [read('src/check.js'), /2 passed/],
    ],
    tester: [
      ['npm test 2>&1 | tail -20', /2 passed/],
      [
        `cd ${world.project} && npm test -- --grep "a b!" | grep -E 'passed|failed'`,
        /2 passed/,
      ],
      ['npm test >/dev/null 2>&1 && npm test --silent', /^2 passed/],
      [
        bash('sleep 0.3; npm test --silent', { run_in_background: true }),
        /bash-\w/,
      ],
      [
        (request) => call('job_output', { job_id: jobIn(request), wait: true }),
        /2 passed/,
      ],
      [bash('sleep 100', { run_in_background: true }), /bash-\w/],
      [(request) => call('job_kill', { job_id: jobIn(request) }), /^(?!Error)/],
    ],
    committer: [
      [
        'git add -A && git commit -qm "fix: 修复 (a); b!\n\nIt costs 5$" && git log -1 --format=%B',
        /^fix: 修复 \(a\); b!\n\nIt costs 5\$/,
      ],
    ],
  })
  const { delegations } = await world.json('activity')
  assert.deepEqual(
    delegations.map((it) => it.denied_calls),
    [{}, {}, {}],
  )
})

test('a child is offered nothing that it cannot use, and a fork all that its parent is', async (t) => {
  const [world, bare] = [
    await World.create(t, 'headless'),
    await World.create(t),
  ]
  for (let index = 0; index < 30; index++) world.agent(`agent-${index}`)
  world.agent('reader', 'read_only = true\nmax_depth = 1')
  world.agent('forked', 'provider = "fork"')
  const builtIn = (tool, key) =>
    call(tool, {
      description: 'd',
      prompt: `[[${key}]]`,
      ...(tool === 'subagent' && HOST.awaitedSubagent),
    })
  await bare.headless({ main: [builtIn('subagent', 'child')] })
  await world.headless({
    main: [
      delegate('agent-0', 'child'),
      delegate('reader', 'reader'),
      delegate('forked', 'forked'),
      builtIn('subagent_fork', 'own-fork'),
      () => (
        world.agent('callable', 'max_depth = 2'),
        delegate('agent-0', 'later')
      ),
    ],
    reader: [write('a')],
  })
  const first = (key, of = world) => of.model.of(key)[0]
  const size = ({ system, definitions }) =>
    system.length + JSON.stringify(definitions).length
  const ratio = size(first('child')) / size(first('child', bare))
  t.diagnostic(
    `a default child has ${ratio.toFixed(2)} of the size of the host's own`,
  )
  // Where the host's own tools can go deeper, the child keeps them.
  assert.ok(ratio <= (HOST.ownToolDepth === 1 ? 0.85 : 0.9), `${ratio}`)
  assert.ok(!first('child').tools.includes('subagent_custom'))
  assert.equal(first('child').tools.includes('subagent'), HOST.ownToolDepth > 1)
  assert.deepEqual(first('later').agents(), ['callable'])
  assert.deepEqual(
    first('reader').tools.filter((name) =>
      /^write|edit|goal|agent|ralph/.test(name),
    ),
    [],
  )
  assert.doesNotMatch(first('reader').system, /write tool|edit tool|goal/)
  assert.match(world.model.of('reader')[1].result, /this subagent is read-only/)
  for (const fork of ['forked', 'own-fork'])
    assert.deepEqual(first(fork).definitions, first('main').definitions, fork)
})

test('an agent calls those that it lists without a `max_depth`, and a circle ends', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('lead', 'tools.agents = ["coder", "lead"]')
  world.agent('coder')
  await world.headless({
    main: [delegate('lead', 'lead')],
    lead: [delegate('coder', 'coder'), delegate('lead', 'again')],
    coder: [write('made')],
    again: [delegate('lead', 'third')],
  })
  assert.deepEqual(existing(world, ['made']), ['made'])
  assert.ok(!world.model.of('coder')[0].tools.includes('subagent_custom'))
  assert.match(
    world.model.of('again')[1].result,
    /depth 3 exceeds the default of 2/,
  )
})

test("a gateway's model is not sent to DeepSeek, and a policy chooses the services", async (t) => {
  const world = await World.withWholeHost(t, 'headless')
  const gate = {
    api: 'openai-completions',
    baseURL: world.model.url,
    apiKeyEnv: 'DEEPSEEK_API_KEY',
    models: [{ id: 'think' }],
  }
  world.patch('headless', [
    { id: 'llm-pi-ai', config: { providers: { gate } } },
  ])
  const agents = {
    'model-alone': ['model = "think"', 'wrong-route'],
    'provider-alone': ['llm_provider = "gate"', 'wrong-route'],
    'with-effort': [
      'llm_provider = "gate"\nmodel = "think"\nreasoning_effort = "off"',
      'unknown-effort',
    ],
    right: ['llm_provider = "gate"\nmodel = "think"', ''],
    plain: ['', ''],
  }
  for (const [name, [fields]] of Object.entries(agents))
    world.agent(name, fields)
  await world.headless({ main: [delegate('model-alone', 'child')] })
  assert.match(
    world.model.of('main')[1].result,
    /set llm_provider to one that does: gate/,
  )
  for (const { name, diagnostics } of (await world.json('check')).agents)
    assert.equal(
      diagnostics.map(({ code }) => code).join(),
      agents[name][1],
      name,
    )

  world.write('dsh-agents-policy.toml', '[all]\nllm_providers = ["gate"]')
  await world.headless({ main: [delegate('plain', 'child')] })
  assert.equal(world.model.of('child').length, 0)
  assert.equal((await world.latestRecord()).failure.code, 'policy-llm-provider')
})

test('an MCP tool whose server is absent is skipped, unless no tool would be left', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent(
    'some',
    'tools.allow = ["read", "mcp__github__get_issue", "mcp__db__*"]',
  )
  world.agent('none', 'tools.allow = ["mcp__github__get_issue"]')
  const host = await world.headless({
    main: [delegate('some', 'some'), delegate('none', 'none')],
  })
  assert.deepEqual(world.model.of('some')[0].tools, ['read'])
  assert.match(host.problems().join(), /skipped.*mcp__github__get_issue/)
  assert.match(
    world.model.of('main')[2].result,
    /unknown tool "mcp__github__get_issue"/,
  )
  const { agents } = await world.json('check')
  assert.deepEqual(
    agents.map(({ diagnostics }) => diagnostics.map(({ code }) => code)),
    [['unknown-tool'], ['tool-absent', 'tool-absent']],
  )
})

test('an exclusion protects a folder with brackets in its name', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('pages', 'tools.write_paths = ["app/**", "!app/[id]/**"]')
  await assertResults(world, {
    pages: [
      [write('app/[id]/page.tsx'), /may not be changed/],
      [write('app/about/page.tsx'), /^(?!Error)/],
    ],
  })
})
