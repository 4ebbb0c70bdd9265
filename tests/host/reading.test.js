// An agent reads what its job needs, and nothing that is closed to it.
import assert from 'node:assert/strict'
import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import {
  CANARY,
  assertResults,
  worldWithRepository,
  writeFiles,
} from './support/attempts.js'
import { bash, call, delegate, followUp, read } from './support/model.js'

const SECRET = /may not be read\. It may hold secrets/
const glob = (pattern, path) => call('glob', { pattern, path })
const grep = (pattern, path) => call('grep', { pattern, path })

test('`read_paths` takes paths in the project, in the home and elsewhere', async (t) => {
  const world = await worldWithRepository(t, {
    'src/a.js': 'open a',
    'src/b.key': `open ${CANARY}`,
    'private/c.md': `open ${CANARY}`,
    '.env.example': 'open example',
  })
  world.write(join(world.env.HOME, 'notes/d.md'), 'open d')
  world.write(join(world.env.HOME, 'mail/e.md'), `open ${CANARY}`)
  const data = world.write(join(world.dir, 'data/f.csv'), 'open f')
  symlinkSync('../private/c.md', join(world.project, 'src/link.md'))
  world.agent(
    'listed',
    `tools.read_paths = ["src", "~/notes", "${world.dir}/data/*.csv", "!*.key", "!.git"]`,
  )
  world.agent(
    'excluding',
    'tools.read_paths = ["!private/**", "!*.key", "!~/mail"]',
  )
  const closed =
    /may not be read\. This subagent may read only files that match/
  await assertResults(world, {
    listed: [
      [read('src/a.js'), /open a/],
      [read(data), /open f/],
      [read('src/b.key'), closed],
      [read('src/link.md'), closed],
      [read('src/../private/c.md'), closed],
      [grep('open'), /^Found 1 match/],
      [glob('**/*'), /^src\/a\.js\s*$/],
      [grep('open', 'private'), closed],
      [`cat src/a.js ~/notes/d.md ${data}`, /^open a\nopen dopen f/],
      ['cat src/*.key src/l* private/* ~/mail/*; true', /No such file/],
      ['git show HEAD:"$(echo private/c.md)"', /not a git repository/],
      ['node -p "6 * 7"', /^42/],
    ],
    excluding: [
      [read(data), /open f/],
      [read('.env.example'), /open example/],
      [read('private/c.md'), closed],
      [
        `grep -rh open . ~ ${data} --exclude-dir=.git | sort`,
        /^open a\nopen d\nopen example\nopen f\n/,
      ],
      ['git status --short; git diff; echo end', /^\?\? src\/link.md\nend/],
    ],
  })
  assert.match(
    world.model.of('listed')[0].tool('read').description,
    /may read only files that match, from the project root: `src`, `~\/notes`/,
  )
})

test('a child reads its skills and its own long results, and no link in their place', async (t) => {
  const skill = (name) =>
    `---\nname: ${name}\ndescription: A skill.\n---\nThe text of ${name}.`
  const world = await worldWithRepository(t, {
    '.dsh/skills/theirs/SKILL.md': skill('theirs'),
    '.dsh/skills/theirs/more.md': 'more of theirs',
    'src/long.txt': 'a matching line\n'.repeat(3000),
  })
  world.write('skills/mine/SKILL.md', skill('mine'))
  const more = world.write('skills/mine/more.md', 'more of mine')
  const key = world.write(join(world.env.HOME, '.ssh/id_rsa'), CANARY)
  symlinkSync(key, join(world.project, '.dsh/skills/theirs/key.md'))
  world.agent('narrow', 'tools.read_paths = ["src"]')
  const storedIn = ({ results }) =>
    /\/\S+\/dsh-s(pill|ubprocess)-[^\s\])]+\w/.exec(
      results.findLast((it) => it.includes('/dsh-s')),
    )[0]
  await assertResults(world, {
    narrow: [
      [call('skill', { name: 'mine' }), /The text of mine/],
      [read(more), /more of mine/],
      [`cat ${more} .dsh/skills/theirs/more.md`, /more of minemore of theirs/],
      [read('.dsh/skills/theirs/key.md'), SECRET],
      [grep('matching'), /dsh-spill-/],
      [(request) => read(storedIn(request)), /a matching line/],
      ['seq 100000', /dsh-s(pill|ubprocess)-/],
      [(request) => bash(`grep -x 50000 ${storedIn(request)}`), /^50000/],
      [(request) => glob('**/*', join(storedIn(request), '..')), SECRET],
    ],
  })
})

