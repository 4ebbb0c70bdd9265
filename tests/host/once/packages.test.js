// The crate, the wheel and the npm package, installed as users would.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import {
  existsSync,
  globSync,
  mkdtempSync,
  readFileSync,
  rmSync,
} from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { after, before, test } from 'node:test'
import { HOST } from '../support/hosts.js'
import { delegate, never } from '../support/model.js'
import { ROOT, World } from '../support/world.js'

const DIST = mkdtempSync('/var/tmp/dsh-agents-dist-')
const built = (pattern) => globSync(join(DIST, pattern))
// Installing goes by the tester's own settings, such as a mirror.
const install = (program, ...args) =>
  execFileSync(program, args, { cwd: DIST, stdio: 'pipe' })

const TARGET = process.env.CARGO_TARGET_DIR ?? join(ROOT, 'target')
// The dependencies that the tests have compiled are used again. Only the
// finished binary goes elsewhere, since other tests are running the usual one.
const BUILD_ENV = {
  ...process.env,
  CARGO_BUILD_BUILD_DIR: TARGET,
  CARGO_INCREMENTAL: '0',
  CARGO_TARGET_DIR: join(TARGET, 'packaging'),
}
const shell = (script, cwd, env) =>
  execFileSync('bash', ['-euo', 'pipefail', '-c', script], {
    cwd,
    env: { ...BUILD_ENV, ...env },
    encoding: 'utf8',
    stdio: 'pipe',
  })

before(() => shell('scripts/package', ROOT, { DIST, PROFILE: 'dev' }))
after(() => rmSync(DIST, { recursive: true }))

// Leaves on PATH only these folders, and the system's if they have no cargo.
function useOnly(world, ...dirs) {
  const ofSystem = ['/usr/bin', '/bin'].filter(
    (dir) => !existsSync(join(dir, 'cargo')),
  )
  world.env.PATH = [...dirs, ...ofSystem].join(delimiter)
  world.binary = 'dsh-agents'
}

async function fromEmptyHomeToRun(world) {
  assert.ok(!existsSync(world.home))
  await world.cli('install', '-p', 'headless')
  await world.cli('new', 'reviewer')
  world.model.script.task = ['looks fine']
  const ran = await world.run(world.binary, ['run', 'reviewer', '[[task]]'])
  assert.deepEqual([ran.code, ran.stdout], [0, 'looks fine\n'], ran.stderr)
  assert.match(world.model.of('task')[0].system, /careful code reviewer/)
  assert.deepEqual((await world.json('doctor')).findings, [])
  assert.equal((await world.run(world.binary, ['show', 'nobody'])).code, 2)
}

function installWithNpm(world, pattern) {
  const prefix = join(world.dir, 'npm')
  install(
    'npm',
    'install',
    '--global',
    '--offline',
    '--prefix',
    prefix,
    ...built(pattern),
  )
  useOnly(
    world,
    join(prefix, 'bin'),
    dirname(process.execPath),
    dirname(HOST.dsh),
  )
  return prefix
}

test("the wheel works in one virtual environment with DSH's own", async (t) => {
  const world = await World.create(t)
  const venv = join(world.dir, 'venv')
  install('python3', '-m', 'venv', venv)
  const pins = join(ROOT, 'tests/host/wheels/0.2.1.txt')
  install(
    join(venv, 'bin/pip'),
    'install',
    '--no-deps',
    '--requirement',
    pins,
    ...built('*.whl'),
  )
  useOnly(world, join(venv, 'bin'))
  await fromEmptyHomeToRun(world)
})

test('the npm package works, with no script of its own', async (t) => {
  const world = await World.create(t)
  const prefix = installWithNpm(world, '*.tgz')
  const manifests = globSync(join(prefix, 'lib/node_modules/*/package.json'))
  assert.deepEqual(
    manifests.map((file) => JSON.parse(readFileSync(file)).scripts),
    [undefined, undefined],
  )
  await fromEmptyHomeToRun(world)

  // An older Node, and Windows, keep the launcher running beside the binary.
  const older = world.write(
    join(world.dir, 'older.cjs'),
    'delete process.execve',
  )
  for (const [key, env] of Object.entries({
    replaced: {},
    beside: { NODE_OPTIONS: `--require ${older}` },
  })) {
    world.model.script[key] = [never]
    const run = world.start(world.binary, ['run', 'reviewer', `[[${key}]]`], {
      env,
    })
    run.child.stdin.end()
    await world.model.wait(key)
    assert.equal((await run.stop()).code, 143, key)
    assert.equal(
      (await world.json('activity')).delegations[0].outcome,
      'cancelled',
    )
  }
})

test("without this system's package, the npm command names it", async (t) => {
  const world = await World.create(t)
  installWithNpm(world, 'dsh-agents-[0-9]*.tgz')
  const { code, stderr } = await world.run(world.binary, ['--version'])
  assert.equal(code, 2)
  assert.match(stderr, /dsh-agents-linux-\w+ is missing/)
})

// The crate has only files that git has too. So if it builds from a repository
// of its own, `cargo install` also works with this repository's path or address.
test('cargo install gives a binary that works with the source gone', async (t) => {
  const world = await World.create(t)
  // With a second manifest, `--git` would ask which package is meant.
  assert.equal(shell('git ls-files "*Cargo.toml"', ROOT), 'Cargo.toml\n')
  shell(
    `cargo package --manifest-path "$ROOT/Cargo.toml" --no-verify --locked --allow-dirty --target-dir packed
    mkdir source
    tar -xf packed/package/*.crate -C source --strip-components 1
    git -C source init
    git -C source add .
    git -C source -c user.name=t -c user.email=t@example.invalid -c commit.gpgsign=false commit -m t
    cargo install --debug --locked --root installed --git "file://$PWD/source"
    rm -rf source packed`,
    world.dir,
    { ROOT },
  )
  world.binary = join(world.dir, 'installed/bin/dsh-agents')
  assert.match((await world.cli('--demo')).stdout, /shadowed/)
  await world.cli('install', '-p', 'headless')
  await world.cli('new', 'reviewer')
  // The plugin has its own copy.
  rmSync(world.binary)
  await world.headless({
    main: [delegate('reviewer', 'child')],
    child: ['looks fine'],
  })
  assert.match(world.model.of('child')[0].system, /careful code reviewer/)
  assert.equal(world.model.of('main')[1].result, 'looks fine')
})
