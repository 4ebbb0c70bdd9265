// The host's own dump is the judge of how layers compose.
import assert from 'node:assert/strict'
import { join } from 'node:path'
import { test } from 'node:test'
import { HOST } from './support/hosts.js'
import { parse, pluginRow } from './support/judge.js'
import { World } from './support/world.js'

const DEFAULTS = {
  trustProjectAgents: false,
  toolName: 'subagent_custom',
  watchDefinitions: true,
  reportFailuresToModel: true,
}

const row = (config, more) => ({ id: 'dsh-agents-toml', config, ...more })

async function dumpedConfig(world, flags) {
  const { stdout } = await world.ok(HOST.dsh, [...flags, '--dump-config'])
  return pluginRow(parse(stdout)).config
}

test('settings agree with dsh --dump-config across layers', async (t) => {
  const world = await World.create(t, 'headless')
  const profile = join(world.home, 'profiles/headless/cordis.patch.yml')
  const home = join(world.home, 'cordis.patch.yml')
  const first = join(world.dir, 'first.yml')
  const second = join(world.dir, 'second.yml')
  // `source` is the file that toolName must be said to come from.
  const scenarios = [
    {
      files: { [profile]: [row({ toolName: 'a', trustProjectAgents: true })] },
      source: profile,
    },
    {
      files: {
        [profile]: [row({ trustProjectAgents: true }), row({ toolName: 'b' })],
      },
      source: profile,
    },
    {
      files: {
        [profile]: [row({ trustProjectAgents: true })],
        [home]: [row({ toolName: 'c' })],
      },
      source: home,
    },
    {
      files: {
        [profile]: [row({ toolName: 'd' })],
        [home]: [
          row({ trustProjectAgents: true }, { name: 'other' }),
          { id: 'dsh-agents-toml', disabled: 'false' },
        ],
      },
      source: profile,
    },
    {
      files: {
        [home]: [row({ toolName: 'e' })],
        [first]: [row({ trustProjectAgents: true })],
        [second]: [row({ toolName: 'f' }, { name: 'dsh-agents-core' })],
      },
      source: second,
    },
    {
      files: {
        [profile]: [
          row({
            toolName: 'g',
            trustProjectAgents: { __jsExpr: 'process.env.T' },
          }),
          row({ toolName: 'x' }, { insert: [] }),
        ],
      },
      source: profile,
    },
    {
      files: {
        [profile]: [row({ trustProjectAgents: true })],
        [first]: [row(null)],
      },
      source: 'default',
    },
  ]
  const assertAgreement = async ({ files, source }) => {
    for (const file of [profile, home, first, second])
      world.write(file, JSON.stringify(files[file] ?? []))
    const flags = ['--profile', 'headless', '--patch', first, '--patch', second]
    const config = await dumpedConfig(world, flags)
    const { settings } = await world.json('settings', ...flags)
    for (const key of Object.keys(DEFAULTS))
      assert.deepEqual(
        settings[key].value,
        config?.[key] ?? DEFAULTS[key],
        JSON.stringify(files),
      )
    assert.equal(settings.toolName.source, source)
  }
  for (const scenario of scenarios) await assertAgreement(scenario)

  // Someone may mount the plugin by hand, with its row inside a group.
  await world.cli('uninstall')
  const group = {
    insert: [{ id: 'team', name: 'cordis:group', group: true, config: [] }],
  }
  const inside = row({ toolName: 'h' }, { name: 'dsh-agents-core' })
  await assertAgreement({
    files: {
      [profile]: [group, { id: 'team', insert: [inside] }],
      [home]: [row({ toolName: 'i' })],
    },
    source: home,
  })
  await assertAgreement({
    files: {
      [profile]: [group, { id: 'team', config: [inside] }],
      [home]: [row({ toolName: 'unseen' })],
    },
    source: profile,
  })
  await world.cli('set', 'watchDefinitions', 'false')
  assert.deepEqual(await dumpedConfig(world, ['--profile', 'headless']), {
    toolName: 'h',
    watchDefinitions: false,
  })
})
