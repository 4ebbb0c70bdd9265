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
    ({ output = [], stopReason, structured, diagnostic }) => {
      const texts = output.map(({ type, text }) =>
        type === 'text' ? text : '',
      )
      return { stopReason, structured, diagnostic, text: texts.join('') }
    },
    (cause) => ({ stopReason: 'error', diagnostic: messageOf(cause) }),
  )
}
