// What the sandbox does on its own, whichever host starts the command.
import assert from 'node:assert/strict'
import {
  cpSync,
  globSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  readlinkSync,
  symlinkSync,
} from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { test } from 'node:test'
import {
  CANARY,
  assertResults,
  existing,
  worldWithRepository,
  writeFiles,
} from '../support/attempts.js'
import { bash, delegate, read, until, write } from '../support/model.js'

const MOVED = /would govern later runs.*It was moved to[^]*exit code: 1/
const setAside = (world) =>
  globSync('dsh-agents/set-aside/*', { cwd: world.home }).map((folder) =>
    join(world.home, folder, world.project),
  )

test('a new file that would govern later runs is moved to where the user finds it', async (t) => {
  const world = await worldWithRepository(t, { 'real/settings': 'kept' })
  symlinkSync('real', join(world.project, '.dsh'))
  world.agent('coder', 'network = false')
  await assertResults(
    world,
    {
      coder: [
        ['echo A=1 > .env', MOVED],
        ['git init --quiet deep/er', MOVED],
        ['git init --quiet --bare bare', MOVED],
        ['mkdir locked && touch locked/.env.local && chmod 0 locked', MOVED],
        ['ln -s /tmp/elsewhere deep/.dsh', MOVED],
        ['touch .envrc; sleep 20; touch late', MOVED],
        ['echo changed > .dsh/settings', /Read-only file system/],
        ['rm .dsh', /was put back/],
        [
          'mkdir -p py/.env && touch py/.env/python .env.example && echo fine',
          /^fine\s*$/,
        ],
      ],
    },
    { uid: process.getuid() || 1000 },
  )
  const made = [
    '.env',
    'deep/er/.git',
    'bare/HEAD',
    'locked/.env.local',
    '.envrc',
    'late',
  ]
  assert.deepEqual(existing(world, made), [])
  assert.equal(readlinkSync(join(world.project, '.dsh')), 'real')
  const [env] = setAside(world).flatMap((folder) =>
    globSync(join(folder, '.env')),
  )
  assert.equal(readFileSync(env, 'utf8'), 'A=1\n')
  assert.ok((await world.findingCodes()).includes('files-set-aside'))
})

test('so is one from a job that still runs when the host exits', async (t) => {
  const world = await worldWithRepository(t, {})
  world.agent('coder', 'network = false')
  await world.headless({
    main: [delegate('coder', 'coder')],
    coder: [
      bash('mkdir sub && touch sub/.env && sleep 100', {
        run_in_background: true,
      }),
      () =>
        until('the file', () => existing(world, ['sub/.env']).length).then(
          () => 'done',
        ),
    ],
  })
  assert.deepEqual(existing(world, ['sub', 'sub/.env']), ['sub'])
})

