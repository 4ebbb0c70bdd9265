// The installer is killed before each of its changes to the disk in turn, and
// the host boots what is left. One host is enough, because whatever stops an
// earlier one makes the current one print a warning.
import assert from 'node:assert/strict'
import {
  appendFileSync,
  existsSync,
  globSync,
  readFileSync,
  rmSync,
  readdirSync,
  readlinkSync,
} from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { installOther } from '../support/packages.js'
import { BINARY, World } from '../support/world.js'

// A question mark lets strace pass over a call that this processor does not
// have.
const CHANGING_CALLS = [
  'rename',
  'renameat',
  'renameat2',
  'symlink',
  'symlinkat',
  'unlink',
  'unlinkat',
  'rmdir',
].map((call) => `?${call}`)
const PROFILE = 'profiles/headless'
const LINK = `${PROFILE}/node_modules/dsh-agents-core`

function readIfPresent(world, file) {
  return existsSync(join(world.home, file)) ? world.read(file) : null
}

// Describes all that a boot depends on, so that equal states are booted only
// once.
function stateOf(world) {
  const manifest = readIfPresent(world, `${PROFILE}/package.json`)
  const entry = readIfPresent(world, `${LINK}/index.js`)
  const state = {
    manifest,
    patch: readIfPresent(world, `${PROFILE}/cordis.patch.yml`),
    isLinked: Boolean(entry),
  }
  if (manifest.includes('dsh-agents-core')) {
    state.plugin = {
      entry,
      olderModule: readIfPresent(world, `${LINK}/src/log.js`),
      manifest: readIfPresent(world, `${LINK}/package.json`),
      patch: readIfPresent(world, `${LINK}/cordis.patch.yml`),
    }
  }
  return JSON.stringify(state)
}

const traced = (world, options, command) =>
  world.run('strace', [...options, BINARY, ...command])

// Kills the command before each of these calls in turn, always starting from
// the home as it is now.
async function* eachKill(world, calls, command) {
  const restoreHome = world.saveHome()
  const log = join(world.dir, 'trace')
  await traced(world, ['-o', log, '-e', `trace=${calls}`], command)
  const lines = world.read(log).match(/^\w+\(.*/gm)
  const byCall = Map.groupBy(lines, (line) => line.split('(')[0])
  // Of the many modules that are written or removed alike, the first and the
  // last stand for all.
  const isModule = (line) =>
    /(src-\w+\/.*|^unlinkat.*)\.(js|ts|json)"/.test(line)
  for (const [call, made] of byCall) {
    for (const index of made.keys()) {
      if ([-1, 0, 1].every((step) => isModule(made[index + step]))) continue
      restoreHome()
      const inject = `inject=${call}:signal=KILL:when=${index + 1}`
      const options = ['-o', log, '-e', `trace=${call}`, '-e', inject]
      const run = await traced(world, options, command)
      assert.equal(run.child.signalCode, 'SIGKILL', run.stderr)
      yield `killed before ${made[index]}`
    }
  }
}

async function assertInstalled(world) {
  assert.deepEqual((await world.json('doctor')).findings, [])
  assert.equal(
    readlinkSync(join(world.home, LINK)),
    '../../../dsh-agents-plugin',
  )
  assert.ok(
    readFileSync(join(world.home, LINK, 'bin/dsh-agents')).equals(
      readFileSync(BINARY),
    ),
  )
}

function assertUninstalled(world) {
  assert.ok(!existsSync(join(world.home, 'dsh-agents-plugin')))
}

// Makes the plugin in the home another version: every file differs, and its
// modules do not fit this one's.
function makeOlder(world) {
  const dir = join(world.home, 'dsh-agents-plugin')
  for (const item of readdirSync(dir, { recursive: true, withFileTypes: true }))
    if (item.isFile()) appendFileSync(join(item.parentPath, item.name), '\n')
  for (const modules of globSync(join(dir, 'src-*')))
    rmSync(modules, { recursive: true })
  world.write(join(dir, 'src/log.js'), 'export function older() {}')
  world.write(
    join(dir, 'index.js'),
    "export { older as apply } from './src/log.js'",
  )
}

async function switchToOtherPlugin(world) {
  await world.cli('uninstall')
  await installOther(world, 'headless', { toolName: 'bundled' })
}

const SCENARIOS = [
  {
    name: 'a first install',
    prepare: (world) => world.cli('uninstall'),
    command: ['install'],
    assertFinished: assertInstalled,
  },
  {
    name: 'an upgrade',
    prepare: makeOlder,
    command: ['install'],
    assertFinished: assertInstalled,
  },
  {
    name: 'a swap',
    prepare: switchToOtherPlugin,
    command: ['install', '--replace'],
    assertFinished: assertInstalled,
  },
  {
    name: 'an uninstall',
    prepare() {},
    command: ['uninstall'],
    assertFinished: assertUninstalled,
  },
]

test('doctor asks for `install` wherever an upgrade is killed', async (t) => {
  const world = await World.create(t, 'headless')
  makeOlder(world)
  const renames = CHANGING_CALLS.filter((call) => call.includes('rename'))
  let kills = 0
  for await (const where of eachKill(world, renames, ['install'])) {
    kills++
    const { findings } = await world.json('doctor')
    assert.deepEqual(
      findings.map(({ code }) => code),
      ['plugin-version'],
      where,
    )
  }
  assert.ok(kills > 5, `${kills} kills`)
})

for (const { name, prepare, command, assertFinished } of SCENARIOS) {
  test(`the profile boots wherever ${name} is killed, and a second run finishes it`, async (t) => {
    const world = await World.create(t, 'headless')
    await prepare(world)
    const booted = new Set()
    let kills = 0
    for await (const where of eachKill(world, CHANGING_CALLS, command)) {
      kills++
      const state = stateOf(world)
      if (booted.has(state)) continue
      booted.add(state)
      assert.equal((await world.headless({})).stderr, '', where)
      await world.cli(...command)
      await assertFinished(world)
    }
    assert.ok(
      kills > 10 && booted.size > 1,
      `${kills} kills left ${booted.size} states`,
    )
  })
}
