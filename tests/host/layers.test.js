// The host's own dump is the judge of how layers compose.
import assert from 'node:assert/strict'
import { join } from 'node:path'
import { test } from 'node:test'
import { HOST } from './support/hosts.js'
import { parse, pluginRow } from './support/judge.js'
import { World } from './support/world.js'

const DEFAULTS = { trustProjectAgents: false, toolName: 'subagent_custom', watchDefinitions: true, reportFailuresToModel: true }

test('settings agree with dsh --dump-config across layers', async (t) => {
  const world = await World.create(t, 'headless')
  const own = (config, more) => ({ id: 'dsh-agents-toml', config, ...more })
  const [profile, home] = ['profiles/headless/cordis.patch.yml', 'cordis.patch.yml'].map((file) => join(world.home, file))
  const [first, second] = ['first.yml', 'second.yml'].map((file) => join(world.dir, file))
  const scenarios = [
    [{ [profile]: [own({ toolName: 'a', trustProjectAgents: true })] }, profile],
    [{ [profile]: [own({ trustProjectAgents: true }), own({ toolName: 'b' })] }, profile],
    [{ [profile]: [own({ trustProjectAgents: true })], [home]: [own({ toolName: 'c' })] }, home],
    [{ [profile]: [own({ toolName: 'd' })], [home]: [own({ trustProjectAgents: true }, { name: 'other' }), { id: 'dsh-agents-toml', disabled: 'false' }] }, profile],
    [{ [home]: [own({ toolName: 'e' })], [first]: [own({ trustProjectAgents: true })], [second]: [own({ toolName: 'f' }, { name: 'dsh-agents-core' })] }, second],
    [{ [profile]: [own({ toolName: 'g', trustProjectAgents: { __jsExpr: 'process.env.T' } }), own({ toolName: 'x' }, { insert: [] })] }, profile],
    [{ [profile]: [own({ trustProjectAgents: true })], [first]: [own(null)] }, 'default'],
  ]
  const agree = async (files, source) => {
    for (const file of [profile, home, first, second]) world.write(file, JSON.stringify(files[file] ?? []))
    const flags = ['--profile', 'headless', '--patch', first, '--patch', second]
    const { config } = pluginRow(parse((await world.ok(HOST.dsh, [...flags, '--dump-config'])).stdout))
    const { settings } = await world.json('settings', ...flags)
    for (const key of Object.keys(DEFAULTS)) assert.deepEqual(settings[key].value, config?.[key] ?? DEFAULTS[key], JSON.stringify(files))
    assert.equal(settings.toolName.source, source)
  }
  for (const [files, source] of scenarios) await agree(files, source)

  // The row inside a group, as someone may mount it by hand.
  await world.cli('uninstall')
  const group = { insert: [{ id: 'team', name: 'cordis:group', group: true, config: [] }] }
  const inside = own({ toolName: 'h' }, { name: 'dsh-agents-core' })
  await agree({ [profile]: [group, { id: 'team', insert: [inside] }], [home]: [own({ toolName: 'i' })] }, home)
  await agree({ [profile]: [group, { id: 'team', config: [inside] }], [home]: [own({ toolName: 'unseen' })] }, profile)
  await world.cli('set', 'watchDefinitions', 'false')
  assert.deepEqual(pluginRow(parse((await world.ok(HOST.dsh, ['--profile', 'headless', '--dump-config'])).stdout)).config, { toolName: 'h', watchDefinitions: false })
})
