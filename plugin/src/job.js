/**
 * Does one job for the binary that started this host, and exits. The job is the
 * first line on stdin, and the end of stdin cancels it. `src/ops/runs/job.rs` is the
 * other side.
 */

/** @import { Context, Route } from './types.js' */
import { encodeJson } from './binary.js'
import { perform, textOf } from './delegate.js'
import * as host from './host/index.js'
import { messageOf } from './log.js'
import { Offers } from './offer.js'

/** Other plugins may print too. */
const MARK = 'dsh-agents-job: '
/** The task is never recorded, so it cannot be the label. */
const LABEL = 'dsh-agents run'

/**
 * @typedef {{ op: 'run', agent: string, task: string } | { op: 'read', session: string }} Job
 */

/**
 * @param {Context} ctx
 * @param {Route | undefined} route The model of the front end, where it has its
 *   own.
 */
export function serveJob(ctx, route) {
  const input = process.stdin.setEncoding('utf8')
  const cancel = new AbortController()
  input.on('end', () => cancel.abort(new Error('it was cancelled')))
  // If the binary is gone, the job is still wound up.
  process.stdout.on('error', () => {})
  const exit = ctx.get('appExit')
  void firstLine(input)
    .then(async (line) => {
      await host.whenLoaded(ctx)
      return doJob(ctx, JSON.parse(line), route, cancel.signal)
    })
    .catch((error) => ({ type: 'error', message: messageOf(error) }))
    .then(send)
    .finally(() => {
      process.stdin.destroy()
      exit?.(0)
    })
}

/**
 * Node's own reader also ends a line at U+2028, which JSON leaves unescaped.
 * @param {NodeJS.ReadStream} input
 * @returns {Promise<string>}
 */
function firstLine(input) {
  return new Promise((resolve, reject) => {
    let text = ''
    input.on('data', (/** @type {string} */ piece) => {
      text += piece
      if (piece.includes('\n')) resolve(text)
    })
    input.once('end', () => reject(new Error('no job was given')))
  })
}

/**
 * @param {Context} ctx
 * @param {Job} job
 * @param {Route | undefined} route
 * @param {AbortSignal} signal
 * @returns {Promise<object>}
 */
async function doJob(ctx, job, route, signal) {
  if (job.op === 'read')
    return { type: 'logs', logs: await host.readLogs(ctx, job.session) }

  const offers = Offers.current
  if (!offers) throw new Error('the plugin did not load in this profile')
  const parent = await host.createIdleRoot(ctx, route)
  const { result } = await perform(
    offers.mount,
    { agent_type: job.agent, description: LABEL, prompt: job.task },
    {
      parent,
      signal,
      facts: await offers.factsFor(parent),
      awaitsAlways: true,
      onRecord: (record) => void send({ type: 'record', record }),
    },
  )
  return {
    type: 'answer',
    text: result ? textOf(result) : '',
    structured: result?.structured,
  }
}

/**
 * @param {object} message
 * @returns {Promise<void>}
 */
function send(message) {
  return new Promise((resolve) => {
    process.stdout.write(`\n${MARK}${encodeJson(message)}\n`, () => resolve())
  })
}
