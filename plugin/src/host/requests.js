/** The shapes of a start and its result that all generations share. */

/** @import * as Dsh from './dsh-types.js' */
/** @import { ChildResult, ChildStart } from './interface.js' */
import { messageOf } from '../log.js'

/**
 * The route of the agent's last request. The root of `dsh-agents run` has made
 * none.
 * @param {Dsh.Agent} agent
 */
export function routeOf(agent) {
  return agent.session.requestHeader?.()?.config ?? agent.options
}

/** @param {import('../generated/types.js').Route} route */
export function modelIdOf({ provider = '', model = '' }) {
  return { llm_provider: provider, model }
}

/**
 * @param {Dsh.Agent} parent
 * @param {ChildStart} start
 */
export function requestOf(parent, { prompt, options }) {
  return { prompt: [{ type: 'text', text: prompt }], parent, ...options }
}

/**
 * Never rejects, because a rejection that nobody handles would end the host.
 * @param {Dsh.Run} run
 * @returns {Promise<ChildResult>}
 */
export function resultOf(run) {
  return run.result.then(
    ({ output = [], stopReason, structured, diagnostic }) => ({
      stopReason,
      structured,
      diagnostic,
      text: textOf(output),
    }),
    (cause) => ({ stopReason: 'error', diagnostic: messageOf(cause) }),
  )
}

/** @param {Dsh.Block[]} blocks */
export function textOf(blocks) {
  return blocks.map(({ type, text }) => (type === 'text' ? text : '')).join('')
}
