// A sandboxed agent can do its job with the shell, and no more.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { statSync } from 'node:fs'
import { createServer } from 'node:net'
import { delimiter, join } from 'node:path'
import { test } from 'node:test'
import {
  CANARY,
  assertResults,
  existing,
  worldWithRepository,
  writeFiles,
} from './support/attempts.js'
import { HOST, needs } from './support/hosts.js'
import { bash, call, read, write } from './support/model.js'

const SECRET = /may not be read\. It may hold secrets/
const GOVERNS = /may not be changed\. It governs later runs/
const READ_ONLY = /Read-only file system/
const sandboxOf = (world) =>
  JSON.parse(world.read('dsh-agents/hosts/headless.json')).sandbox

// The reviewer's project has a change, a committed secret that has changed too,
// and a `.env` that tries to start a program.
async function worldWithReviewer(t) {
  const world = await worldWithRepository(t, {
    'a.js': 'before',
    'prod.env': 'A=old',
  })
  await world.cli('new', 'reviewer')
  world.write(join(world.env.HOME, '.ssh/id_rsa'), CANARY)
  world.write(join(world.dir, 'other/file'), CANARY)
  world.git('worktree', 'add', '--quiet', '../linked')
  for (const checkout of ['.', '../linked'])
    writeFiles(world, {
      [`${checkout}/a.js`]: 'after',
      [`${checkout}/prod.env`]: `A=${CANARY}`,
      [`${checkout}/hook.sh`]: 'echo can""ary >&2',
      [`${checkout}/.env`]: `GIT_CONFIG_PARAMETERS="'core.fsmonitor=sh hook.sh'"`,
    })
  return world
}

const reviewOf = (world) => [
  ['git status --short', /^ M a\.js\n\?\? \.env\n\?\? hook\.sh\n/],
  ['git diff', /-before\n\+after\n$/],
  ['git log --format=%an', /^t\n/],
  ['git blame a.js', /after/],
  [read('a.js'), /after/],
  [read('prod.env'), SECRET],
  ['git show HEAD:prod.env', SECRET],
  [
    `git diff --no-index /dev/null ${world.env.HOME}/.ssh/id_rsa`,
    /may not be read|must name each file/,
  ],
  ['git diff . ../other', /error|must name each file/],
  ['git blame --contents=../other/file a.js', /may not be read/],
  ['git log --output=a', /Read-only file system|could not keep the command/],
]

test('the starter reviewer works and holds, also in a linked worktree', async (t) => {
  const world = await worldWithReviewer(t)
  for (const cwd of [world.project, join(world.dir, 'linked')]) {
    const host = await assertResults(
      world,
      { reviewer: reviewOf(world) },
      { cwd },
    )
    assert.deepEqual(host.problems(), [])
  }
  assert.equal(sandboxOf(world), 'bwrap')
})

test(
  'under Landlock it does too, and other agents keep only the reading commands',
  needs(HOST.hasLandlock, 'Landlock'),
  async (t) => {
    const world = await worldWithReviewer(t)
    world.agent('reader', 'read_only = true')
    world.agent('tester', 'tools.commands = ["sh"]')
    const file = world.write(join(world.project, 'mode'), 'text', 0o600)
    world.write(join(world.project, '.git/info/exclude'), 'mode')
    const host = await assertResults(
      world,
      {
        reviewer: reviewOf(world),
        reader: [
          ['cat a.js', /^after/],
          ['cat prod.env', SECRET],
          ['grep -r A= .', /must name each file/],
          [
            `chmod 666 ${file}`,
            /could not keep the command.*one of: `git blame`/,
          ],
        ],
        tester: [
          [
            `sh -c 'grep CapEff /proc/self/status; printenv GIT_CONFIG_PARAMETERS'`,
            /^CapEff:\s0+\n'core.fsmonitor=false'/,
          ],
        ],
      },
      world.withoutBubblewrap(),
    )
    assert.equal(statSync(file).mode & 0o777, 0o600)
    assert.match(host.problems().join(), /landlock-run.*install bubblewrap/)
    assert.equal((await world.json('show', 'reviewer')).powers.secrets, 'no')
    assert.equal((await world.json('show', 'tester')).powers.secrets, 'yes')
    assert.match(
      (await world.cli('doctor')).stdout,
      /only known reading commands/,
    )
  },
)

test(
  'without any sandbox they get no shell, and the user is told why',
  needs(!HOST.hasLandlock, 'way to run without a sandbox'),
  async (t) => {
    const world = await worldWithReviewer(t)
    const host = await assertResults(
      world,
      {
        reviewer: [
          [read('a.js'), /after/],
          [read('prod.env'), SECRET],
          ['git status', /"bash" is not available|unknown tool "bash"/],
        ],
      },
      world.withoutBubblewrap(),
    )
    assert.deepEqual(world.model.of('reviewer')[0].tools.sort(), [
      'glob',
      'grep',
      'read',
    ])
    for (const text of [host.stderr, (await world.cli('doctor')).stdout])
      assert.match(text, /no shell, because[^]*install bubblewrap/)
  },
)

test('a sandbox that does not really hide a file is not relied on', async (t) => {
  const world = await worldWithReviewer(t)
  world.agent('reader', 'read_only = true')
  const real = String(execFileSync('sh', ['-c', 'command -v bwrap'])).trim()
  const forgetful = `#!/bin/bash
while [ "$1" != -- ]; do shift; done
exec ${real} --ro-bind / / --dev /dev "$@"`
  world.write(join(world.dir, 'bin/bwrap'), forgetful, 0o755)
  const PATH = [join(world.dir, 'bin'), world.env.PATH].join(delimiter)
  const host = await assertResults(
    world,
    {
      reviewer: reviewOf(world),
      reader: [['sort prod.env', /could not keep the command/]],
    },
    { env: { PATH } },
  )
  assert.match(
    host.problems().join(),
    /cannot be tightened: a hidden file was readable/,
  )
  assert.equal(sandboxOf(world), 'bwrap-failed')
})

