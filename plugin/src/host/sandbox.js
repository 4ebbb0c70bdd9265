/** The host's file sandbox, as it applies to one agent. */

/** @import * as Dsh from './dsh-types.js' */
/** @import { Sandbox } from './interface.js' */
import { basename, resolve } from 'node:path'

/**
 * Where the agent's tree began.
 * @param {Dsh.Agent} agent
 */
export function cwdOf(agent) {
  return agent.session.header.cwd ?? process.cwd()
}

/**
 * Where the agent works now. From DSH 0.2.1 a session can move, and a child
 * starts where its parent is.
 * @param {Dsh.Context} root
 * @param {Dsh.Agent} agent
 */
export function workingDirectory(root, agent) {
  return root.get('workingDirectory')?.get(agent.session) ?? cwdOf(agent)
}

/**
 * @param {Dsh.Context} root
 * @param {Dsh.Agent} agent
 * @returns {Sandbox}
 */
export function sandboxOf(root, agent) {
  /**
   * That of the agent's preset, else the host's.
   * @template {keyof Dsh.Services} K
   * @param {K} name
   */
  const service = (name) =>
    root.get('agentPresets')?.serviceFor?.(agent, name) ?? root.get(name)
  const { session } = agent
  return {
    // The host reports Landlock's enforcement as full, so only the name tells
    // the sandboxes apart. The host runs its probe once, and keeps the result.
    async program() {
      try {
        const policy = { mode: 'read-only', workspaceRoot: cwdOf(agent) }
        const confined = await service('sandbox')?.confine(['true'], policy)
        return confined ? basename(confined.argv[0]) : 'none'
      } catch {
        return 'none'
      }
    },

    // A preset can bring a file system of its own that no sandbox confines, as
    // web's minimal one does.
    confinesFiles: () =>
      root.get('sandboxPolicy') !== undefined &&
      [service('fs'), service('shell')].every(
        (backend) => !backend || backend.sandboxMode !== undefined,
      ),

    isReadOnly: () =>
      root.get('sandboxPolicy')?.resolve({ session }).mode === 'read-only',

    // This is logged even where it is the default, so that the session keeps it
    // under another default.
    makeReadOnly: () =>
      void session.append('sandbox/mode', { mode: 'read-only' }),

    isEscalation: (call) => Boolean(Object(call.arguments).sandbox_permissions),

    hasMoved: () =>
      resolve(workingDirectory(root, agent)) !== resolve(cwdOf(agent)),

    async resolve(written) {
      const cwd = workingDirectory(root, agent)
      const lexical = resolve(cwd, written)
      const target = await service('fs')?.resolve(written, { cwd })
      return {
        written,
        resolved: target?.targetKey ?? lexical,
        isCwd: lexical === resolve(cwd),
      }
    },
  }
}