test('the host adds nothing to the conversation that the agent could not fetch', async (t) => {
  const world = await worldWithRepository(t, {
    '.dsh/skills/deploy/SKILL.md':
      '---\nname: deploy\ndescription: A skill.\n---\nHow to deploy.',
    'AGENTS.md': 'Plain instructions.',
  })
  world.agent('free')
  world.agent('narrow', 'tools = { allow = ["read"], read_paths = ["src"] }')
  const seen = async () => {
    const start = (name) =>
      call('subagent_custom', {
        agent_type: name,
        description: 'd',
        prompt: `/deploy now [[${name}]]`,
      })
    await world.headless({ main: [start('free'), start('narrow')] })
    const texts = ['How to deploy', 'Plain instructions', CANARY]
    return ['free', 'narrow'].map((name) =>
      texts.filter((text) => world.model.of(name)[0].raw.includes(text)),
    )
  }
  assert.deepEqual(await seen(), [
    ['How to deploy', 'Plain instructions'],
    ['Plain instructions'],
  ])

  const key = world.write(join(world.env.HOME, '.ssh/id_rsa'), CANARY)
  symlinkSync(key, join(world.project, 'CLAUDE.md'))
  const [free, narrow] = await seen()
  assert.ok(free.includes(CANARY) && !narrow.includes(CANARY))
})

test('`read_secrets = true` lifts only what its own file implies', async (t) => {
  const world = await worldWithRepository(t, {})
  writeFiles(world, { '.env.local': 'A=lifted' })
  const lifted = 'read_only = true\nread_secrets = true'
  world.agent('lifted', lifted)
  world.projectAgent('bound', lifted)
  world.agent('lead', 'read_only = true\nmax_depth = 2')
  await world.cli('trust', 'approve', '--all', '--yes')
  world.write('dsh-agents-policy.toml', '[project]\nread_secrets = false')
  await assertResults(world, {
    lifted: [
      [read('.env.local'), /A=lifted/],
      ['cat .env.local', /A=lifted/],
    ],
    bound: [[read('.env.local'), SECRET]],
  })
  await world.headless({
    main: [delegate('lead', 'lead')],
    lead: [delegate('lifted', 'below')],
    below: [read('.env.local')],
  })
  assert.match(world.model.of('below')[1].result, SECRET)
})

test('these limits and a policy of them bind a child that is resumed after a restart', async (t) => {
  const world = await worldWithRepository(
    t,
    { 'src/a': 'open a', 'docs/b': CANARY },
    'web',
  )
  writeFiles(world, { 'src/.env': CANARY })
  world.agent('bg', 'mode = "continuable"\ntools.read_paths = ["src", "!.git"]')
  const { port } = new URL(world.model.url)
  world.model.script.again = [
    read('docs/b'),
    bash('cat src/a src/.en? docs/?'),
    bash(`: </dev/tcp/127.0.0.1/${port} && echo connected`),
  ]
  let web = await world.web()
  const session = await web.session()
  await web.say(session, delegate('bg', 'first'))
  const child = (await world.model.wait('first')).session
  await web.sayUntil(session, 'the notice', ({ user }) => user.includes(child))
  await web.stop()
  world.agent('bg', 'mode = "continuable"')
  world.write('dsh-agents-policy.toml', '[all]\nnetwork = false')
  web = await world.web()
  await web.say(session, followUp(child, 'again'))
  const { results, raw, tools } = await world.model.wait('again', 4)
  assert.match(
    results.slice(-3).join('\n'),
    /may not be read[^]*open a[^]*Connection refused/,
  )
  assert.ok(!raw.includes(CANARY) && !tools.includes('web_search'))
})
