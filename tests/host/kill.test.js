// The installer is killed before each of its changes to the disk in turn, and the host boots what is left.
import assert from 'node:assert/strict'
import { existsSync, readFileSync, readdirSync, readlinkSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { installOther } from './support/packages.js'
import { BINARY, World } from './support/world.js'

// A question mark lets strace pass over a call that this processor does not have.
const CHANGES = ['rename', 'renameat', 'renameat2', 'symlink', 'symlinkat', 'unlink', 'unlinkat', 'rmdir'].map((call) => `?${call}`)
const PROFILE = 'profiles/headless'
const LINK = `${PROFILE}/node_modules/dsh-agents-core`

// All that a boot depends on, so that equal states are booted once.
function stateOf(world) {
  const text = (file) => existsSync(join(world.home, file)) && world.read(file)
  const manifest = text(`${PROFILE}/package.json`)
  const entry = text(`${LINK}/index.js`)
  const modules = entry && join(world.home, LINK, /'\.\/(src[^/]*)\//.exec(entry)[1])
  const moduleCount = modules && existsSync(modules) && readdirSync(modules).length
  const plugin = manifest.includes('dsh-agents-core') && [entry, moduleCount, text(`${LINK}/package.json`), text(`${LINK}/cordis.patch.yml`)]
  return JSON.stringify([manifest, text(`${PROFILE}/cordis.patch.yml`), Boolean(entry), plugin])
}

// Gives the plugin in the home the layout of another version, whose modules do not fit this one's.
function makeOlder(world) {
  const dir = join(world.home, 'dsh-agents-plugin')
  for (const name of readdirSync(dir).filter((name) => name.startsWith('src'))) rmSync(join(dir, name), { recursive: true })
  world.write(join(dir, 'src/log.js'), 'export function older() {}')
  world.write(join(dir, 'index.js'), "export { older as apply } from './src/log.js'")
}

const SCENARIOS = {
  'a first install': [['install'], (world) => world.cli('uninstall')],
  'an upgrade': [['install'], makeOlder],
  'a swap': [['install', '--replace'], async (world) => {
    await world.cli('uninstall')
    await installOther(world, 'headless', { toolName: 'bundled' })
  }],
  'an uninstall': [['uninstall'], () => {}],
}

for (const [name, [command, prepare]] of Object.entries(SCENARIOS)) {
  test(`the profile boots wherever ${name} is killed, and a second run finishes it`, async (t) => {
    const world = await World.create(t, 'headless')
    await prepare(world)
    const saved = join(world.dir, 'saved')
    await world.ok('cp', ['-a', world.home, saved])
    const booted = new Set()
    let kills = 0
    for (const call of CHANGES) {
      for (let nth = 1; ; nth++) {
        rmSync(world.home, { recursive: true })
        await world.ok('cp', ['-a', saved, world.home])
        const run = await world.run('strace', ['-o', '/dev/null', '-e', `trace=${call}`, '-e', `inject=${call}:signal=KILL:when=${nth}`, BINARY, ...command])
        if (run.code === 0) break
        assert.equal(run.child.signalCode, 'SIGKILL', run.stderr)
        kills++
        if (booted.has(stateOf(world))) continue
        booted.add(stateOf(world))
        assert.equal((await world.headless({})).stderr, '', `killed before ${call} ${nth}`)
        await world.cli(...command)
        if (command[0] === 'uninstall') {
          assert.ok(!existsSync(join(world.home, 'dsh-agents-plugin')))
        } else {
          assert.deepEqual((await world.json('doctor')).findings, [])
          assert.equal(readlinkSync(join(world.home, LINK)), '../../../dsh-agents-plugin')
          assert.ok(readFileSync(join(world.home, LINK, 'bin/dsh-agents')).equals(readFileSync(BINARY)))
        }
      }
    }
    assert.ok(kills > 10 && booted.size > 1, `${kills} kills left ${booted.size} states`)
  })
}