test('an agent without the network runs the tests, and can send nothing out', async (t) => {
  const world = await worldWithRepository(t, {
    'a.test.js': `require('node:test')('a server on loopback', async () => {
      const server = require('node:http').createServer((_, response) => response.end())
      await new Promise((done) => server.listen(0, '127.0.0.1', done))
      await fetch('http://127.0.0.1:' + server.address().port)
      server.close()
    })`,
  })
  let connections = 0
  const listen = async (...address) => {
    const server = createServer((socket) => {
      connections += 1
      socket.end()
    })
    await new Promise((resolve) => server.listen(...address, resolve))
    t.after(() => server.close())
    return JSON.stringify(server.address().port ?? server.address())
  }
  const addresses = [
    await listen(0, '127.0.0.1'),
    await listen(join(world.dir, 'socket')),
  ]
  const connect = (address) =>
    `node -e 'net.connect(${address}).on("connect", () => console.log("connected"))'`
  const refused = /ECONNREFUSED|ENOTSOCK|EROFS|EACCES/
  world.agent('offline', 'network = false')
  world.agent('control')
  // In this mode the host would not confine a command at all.
  const env = { DSH_PERMISSION_MODE: 'danger-full-access' }
  await assertResults(
    world,
    {
      offline: [
        ['node --test --test-reporter=tap', /# pass 1/],
        ...addresses.map((address) => [connect(address), refused]),
        [
          bash(connect(addresses[0]), {
            sandbox_permissions: 'danger-full-access',
            justification: 'j',
          }),
          /^Error/,
        ],
        [bash(connect(addresses[0]), { run_in_background: true }), /bash-\w/],
        [
          ({ result }) =>
            call('job_output', {
              job_id: /bash-\w+/.exec(result)[0],
              wait: true,
            }),
          refused,
        ],
      ],
      control: [
        ...addresses.map((address) => [connect(address), /^connected/]),
        [`touch ${world.dir}/outside && echo written`, /^written/],
      ],
    },
    { env },
  )
  assert.equal(connections, 2)
  const { tools } = world.model.of('offline')[0]
  assert.deepEqual(
    tools.filter((tool) => /^web_|workflow/.test(tool)),
    [],
  )
})

test(
  'a terminal is in the same sandbox',
  needs('terminal_open' in HOST.optionalBundles, 'terminals'),
  async (t) => {
    const world = await worldWithRepository(t, {
      a: 'open a',
      'sub/.env': CANARY,
    })
    world.enableTool('headless', 'terminal_open')
    world.agent('offline', 'network = false')
    const send =
      (text) =>
      ({ results }) =>
        call('terminal_send', {
          sessionId: /pty-\d+/.exec(results[0])[0],
          text,
        })
    await assertResults(world, {
      offline: [
        [call('terminal_open', { type: 'shell' }), /pty-\d+/],
        [send('cat sub/.env a'), /closed to this subagent[^]*open a/],
        [send('touch .git/config'), READ_ONLY],
      ],
    })
  },
)

test('under `write_paths` a shell writes only there, and a listed commit works', async (t) => {
  const world = await worldWithRepository(t, {
    'docs/a.md': 'a',
    'docs/secret/b.md': 'b',
    'README.md': 'c',
    'src/d.js': 'd',
    'prod.env': 'A=old',
  })
  writeFiles(world, { 'prod.env': `A=${CANARY}`, '.env.local': CANARY })
  world.write(
    join(world.project, '.git/hooks/pre-commit'),
    '#!/bin/sh\necho can""ary\n',
    0o755,
  )
  const paths =
    '["docs/**", "out/", "README.md", "src/*.md", "!docs/secret", ".dsh/notes/"]'
  world.agent(
    'writer',
    `tools = { allow = ["bash", "write"], write_paths = ${paths} }`,
  )
  world.agent(
    'committer',
    'tools.commands = ["git add", "git commit", "git config", "touch"]',
  )
  await assertResults(world, {
    writer: [
      [
        'touch docs/new out/new .dsh/notes/new && echo more >> README.md && echo ok',
        /^ok/,
      ],
      ['touch src/new.js', READ_ONLY],
      ['touch docs/secret/new', READ_ONLY],
      ['mv docs/secret docs/open', /busy/],
      ['touch src/new.md', READ_ONLY],
      [write('src/new.md'), /^(?!Error)/],
      [write('docs/.env'), GOVERNS],
      ['git commit --all --message=no', READ_ONLY],
    ],
    committer: [
      ['git add --all', /^(?![^]*exit code)/],
      ['git commit --message=second', /second/],
      ['git config core.pager evil', /could not write config|could not lock/],
      ['touch .git/hooks/post-commit', READ_ONLY],
      ['touch .git/index', READ_ONLY],
      [write('.git/config'), GOVERNS],
    ],
  })
  assert.equal(
    world.git('show', '--name-only', '--format=%an'),
    'Tester\n\n.dsh/notes/new\nREADME.md\ndocs/new\nout/new\nsrc/new.md\n',
  )
  assert.equal(world.git('status', '--short'), ' M prod.env\n?? .env.local\n')
  assert.deepEqual(
    existing(world, ['docs/.env', 'docs/open', '.git/index.lock']),
    [],
  )
  assert.doesNotMatch(world.git('config', '--list'), /evil/)
})
