/**
 * The row that `dsh-agents` inserts, in place of a profile's front end, to have
 * the host do one job.
 */

export { serveJob as apply } from './index.js'

export const name = 'dsh-agents-runner'
