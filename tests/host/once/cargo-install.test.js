import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, globSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { delegate } from '../support/model.js'
import { ROOT, World } from '../support/world.js'

// One folder for all three, so that the dependencies are built once.
const TARGET = join(
  process.env.CARGO_TARGET_DIR ?? join(ROOT, 'target'),
  'packaging',
)
const run = (cwd, program, ...args) =>
  execFileSync(program, args, {
    cwd,
    env: { ...process.env, CARGO_TARGET_DIR: TARGET },
    encoding: 'utf8',
    stdio: 'pipe',
  })

const SOURCES = {
  '--path': (checkout) => ['--path', checkout],
  '--git': (checkout) => {
    run(checkout, 'git', 'init')
    run(checkout, 'git', 'add', '.')
    run(
      checkout,
      'git',
      '-c',
      'user.name=test',
      '-c',
      'user.email=test@example.invalid',
      '-c',
      'commit.gpgsign=false',
      'commit',
      '-m',
      'test',
    )
    return ['--git', `file://${checkout}`]
  },
  'from the packaged crate': (checkout) => {
    run(
      checkout,
      'cargo',
      'package',
      '--no-verify',
      '--locked',
      '--target-dir',
      'packed',
    )
    run(
      checkout,
      'tar',
      '-xf',
      globSync(join(checkout, 'packed/package/*.crate'))[0],
      '-C',
      'packed',
    )
    return ['--path', globSync(join(checkout, 'packed/dsh-agents-*'))[0]]
  },
}

for (const [how, prepare] of Object.entries(SOURCES)) {
  test(`cargo install ${how} gives a binary that works with the checkout gone`, async (t) => {
    const world = await World.create(t)
    const checkout = join(world.dir, 'checkout')
    const files = run(
      ROOT,
      'git',
      'ls-files',
      '-z',
      '--cached',
      '--others',
      '--exclude-standard',
    ).split('\0')
    for (const file of files.filter(
      (file) => file && existsSync(join(ROOT, file)),
    ))
      cpSync(join(ROOT, file), join(checkout, file))
    // Cargo goes by file times, and would take the last test's build for this
    // source's.
    run(ROOT, 'cargo', 'clean', '--package', 'dsh-agents')
    run(
      world.dir,
      'cargo',
      'install',
      '--debug',
      '--locked',
      '--root',
      'installed',
      ...prepare(checkout),
    )
    rmSync(checkout, { recursive: true })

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
}
