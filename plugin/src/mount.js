/** @import { Agent, Context, Facts, Reply } from './types.js' */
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
   * @param {Promise<Reply | undefined>} prepared
   */
  constructor(ctx, profile, config, prepared) {
    this.prepared = prepared
    this.ctx = ctx
    this.profile = profile
    this.config = config
    // These two are shared by every mount of one host, as children outlive a
    // mount.
    this.warden = Warden.of(ctx)
    this.family = Family.of(ctx)
  }

  /**
   * Sends a request about this agent's project.
   * @param {Agent} agent
   * @param {{ op: string, host: Facts } & Record<string, unknown>} request
   * @param {AbortSignal} [signal]
   */
  askFor(agent, request, signal) {
    const { profile, config } = this
    return ask({ profile, config, cwd: host.cwdOf(agent), ...request }, signal)
  }
}
