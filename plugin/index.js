/** @import { Context } from './src/types.js' */
import { existsSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { PLUGIN_DIR, ask } from './src/binary.js'
import {
  Config as OwnConfig,
  keepPatchOnSave,
  tellCardOfPolicy,
} from './src/config.js'
import { delegate } from './src/delegate.js'
import * as host from './src/host/index.js'
import { serveJob as serveOwnJob } from './src/job.js'
import { messageOf, report } from './src/log.js'
import { Mount } from './src/mount.js'
import { Offers } from './src/offer.js'
import { registerSkill } from './src/skill.js'

export const name = 'dsh-agents-toml'

// Nothing is required here, because a row that waits for a service stops the
// boot.
/** @type {string[]} */
export const inject = []

// A host can load these files again, as after `uninstall` and `install`. The
// first copy still binds its children, and two would bind each one twice. So
// the first stays in charge until the host restarts.
const FIRST = Symbol.for(`${name} ${PLUGIN_DIR}`)
/** @type {{ Config: typeof OwnConfig, apply: typeof mountOn, serveJob: typeof serveOwnJob }} */
const first = (Object(globalThis)[FIRST] ??= {
  Config: OwnConfig,
  apply: mountOn,
  serveJob: serveOwnJob,
})

export const { Config, apply, serveJob } = first

/**
 * @param {Context} ctx
 * @param {unknown} config The row's config, which only the binary judges.
 * @returns {void | Promise<void>}
 */
function mountOn(ctx, config) {
  const own = pluginOfThisHome(ctx)
  if (own)
    return import(own)
      .then((plugin) => plugin.apply(ctx, config))
      .catch((error) => report(`${own}: ${messageOf(error)}`))
  const profile = host.profileName(ctx)
  // A headless session will work in this folder. `ask` reports a failure.
  const prepared = ask({
    op: 'prepare',
    profile,
    config,
    cwd: process.cwd(),
  }).catch(() => undefined)
  prepared.then((reply) => reply && tellCardOfPolicy(reply))
  ctx.inject(
    host.SERVICES,
    guarded((scope) => {
      // This comes first, so that even on a host that lacks something a resumed
      // child does not run unlimited.
      const mount = new Mount(scope, profile, config, prepared)
      if (host.missing(scope).length > 0) return
      host
        .loadNativeExecutor(scope)
        .catch((error) => report(`host: ${messageOf(error)}`))
      new Offers(mount, (args, caller) => delegate(mount, args, caller)).open()
    }),
  )
  ctx.inject(
    ['skills'],
    (scope) =>
      void prepared
        .then((reply) => reply?.command && registerSkill(scope, reply.command))
        .catch(() => {}),
  )
  ctx.inject(
    ['configEditor'],
    guarded((scope) => keepPatchOnSave(scope, name, profile)),
  )
  host
    .whenLoaded(ctx)
    .then(() => reportMissing(ctx, profile))
    .catch(() => {})
}

/**
 * The address of the home's own plugin, if this is another one. A copy of a
 * home can keep a link to the original, as a junction holds a full path, and
 * would then run on the original's agents and approvals.
 * @param {Context} ctx
 */
function pluginOfThisHome(ctx) {
  const home = host.homeOf(ctx)
  const entry = home && join(home, 'dsh-agents-plugin', 'index.js')
  if (
    !entry ||
    !existsSync(entry) ||
    realpathSync(entry) === realpathSync(join(PLUGIN_DIR, 'index.js'))
  )
    return undefined
  return pathToFileURL(entry).href
}

/**
 * A throw while mounting would stop the host's boot.
 * @param {(scope: Context) => void} mount
 * @returns {(scope: Context) => void}
 */
function guarded(mount) {
  return (scope) => {
    try {
      mount(scope)
    } catch (error) {
      report(`host: ${messageOf(error)}`)
    }
  }
}

/**
 * @param {Context} ctx
 * @param {string | undefined} profile
 */
async function reportMissing(ctx, profile) {
  const missing = host.missing(ctx)
  if (missing.length === 0) return
  report(`host: it lacks ${missing.join(', ')}, so no subagents are offered`)
  await ask({
    op: 'note',
    profile,
    host: { dsh_version: host.version(ctx), providers: {}, tools: [], missing },
  })
}
