// After each way of installing, upgrading and removing the plugin, the real
// host boots the profile.
import assert from 'node:assert/strict'
import {
  appendFileSync,
  chmodSync,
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
import {
  OTHER,
  addBundle,
  dshPlugin,
  installOther,
} from './support/packages.js'
import { BINARY, ROOT, World } from './support/world.js'

async function findingCodes(world) {
  const { findings } = await world.json('doctor')
  return findings.map(({ code }) => code)
}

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
    assert.deepEqual(await findingCodes(world), [])
    const original = world.home
    world.home = join(world.dir, 'a copy (2)')
    world.env.DSH_HOME = world.home
    await world.ok('cp', ['-a', original, world.home])
    world.agent('added')
    await world.headless({})
    assert.deepEqual(world.model.of('main')[0].agents(), ['added', 'original'])
    assert.deepEqual(await findingCodes(world), found)

    await world.cli('install')
    rmSync(original, { recursive: true })
    await dshPlugin(world, 'headless', 'install')
    await world.headless({ main: [delegate('added', 'child')] })
    assert.equal(world.model.of('main')[1].result, 'done')
    assert.deepEqual(await findingCodes(world), [])
  })
}

test('a dangling plugin is found, and install or uninstall mends it', async (t) => {
  const world = await World.create(t, 'headless')
  for (const cure of ['install', 'uninstall']) {
    rmSync(join(world.home, 'dsh-agents-plugin'), { recursive: true })
    assert.deepEqual(await findingCodes(world), ['plugin-dangling'])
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
  assert.deepEqual(await findingCodes(world), ['plugin-version'])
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
  assert.deepEqual(await findingCodes(world), [])
})

test("the other plugin's profile works as it is, and --replace keeps its settings", async (t) => {
  const world = await World.create(t)
  await installOther(world, 'headless')
  world.agent('careful', 'read_only = true')
  world.projectAgent('theirs')
  world.patch(
    'headless',
    `# mine\n- id: dsh-agents-toml\n  name: '${OTHER}'\n  config:\n    trustProjectAgents: true # on purpose\n`,
  )
  await world.cli('set', 'toolName', 'crew')
  assert.match(
    (await world.cli('list')).stderr,
    /does not enforce read_only, approvals/,
  )
  assert.deepEqual(await findingCodes(world), [
    'other-plugin',
    'trust-all-projects',
    'not-enforced',
  ])
  const refused = await world.run(BINARY, ['install'])
  assert.equal(refused.code, 2)
  assert.match(refused.stderr, /install --replace/)

  await world.cli('install', '--replace')
  assert.equal(
    world.read('profiles/headless/cordis.patch.yml'),
    '# mine\n- id: dsh-agents-toml\n  config:\n    trustProjectAgents: true # on purpose\n    toolName: crew\n',
  )
  assert.ok(!world.read('profiles/headless/package.json').includes(OTHER))
  await dshPlugin(world, 'headless', 'install', '--frozen-lockfile')
  assert.match((await world.run(BINARY, ['undo'])).stderr, /is not undone/)
  await world.headless({})
  assert.deepEqual(world.model.of('main')[0].agents('crew'), [
    'careful',
    'theirs',
  ])
})

test('a --replace that fails at any step leaves the other plugin booting with its settings', async (t) => {
  const world = await World.create(t)
  await installOther(world, 'headless', { toolName: 'bundled' })
  for (const name of ['cordis.patch.yml', 'package.json']) {
    const file = join(world.home, 'profiles/headless', name)
    chmodSync(file, 0o444)
    assert.equal((await world.run(BINARY, ['install', '--replace'])).code, 2)
    assert.deepEqual(await findingCodes(world), ['other-plugin'])
    assert.equal(
      (await world.json('settings')).settings.toolName.value,
      'bundled',
    )
    await world.headless({})
    chmodSync(file, 0o644)
  }
})

test('--replace keeps settings from the old bundle and the home patch, and changes no other profile', async (t) => {
  const world = await World.create(t, 'web')
  const value = async (profile, key) =>
    (await world.json('settings', '-p', profile)).settings[key].value
  await installOther(world, 'headless', { toolName: 'bundled' })
  await world.cli('install', '--replace', '-p', 'headless')
  assert.equal(await value('headless', 'toolName'), 'bundled')

  await world.cli('uninstall', '-p', 'headless')
  await installOther(world, 'headless')
  world.write(
    'cordis.patch.yml',
    JSON.stringify([
      {
        id: 'dsh-agents-toml',
        name: OTHER,
        config: { trustProjectAgents: true },
      },
    ]),
  )
  await world.cli('install', '--replace', '-p', 'headless')
  assert.equal(await value('headless', 'trustProjectAgents'), true)
  assert.equal(await value('headless', 'toolName'), 'subagent_custom')
  assert.equal(await value('web', 'trustProjectAgents'), false)
})
