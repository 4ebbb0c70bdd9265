import assert from 'node:assert/strict'
import { appendFileSync, chmodSync, copyFileSync, existsSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { HOST } from './support/hosts.js'
import { delegate } from './support/model.js'
import { BINARY, ROOT, World } from './support/world.js'

const OTHER = '@heluojiang/dsh-agents-toml'
const codes = async (world, ...args) => (await world.json('doctor', ...args)).findings.map(({ code }) => code)

// A stand-in with the other plugin's package name and row, installed by the host.
async function installOther(world, profile, config) {
  world.write(join(world.dir, 'other/package.json'), JSON.stringify({ name: OTHER, version: '0.3.4', type: 'module', main: 'index.js', dsh: { bundle: { patch: 'patch.yml' } } }))
  world.write(join(world.dir, 'other/patch.yml'), JSON.stringify([{ insert: [{ id: 'dsh-agents-toml', name: OTHER, config }] }]))
  world.write(join(world.dir, 'other/index.js'), 'export function apply() {}')
  await world.ok(HOST.dsh, ['plugin', '--profile', profile, 'add', join(world.dir, 'other')])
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
  assert.deepEqual(readdirSync(world.home).filter((name) => name.includes('agents')), ['agents', 'dsh-agents'])
  await world.headless({})
  assert.equal(world.model.of('main')[0].tool(), undefined)
})

test('a typo or a missing template makes no profile', async (t) => {
  const world = await World.create(t)
  const typo = await world.run(BINARY, ['install', '-p', 'headles'])
  assert.deepEqual([typo.code, /no profile "headles"/.test(typo.stderr), existsSync(world.home)], [2, true, false])
  // Only newer hosts have this template.
  const sdk = await world.run(BINARY, ['install', '-p', 'sdk'])
  assert.equal(existsSync(join(world.home, 'profiles/sdk')), sdk.code === 0)
  assert.match(sdk.stdout + sdk.stderr, /no template for it|Installed/)
})

test('a failed install leaves the profile bootable and as it was', async (t) => {
  const world = await World.create(t)
  await world.headless({})
  const manifest = world.read('profiles/headless/package.json')
  world.write(join(world.dir, 'bin/pnpm'), '#!/bin/sh\necho "{ half" > package.json\necho "ERR_PNPM_DISK no space" >&2\nexit 1\n', 0o755)
  const failed = await world.run(BINARY, ['install'], { env: { PATH: `${join(world.dir, 'bin')}:${world.env.PATH}` } })
  assert.equal(failed.code, 2)
  assert.match(failed.stderr, /ERR_PNPM_DISK no space/)
  assert.equal(world.read('profiles/headless/package.json'), manifest)
  assert.ok(!existsSync(join(world.home, 'dsh-agents-plugin')))
  await world.headless({})
})

test('a dangling plugin is found, and install or uninstall mends it', async (t) => {
  const world = await World.create(t, 'headless')
  for (const cure of ['install', 'uninstall']) {
    rmSync(join(world.home, 'dsh-agents-plugin'), { recursive: true })
    assert.deepEqual(await codes(world), ['plugin-dangling'])
    await world.cli(cure)
    await world.headless({})
  }
})

test('install upgrades the plugin under a running host', async (t) => {
  const world = await World.create(t, 'web')
  world.agent('a')
  const manifest = 'dsh-agents-plugin/package.json'
  world.write(manifest, JSON.stringify({ ...JSON.parse(world.read(manifest)), version: '0.0.1' }))
  assert.deepEqual(await codes(world), ['plugin-version'])
  const web = await world.web()
  const session = await web.session()
  world.binary = join(world.dir, 'newer')
  copyFileSync(BINARY, world.binary)
  appendFileSync(world.binary, 'other bytes')

  let upgraded
  const upgrade = world.json('install').then((result) => (upgraded = result))
  do assert.equal((await web.say(session, delegate('a', 'child'))).result, 'done')
  while (!upgraded)
  assert.equal((await upgrade).changed, true)
  assert.equal((await web.say(session, delegate('a', 'child'))).result, 'done')
  assert.deepEqual([web.problems(), await codes(world)], [[], []])
})

test("the other plugin's profile works as it is, and --replace keeps its settings", async (t) => {
  const world = await World.create(t)
  await installOther(world, 'headless')
  world.agent('careful', 'read_only = true')
  world.projectAgent('theirs')
  world.patch('headless', `# mine\n- id: dsh-agents-toml\n  name: '${OTHER}'\n  config:\n    trustProjectAgents: true # on purpose\n`)
  await world.cli('set', 'toolName', 'crew')
  assert.match((await world.cli('list')).stderr, /does not enforce read_only, approvals/)
  assert.deepEqual(await codes(world), ['other-plugin', 'trust-all-projects', 'not-enforced'])
  const refused = await world.run(BINARY, ['install'])
  assert.deepEqual([refused.code, refused.stderr.includes('install --replace')], [2, true])

  await world.cli('install', '--replace')
  assert.equal(world.read('profiles/headless/cordis.patch.yml'), '# mine\n- id: dsh-agents-toml\n  config:\n    trustProjectAgents: true # on purpose\n    toolName: crew\n')
  assert.ok(!world.read('profiles/headless/package.json').includes(OTHER))
  assert.match((await world.run(BINARY, ['undo'])).stderr, /is not undone/)
  await world.headless({})
  assert.deepEqual(world.model.of('main')[0].agents('crew'), ['careful', 'theirs'])
})

test('a --replace that fails at any step leaves the other plugin booting with its settings', async (t) => {
  const world = await World.create(t)
  await installOther(world, 'headless', { toolName: 'bundled' })
  const fails = async (env) => {
    assert.equal((await world.run(BINARY, ['install', '--replace'], { env })).code, 2)
    assert.deepEqual([await codes(world), (await world.json('settings')).settings.toolName.value], [['other-plugin'], 'bundled'])
    await world.headless({})
  }
  const patch = join(world.home, 'profiles/headless/cordis.patch.yml')
  chmodSync(patch, 0o444)
  await fails()
  chmodSync(patch, 0o644)
  // It has pruned the other package by the time that it fails.
  world.write(join(world.dir, 'bin/pnpm'), `#!/bin/sh\n"${join(ROOT, 'node_modules/.bin/pnpm')}" "$@"\n[ "$1" != add ]\n`, 0o755)
  await fails({ PATH: `${join(world.dir, 'bin')}:${world.env.PATH}` })
})

test('--replace keeps settings from the old bundle and the home patch, and changes no other profile', async (t) => {
  const world = await World.create(t, 'web')
  const value = async (profile, key) => (await world.json('settings', '-p', profile)).settings[key].value
  await installOther(world, 'headless', { toolName: 'bundled' })
  await world.cli('install', '--replace', '-p', 'headless')
  assert.equal(await value('headless', 'toolName'), 'bundled')

  await world.cli('uninstall', '-p', 'headless')
  await installOther(world, 'headless')
  world.write('cordis.patch.yml', JSON.stringify([{ id: 'dsh-agents-toml', name: OTHER, config: { trustProjectAgents: true } }]))
  await world.cli('install', '--replace', '-p', 'headless')
  assert.deepEqual([await value('headless', 'trustProjectAgents'), await value('headless', 'toolName')], [true, 'subagent_custom'])
  assert.equal(await value('web', 'trustProjectAgents'), false)
})
