/**
 * Reads which models the host lists, for `check` to compare definitions with.
 */

/** @import { HostFacts } from '../generated/types.js' */
/** @import { Context, Llm } from './dsh-types.js' */
import { setTimeout as sleep } from 'node:timers/promises'

/**
 * A provider that asks a server for its list must not hold up the session's
 * first step.
 */
const TIMEOUT_MS = 1000

/**
 * Never rejects. A provider whose list cannot be had counts as one that lists
 * nothing.
 * @param {Context} ctx
 * @returns {Promise<HostFacts['models']>}
 */
export async function readCatalogue(ctx) {
  const llm = ctx.get('llm')
  if (!llm?.listProviders) return {}
  const giveUp = sleep(TIMEOUT_MS, {}, { ref: false })
  const entries = llm
    .listProviders()
    .map(async ({ id }) => [
      id,
      await Promise.race([modelsOf(llm, id).catch(() => ({})), giveUp]),
    ])
  return Object.fromEntries(await Promise.all(entries))
}

/**
 * @param {Llm} llm
 * @param {string} provider
 * @returns {Promise<HostFacts['models'][string]>}
 */
async function modelsOf(llm, provider) {
  const entries = (await llm.listModels(provider)).map(async ({ id }) => {
    const { reasoning } = await llm.resolveModelInfo(provider, id)
    return [id, reasoning?.efforts.map((effort) => effort.id) ?? []]
  })
  return Object.fromEntries(await Promise.all(entries))
}