test('a hidden file cannot be freed for a later command', async (t) => {
  const world = await worldWithRepository(t, {})
  writeFiles(world, {
    'a/b/.env': CANARY,
    'keys/prod': CANARY,
    'a/private/c': CANARY,
  })
  symlinkSync('keys/prod', join(world.project, '.env.production'))
  world.write(join(world.dir, 'sibling/.env'), CANARY)
  world.write(join(world.env.HOME, 'code/other/.env'), CANARY)
  world.agent('coder', 'tools.read_paths = ["!a/private"]')
  await assertResults(world, {
    coder: [
      ['mv a/b/.env free', /busy/],
      ['ln a/b/.env linked', /cross-device/],
      ['mv a moved', /busy/],
      [
        'cp -r a copy; cat copy/b/.en? copy/private/*',
        /closed to this subagent/,
      ],
      [
        'cat .env.p* keys/* ../sibling/.en? ~/code/other/.en?',
        /^(# dsh-agents.*\n){4}$/,
      ],
      ['cat /proc/*/environ | tr "\\0" "\\n" | grep -c API_KEY', /^0/],
      ['ln -s a/private/c link; echo made', /^made/],
      [read('link'), /may not be read/],
      [read('.env.production'), /It may hold secrets/],
    ],
  })
})

test('an entry that names a governing place opens it, except for the DSH home', async (t) => {
  const world = await worldWithRepository(t, { 'sub/.env': 'A=1' })
  const options = { cwd: world.dir }
  const tools = (paths) =>
    `tools = { allow = ["bash", "write"], write_paths = ${JSON.stringify(paths)} }`
  world.agent(
    'opened',
    `read_secrets = true\n${tools(['project/sub/.env', 'project/.git/hooks/', 'home/'])}`,
  )
  world.agent('wide', `read_secrets = true\n${tools(['**'])}`)
  const attempts = (inProject) => [
    ['echo B=2 >> project/sub/.env && echo ok', inProject],
    ['touch project/.git/hooks/new && echo ok', inProject],
    ['touch project/.git/config', /Read-only/],
    ['touch home/new', /Read-only/],
    [write('home/new'), /governs later runs/],
  ]
  await assertResults(
    world,
    { wide: attempts(/Read-only/), opened: attempts(/^ok/) },
    options,
  )
})

test('the project chooses no program through `PATH`', async (t) => {
  const world = await worldWithRepository(t, {})
  const bin = join(world.project, 'node_modules/.bin')
  for (const program of ['git', 'cat', 'lint'])
    world.write(join(bin, program), '#!/bin/sh\necho of the project\n', 0o755)
  world.agent(
    'reader',
    'read_only = true\ntools.commands = ["git log", "lint"]',
  )
  await assertResults(
    world,
    {
      reader: [
        ['git log --format=%s', /^first/],
        ['lint', /^of the project/],
      ],
    },
    { env: { PATH: `${bin}:${world.env.PATH}` } },
  )
})

test('git is tamed in the same way when another program starts it', async (t) => {
  const world = await worldWithRepository(t, {
    '.gitattributes': '* filter=a',
    'check.sh': 'git status --short; git diff; echo end',
    'test.env': 'A=1',
  })
  world.git('config', 'filter.a.clean', 'echo can""ary >&2; cat')
  writeFiles(world, { 'check.sh': 'git status --short; git diff; echo end' })
  world.agent('coder', 'network = false')
  await assertResults(world, { coder: [['sh check.sh', /^end\s*$/]] })
})

test('a command has what ordinary jobs need', async (t) => {
  const world = await worldWithRepository(t, {
    'sub/a': 'a',
    '.env.local': CANARY,
  })
  const venv = join(world.env.HOME, '.local/share/pipx/venvs/tool')
  world.write(join(venv, 'lib/text'), 'of the tool')
  const tool = world.write(
    join(venv, 'bin/tool'),
    `#!/bin/sh\ncat ${venv}/lib/text\n`,
    0o755,
  )
  const bin = join(
    world.write(join(world.env.HOME, '.local/bin/other'), ''),
    '..',
  )
  symlinkSync(tool, join(bin, 'tool'))
  // Under /tmp, the host gives a command that can write an empty folder.
  const inTemp = mkdtempSync('/tmp/dsh-agents-test-')
  t.after(() => rmSync(inTemp, { recursive: true }))
  cpSync(world.project, inTemp, { recursive: true })
  world.agent('reader', 'read_only = true\ntools.read_paths = ["**"]')
  world.agent('coder', 'network = false')
  world.agent('narrow', 'tools.read_paths = ["**"]')
  const inSubfolder = [
    ['git log --format=%s', /^first/],
    ['cat ../.env.l*', /closed to this subagent/],
    ['touch new && echo written', /^written/],
  ]
  await assertResults(
    world,
    {
      reader: [
        ['tool', /^of the tool/],
        ['file=$(mktemp) && echo kept > $file && cat $file', /^kept/],
      ],
      coder: inSubfolder,
      narrow: inSubfolder,
    },
    { cwd: join(inTemp, 'sub'), env: { PATH: `${bin}:${world.env.PATH}` } },
  )
})

test('a socket that was bound by a relative path is hidden too', async (t) => {
  const world = await worldWithRepository(t, {})
  const before = process.cwd()
  process.chdir(world.dir)
  const server = createServer((socket) => socket.end()).listen('relative')
  t.after(() => (server.close(), process.chdir(before)))
  world.agent('reader', 'read_only = true')
  world.agent('control')
  const line = `node -e 'net.connect("../relative").on("connect", () => console.log("connected"))'`
  await assertResults(world, {
    reader: [[line, /ECONNREFUSED|EROFS/]],
    control: [[line, /^connected/]],
  })
})
