// Packages that the host's own plugin command installs, with pnpm.
import { join } from 'node:path'
import { HOST } from './hosts.js'

export const OTHER = '@heluojiang/dsh-agents-toml'

export const dshPlugin = (world, profile, ...args) =>
  world.ok(HOST.dsh, ['plugin', '--profile', profile, ...args])

// Installs a bundle with one row that does nothing.
export async function addBundle(world, profile, name, row) {
  const dir = join(world.dir, 'packages', name)
  world.write(
    join(dir, 'package.json'),
    JSON.stringify({
      name,
      version: '0.3.4',
      type: 'module',
      main: 'index.js',
      dsh: { bundle: { patch: 'patch.yml' } },
    }),
  )
  world.write(
    join(dir, 'patch.yml'),
    JSON.stringify([{ insert: [{ name, ...row }] }]),
  )
  world.write(join(dir, 'index.js'), 'export function apply() {}')
  await dshPlugin(world, profile, 'add', dir)
}

// Installs a stand-in for the other plugin, which has only its package name and
// its row.
export const installOther = (world, profile, config) =>
  addBundle(world, profile, OTHER, { id: 'dsh-agents-toml', config })
