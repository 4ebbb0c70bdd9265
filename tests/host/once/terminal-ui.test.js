// The terminal UI in tmux, with a real host behind it.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { never, until } from '../support/model.js'
import { Screen } from '../support/screen.js'
import { Sleepers } from '../support/sleepers.js'
import { World } from '../support/world.js'

test('the terminal UI runs an agent, shows it live, and stops it', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent('a')
  const sleepers = new Sleepers()
  world.model.script = { hung: [sleepers.awaited], left: [never] }
  const ui = Screen.open(t, world, world.bootArguments('headless'))
  await ui.shows('r run')
  await ui.press('r', '[[hung]]', 'Enter').shows('step 1: bash')
  await ui.shows(sleepers.command)

  // The rest of the UI works meanwhile.
  await ui.press('2').shows('toolName')
  await ui.press('4', 's').shows('a · ○ cancelled')
  assert.equal(sleepers.count(), 0)

  await ui.press('1', 'r', '[[quick]]', 'Enter').shows('│ done')
  // Until then, this run could pass for the next one.
  await ui.shows('a · ✓ completed')
  await ui.press('1', 'r', '[[left]]', 'Enter').shows('a · ▸ running')
  await ui.press('q').shows('ends the runs that you started here')
  ui.press('y')
  await until('the records', async () => {
    const { delegations } = await world.json('activity')
    return (
      delegations.map(({ outcome }) => outcome).join() ===
      'cancelled,completed,cancelled'
    )
  })
})
