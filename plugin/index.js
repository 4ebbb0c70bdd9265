import { existsSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { PLUGIN_DIR } from './src/binary.js'
import { CONSTANTS } from './src/constants.js'
import { MountPoint } from './src/host/mount-point.js'
import { Config as OwnConfig } from './src/host/settings.js'
import { serveJob as serveOwnJob } from './src/job.js'
import { messageOf, report } from './src/log.js'
import { ROW, mount } from './src/mount.js'

export const name = ROW

// Nothing is required here, because a row that waits for a service stops the
// boot.
/** @type {string[]} */
export const inject = []

// A host can load these files again, as after `uninstall` and `install`. The
// first copy still limits its children, and two would limit each one twice. So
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
 * @param {unknown} ctx
 * @param {unknown} config
 * @returns {void | Promise<void>}
 */
function mountOn(ctx, config) {
  const point = new MountPoint(ctx)
  const own = pluginOf(point.home)
  if (!own) return mount(point, config)
  return import(own)
    .then((plugin) => plugin.apply(ctx, config))
    .catch((error) => report(`${own}: ${messageOf(error)}`))
}

/**
 * The address of the home's own plugin, if this is another one. A copy of a
 * home can keep a link to the original, as a junction holds a full path, and
 * would then run on the original's agents and approvals.
 * @param {string | undefined} home
 */
function pluginOf(home) {
  const entry = home && join(home, CONSTANTS.pluginFolder, 'index.js')
  if (
    !entry ||
    !existsSync(entry) ||
    realpathSync(entry) === realpathSync(join(PLUGIN_DIR, 'index.js'))
  )
    return undefined
  return pathToFileURL(entry).href
}
