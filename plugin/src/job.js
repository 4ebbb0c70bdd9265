/**
 * Does one job for the binary that started this host, and exits. The job is the
 * first line on stdin, and the end of stdin cancels it. `src/ops/runs/job.rs` is the
 * other side.
 */

/** @import { Job, JobReply, Route } from './generated/types.js' */
import { encodeJson } from './binary.js'
import { CONSTANTS } from './constants.js'
import { Runner } from './host/runner.js'
import { messageOf } from './log.js'
import { Offer } from './offer.js'

/** The task is never recorded, so it cannot be the label. */
const LABEL = 'dsh-agents run'

/**
 * @param {unknown} ctx
 * @param {Route | undefined} route The model of the front end, where it has its
 *   own.
 */
export function serveJob(ctx, route) {
  const input = process.stdin.setEncoding('utf8')
  const cancel = new AbortController()
  input.on('end', () => cancel.abort(new Error('it was cancelled')))
  // If the binary is gone, the job is still wound up.
  process.stdout.on('error', () => {})
  const runner = new Runner(ctx, route)
  void firstLine(input)
    .then(async (line) => {
      await runner.whenLoaded()
      await send({ type: 'started' })
      return doJob(runner, JSON.parse(line), cancel.signal)
    })
    .then(send, (error) => send({ type: 'error', message: messageOf(error) }))
    .finally(() => {
      process.stdin.destroy()
      runner.exit?.(0)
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
 * @param {Runner} runner
 * @param {Job} job
 * @param {AbortSignal} signal
 * @returns {Promise<JobReply>}
 */
async function doJob(runner, job, signal) {
  if (job.op === 'read')
    return { type: 'logs', logs: await runner.readLogs(job.session) }

  const offer = Offer.current
  if (!offer) throw new Error('the plugin did not load in this profile')
  const parent = await runner.createIdleRoot()
  // A step would do this, and so note the host and claim the tool's name.
  await offer.refresh(parent)
  const { result } = await offer.call(
    { agent_type: job.agent, description: LABEL, prompt: job.task },
    {
      parent,
      signal,
      awaitsAlways: true,
      onRecord: (record) => void send({ type: 'record', record }),
    },
  )
  return {
    type: 'answer',
    text: result?.text ?? '',
    structured: result?.structured,
  }
}

/**
 * @param {JobReply} message
 * @returns {Promise<void>}
 */
function send(message) {
  return new Promise((resolve) => {
    process.stdout.write(`\n${CONSTANTS.jobMark}${encodeJson(message)}\n`, () =>
      resolve(),
    )
  })
}
