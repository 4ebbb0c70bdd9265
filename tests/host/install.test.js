// After each way of installing, upgrading and removing the plugin, the real
// host boots the profile.
import assert from 'node:assert/strict'
import {
  appendFileSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  rmSync,
  symlinkSync,
} from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { HOST, needs } from './support/hosts.js'
import { delegate } from './support/model.js'
import { addBundle, dshPlugin } from './support/packages.js'
import { BINARY, ROOT, World } from './support/world.js'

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

test(
  "the README's quick start takes an empty home to a delegation, with only the wheel and the binary",
  needs(
    HOST.python && HOST.repairs('headless').length === 0,
    'wheel that boots as it is',
  ),
  async (t) => {
    const world = await World.create(t)
    const readme = readFileSync(join(ROOT, 'README.md'), 'utf8')
    const fromQuickStart = readme
      .split('```sh\n')
      .find((block) => block.includes('dsh-agents install'))
    const [quickStart] = fromQuickStart.split('```')
    const bin = join(world.dir, 'bin')
    mkdirSync(bin)
    symlinkSync(HOST.dsh, join(bin, 'dsh'))
    symlinkSync(BINARY, join(bin, 'dsh-agents'))
    // The README's prompts hold no [[key]], so their steps are looked up under
    // `undefined`.
    const answerOrDelegate = ({ system }) =>
      system.includes('careful code reviewer')
        ? 'ran alone'
        : delegate('reviewer', 'child')
    world.model.script = {
      undefined: [answerOrDelegate, ({ result }) => `It says: ${result}`],
      child: ['looks fine'],
    }
    const run = await world.ok('/bin/sh', ['-ec', quickStart], {
      env: { PATH: bin, DSH_HOME: undefined },
    })
    assert.match(
      run.stdout,
      /^ran alone$[^]*│ ran alone[^]*It says: looks fine/m,
    )
    assert.match(world.model.of('child')[0].system, /careful code reviewer/)
  },
)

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

const COPIES = [
  { how: 'as it is', prepare() {}, found: [] },
  {
    how: 'after the host linked the plugin by its full path',
    prepare: (world) =>
      dshPlugin(
        world,
        'headless',
        'add',
        join(world.home, 'dsh-agents-plugin'),
      ),
    found: ['plugin-elsewhere'],
  },
  {
    how: 'with a link that holds a full path, as a junction does',
    prepare(world) {
      const link = join(
        world.home,
        'profiles/headless/node_modules/dsh-agents-core',
      )
      rmSync(link)
      symlinkSync(join(world.home, 'dsh-agents-plugin'), link)
    },
    found: ['plugin-elsewhere'],
  },
]

for (const { how, prepare, found } of COPIES) {
  test(`a home that is copied ${how} uses its own plugin`, async (t) => {
    const world = await World.create(t, 'headless')
    await prepare(world)
    world.agent('original')
    assert.deepEqual(await world.findingCodes(), [])
    const original = world.home
    world.home = join(world.dir, 'a copy (2)')
    world.env.DSH_HOME = world.home
    await world.ok('cp', ['-a', original, world.home])
    world.agent('added')
    await world.headless({})
    assert.deepEqual(world.model.of('main')[0].agents(), ['added', 'original'])
    assert.deepEqual(await world.findingCodes(), found)

    await world.cli('install')
    rmSync(original, { recursive: true })
    await dshPlugin(world, 'headless', 'install')
    await world.headless({ main: [delegate('added', 'child')] })
    assert.equal(world.model.of('main')[1].result, 'done')
    assert.deepEqual(await world.findingCodes(), [])
  })
}

test('a dangling plugin is found, and install or uninstall mends it', async (t) => {
  const world = await World.create(t, 'headless')
  for (const cure of ['install', 'uninstall']) {
    rmSync(join(world.home, 'dsh-agents-plugin'), { recursive: true })
    assert.deepEqual(await world.findingCodes(), ['plugin-dangling'])
    await world.cli(cure)
    await world.headless({})
  }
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
