/** @import { Agent, Context, Facts } from './types.js' */
import { ask } from './binary.js'
import { Family } from './family.js'
import * as host from './host/index.js'
import { Warden } from './warden.js'

/**
 * One mounting of the plugin. The host mounts it afresh whenever its settings
 * change.
 */
export class Mount {
  /**
   * @param {Context} ctx
   * @param {string | undefined} profile
   * @param {unknown} config The row's config, which only the binary judges.
   */
  constructor(ctx, profile, config) {
    this.ctx = ctx
    this.profile = profile
    this.config = config
    // These two are shared by every mount of one host, as children outlive a
    // mount.
    this.warden = Warden.of(ctx)
    this.family = Family.of(ctx)
  }

  /**
   * Sends a request that has the host's facts. The probe of its sandbox blocks
   * the host, so that is made only where the binary needs it.
   * @param {Agent} agent
   * @param {{ op: string, host: Facts } & Record<string, unknown>} request
   * @param {AbortSignal} [signal]
   */
  async askFor(agent, request, signal) {
    const { ctx, profile, config } = this
    const whole = { profile, config, cwd: host.cwdOf(agent), ...request }
    const reply = await ask(whole, signal)
    if (!reply.needsSandbox) return reply
    const sandbox = await host.sandboxProgram(ctx, agent)
    return ask({ ...whole, host: { ...request.host, sandbox } }, signal)
  }
}
