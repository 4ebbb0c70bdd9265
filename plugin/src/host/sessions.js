/** The host's live sessions, behind the interface `Sessions`. */

/** @import * as Dsh from './dsh-types.js' */
/** @import { ChildrenApi } from './generations/generation.js' */
/** @import { Agent, Sessions } from './interface.js' */
import { watchActivity } from './activity.js'
import { readCatalogue } from './catalogue.js'
import { watchRequests } from './model-requests.js'
import { mendNotices } from './notices.js'
import { modelIdOf } from './requests.js'

/**
 * @param {Dsh.Context} root
 * @param {ChildrenApi} generation
 * @param {(agent: Dsh.Agent) => Agent} wrap
 * @returns {Sessions}
 */
export function sessionsOf(root, generation, wrap) {
  /** @type {Sessions['find']} */
  const find = (id) => {
    const agent = id === undefined ? undefined : root.get('agents')?.get(id)
    return agent && wrap(agent)
  }
  /** @type {Set<Parameters<Sessions['onActivity']>[0]>} */
  const listeners = new Set()
  /** @type {Parameters<typeof watchActivity>[1]} */
  const emit = ({ header }, activity) => {
    const session = { id: header.id, parentId: header.parentSession }
    for (const listener of listeners) listener(session, activity)
  }
  /** @type {(id: string) => boolean} */
  let admits = () => true
  watchActivity(root, emit)
  watchRequests(root, emit, (id) => admits(id))
  return {
    find,
    models: () => readCatalogue(root),

    onEachAgent(listener) {
      root.on('agent/created', ({ agent }) => listener(wrap(agent)), {
        prepend: true,
      })
      for (const agent of root.get('agents')?.list?.() ?? [])
        listener(wrap(agent))
    },

    mendNotices: (findChild) => mendNotices(root, findChild),

    guardRequests({ admit, checkModel, admitsSideRequest }) {
      admits = admitsSideRequest
      root.on(
        'agent/request',
        async ({ agent }, next) => {
          const route = await admit(wrap(agent))
          const request = await next()
          await checkModel(wrap(agent), modelIdOf(request))
          return route
            ? { ...request, ...generation.droppedFromRoute(route) }
            : request
        },
        { prepend: true },
      )
    },

    beforeTurnEnd: (listener) =>
      void root.on('agent/turn-stopping', ({ agent, signal }) =>
        listener(wrap(agent), signal),
      ),

    onActivity(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
  }
}
