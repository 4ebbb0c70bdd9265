// The host's own YAML schema and patch code, as the judge of what a patch file
// means.
// The code comes from 0.1.0-rc.8, because that is the only host whose packages
// can be imported.
import { realpathSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { NPM_PACKAGES } from './hosts.js'

// pnpm lets a package see only its own dependencies, so each one is resolved
// from the package that depends on it.
const requireFromDsh = createRequire(
  realpathSync(join(NPM_PACKAGES, '@deepseek-ai/dsh/package.json')),
)
const requireFromBoot = createRequire(
  requireFromDsh.resolve('@deepseek-ai/dsh-app-boot'),
)
const requireFromBase = createRequire(
  requireFromDsh.resolve('@deepseek-ai/dsh-base/package.json'),
)

const yaml = requireFromBoot('js-yaml')
const { applyEntryPatches, entryListSchema } = await import(
  requireFromBoot.resolve('@deepseek-ai/cordis-plugin-include')
)
export const { assertObjectJsonSchema } = await import(
  requireFromBase.resolve('@deepseek-ai/dsh-tools')
)

const isRow = (value) =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

// Throws where the host would not boot.
export function parse(text) {
  const rows = yaml.load(text, { schema: entryListSchema })
  if (!Array.isArray(rows) || !rows.every(isRow))
    throw new Error('not a list of rows')
  return rows
}

// Applies a patch's text to a bundle's rows, and returns the rows that result.
export function compose(bundle, text) {
  const ignoreWarning = () => {}
  return applyEntryPatches(
    [],
    [{ insert: structuredClone(bundle) }, ...parse(text)],
    ignoreWarning,
  )
}

// Finds the plugin's row, also inside a group. Of several it returns the last.
export function pluginRow(rows) {
  for (const row of rows.toReversed()) {
    const isGroup = row.group && Array.isArray(row.config)
    const candidate = isGroup ? pluginRow(row.config) : row
    if (candidate?.id === 'dsh-agents-toml') return candidate
  }
  return undefined
}
