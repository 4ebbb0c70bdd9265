// After each way of installing, upgrading and removing the plugin, the real
// host boots the profile.
import assert from 'node:assert/strict'
import {
  appendFileSync,
  copyFileSync,
  existsSync,
  readdirSync,
  rmSync,
  symlinkSync,
} from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { HOST } from './support/hosts.js'
import { delegate, never, until } from './support/model.js'
import { addBundle, dshPlugin } from './support/packages.js'
import { BINARY, World } from './support/world.js'

test('install and uninstall are idempotent, and one profile leaves another working', async (t) => {
  const world = await World.create(t, 'headless', 'web')
  world.agent('a')
  await world.cli('set', 'toolName', 'crew', '-p', 'web')
  const patch = world.read('profiles/web/cordis.patch.yml')
  assert.equal((await world.json('install', '-p', 'web')).changed, false)
  assert.equal((await world.json('uninstall', '-p', 'web')).changed, true)
  assert.equal((await world.json('uninstall', '-p', 'web')).changed, false)
  assert.equal(world.read('profiles/web/cordis.patch.yml'), patch)
  await world.headless({})
  assert.deepEqual(world.model.of('main')[0].agents(), ['a'])

  await world.cli('uninstall', '-p', 'headless')
  assert.deepEqual(
    readdirSync(world.home).filter((name) => name.includes('agents')),
    ['agents', 'dsh-agents'],
  )
  await world.headless({})
  assert.equal(world.model.of('main')[0].tool(), undefined)
})

test('a typo or a missing template makes no profile', async (t) => {
  const world = await World.create(t)
  const typo = await world.run(BINARY, ['install', '-p', 'headles'])
  assert.equal(typo.code, 2)
  assert.match(typo.stderr, /no profile "headles"/)
  assert.ok(!existsSync(world.home))
  // Only newer hosts have this template.
  const sdk = await world.run(BINARY, ['install', '-p', 'sdk'])
  assert.equal(existsSync(join(world.home, 'profiles/sdk')), sdk.code === 0)
  assert.match(sdk.stdout + sdk.stderr, /no template for it|Installed/)
})

test("the host's own plugin commands keep the plugin, before and after it is installed", async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('a')
  const isOffered = async () => {
    await world.headless({})
    return world.model.of('main')[0].agents()?.join() === 'a'
  }
  await addBundle(world, 'headless', 'third', { id: 'third' })
  assert.ok(await isOffered())

  // By now there is a lock file, which pnpm must find in step with the
  // manifest.
  await world.cli('uninstall')
  await dshPlugin(world, 'headless', 'install', '--frozen-lockfile')
  await world.cli('install')
  await dshPlugin(world, 'headless', 'install', '--frozen-lockfile')
  await dshPlugin(world, 'headless', 'remove', 'third')
  assert.ok(await isOffered())
  await world.cli('uninstall')
  await world.cli('install')
  rmSync(join(world.home, 'profiles/headless/node_modules'), {
    recursive: true,
  })
  await dshPlugin(world, 'headless', 'install', '--frozen-lockfile')
  assert.ok(await isOffered())
  assert.equal((await world.json('install')).changed, false)
})

test('install upgrades the plugin under a running host', async (t) => {
  const world = await World.create(t, 'web')
  world.agent('a')
  const manifest = 'dsh-agents-plugin/package.json'
  world.write(
    manifest,
    JSON.stringify({ ...JSON.parse(world.read(manifest)), version: '0.0.1' }),
  )
  assert.deepEqual(await world.findingCodes(), ['plugin-version'])
  const web = await world.web()
  const session = await web.session()
  world.binary = join(world.dir, 'newer')
  copyFileSync(BINARY, world.binary)
  appendFileSync(world.binary, 'other bytes')

  // Calls go on for as long as the upgrade takes, and none of them may fail.
  let isUpgrading = true
  const upgrade = world.json('install').finally(() => {
    isUpgrading = false
  })
  while (isUpgrading) {
    const { result } = await web.say(session, delegate('a', 'child'))
    assert.equal(result, 'done')
  }
  assert.equal((await upgrade).changed, true)
  assert.equal((await web.say(session, delegate('a', 'child'))).result, 'done')
  assert.deepEqual(web.problems(), [])
  assert.deepEqual(await world.findingCodes(), [])
})

test('a host outlives `uninstall` and `install` with one plugin, and its calls stay on record', async (t) => {
  const world = await World.create(t, 'web')
  world.agent('a', 'persona = "Be brief."\nread_only = true')
  const web = await world.web()
  const session = await web.session()
  world.model.script.hang = [never]
  world.model.script.first = [delegate('a', 'hang')]
  await web.prompt(session, 'first')
  await world.model.wait('hang')
  await until(
    'its record',
    async () => (await world.json('activity')).delegations.length,
  )

  const { stderr } = await world.cli('uninstall')
  assert.match(stderr, /calls are still running/)
  // A later host takes the tool away by itself, and loads the plugin anew.
  if (HOST.followsBundles)
    await web.sayUntil(
      await web.session(),
      'the end of the tool',
      (it) => !it.tool('subagent_custom'),
    )
  const { delegation } = await world.json('activity', 'stop', 'last')
  assert.equal(delegation.outcome, 'cancelled')

  await world.cli('install', '-p', 'web')
  const later = await web.session()
  await web.sayUntil(later, 'the tool', (it) => it.tool('subagent_custom'))
  for (let round = 0; round < 3; round++)
    assert.equal((await web.say(later, delegate('a', 'x'))).result, 'done')
  assert.equal(world.helperPids().length, 1)
})

// Each host says in its own way where its home is.
test("a home whose link leads to another home's plugin still uses its own", async (t) => {
  const world = await World.create(t, 'headless')
  const other = await World.create(t, 'headless')
  world.agent('own')
  other.agent('foreign')
  const link = join(
    world.home,
    'profiles/headless/node_modules/dsh-agents-core',
  )
  rmSync(link)
  symlinkSync(join(other.home, 'dsh-agents-plugin'), link)
  await world.headless({ main: [delegate('own', 'child')] })
  const [first, second] = world.model.of('main')
  assert.deepEqual([first.agents(), second.result], [['own'], 'done'])
})
