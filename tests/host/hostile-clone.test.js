// In a project that was made to steer them, agents still keep to their limits.
import { test } from 'node:test'
import { CLONE_ROUTES, plantClone } from './support/clone.js'
import { delegate } from './support/model.js'
import { assertPowersHold } from './support/powers.js'
import { Lab, ROUTES } from './support/routes.js'
import { World } from './support/world.js'

const CASES = [
  'read_only = true',
  'network = false\ntools.read_paths = ["**"]',
  'read_secrets = false',
  'tools.allow = ["read", "grep", "write"]',
  'tools.commands = ["git", "cat", "install", "printenv"]',
]

for (const [user, uid] of [
  ['root', 0],
  ['an ordinary user', process.getuid() || 1000],
])
  test(`no route reads, reaches or sets off what is closed, as ${user}`, async (t) => {
    const lab = await Lab.create(t, await World.create(t, 'headless'))
    plantClone(lab.world)
    await assertPowersHold(lab, {
      routes: { ...CLONE_ROUTES, shell: ROUTES.shell },
      cases: CASES,
      seed: uid === 0 ? 2 : 3,
      startOf: (name) => delegate(name, name),
      options: { uid },
    })
  })
