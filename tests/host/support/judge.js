// The host's own YAML schema and patch code, as the judge of what a patch file means.
// It is that of 0.1.0-rc.8, the one host whose packages can be imported.
import { realpathSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { NPM_PACKAGES } from './hosts.js'

const fromPackage = (require, name) => createRequire(require.resolve(name))
const dsh = createRequire(realpathSync(join(NPM_PACKAGES, '@deepseek-ai/dsh/package.json')))
const boot = fromPackage(dsh, '@deepseek-ai/dsh-app-boot')
const { applyEntryPatches, entryListSchema } = await import(boot.resolve('@deepseek-ai/cordis-plugin-include'))
const yaml = boot('js-yaml')

export const { assertObjectJsonSchema } = await import(fromPackage(dsh, '@deepseek-ai/dsh-base/package.json').resolve('@deepseek-ai/dsh-tools'))

// Throws where the host would not boot.
export function parse(text) {
  const rows = yaml.load(text, { schema: entryListSchema })
  if (!Array.isArray(rows) || rows.some((row) => typeof row !== 'object' || row === null || Array.isArray(row))) throw new Error('not a list of rows')
  return rows
}

export function compose(bundle, text) {
  return applyEntryPatches([], [{ insert: structuredClone(bundle) }, ...parse(text)], () => {})
}

export function pluginRow(rows) {
  return rows.flatMap((row) => (row.group && Array.isArray(row.config) ? [pluginRow(row.config)] : [row])).findLast((row) => row?.id === 'dsh-agents-toml')
}
