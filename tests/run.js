// Runs the JavaScript tests: each file in tests/host on each real host, and the
// others once. `scripts/test` installs and builds what they need.
//
// All files share one queue, so that the time that one test spends waiting is
// used by another, whichever host each is on.
import { execFile } from 'node:child_process'
import { globSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { parseArgs } from 'node:util'

const CURRENT_HOST = '0.2.1'
const ALL_HOSTS = [CURRENT_HOST, '0.1.5', '0.1.0']
// A host unpacks its native modules when it first starts, and fails if another
// process does that at the same time. So this file runs first, by itself.
const FIRST_ON_EACH_HOST = 'tests/host/main-path.test.js'
// These build or wait for a long time, so they must not be the last to start.
const SLOW = /packages|card|budgets|binary-failures|limits/
const QUICK =
  /unit\/|double|main-path|fields|limits|scopes|policy|stored|budgets/

const { quick } = parseArgs({ options: { quick: { type: 'boolean' } } }).values
const { DSH_AGENTS_TEST_HOST: onlyHost, DSH_AGENTS_TEST_DSH: ownDsh } =
  process.env
let hosts = quick || ownDsh ? [CURRENT_HOST] : ALL_HOSTS
if (onlyHost) hosts = [onlyHost]

const jobsOn = (host, pattern) =>
  globSync(pattern)
    .sort()
    .filter((file) => !quick || QUICK.test(file))
    .map((file) => ({ host, file }))
const jobs = [
  ...jobsOn(CURRENT_HOST, 'tests/{unit,host/once}/*.test.js'),
  ...hosts.flatMap((host) => jobsOn(host, 'tests/host/*.test.js')),
].sort((a, b) => SLOW.test(b.file) - SLOW.test(a.file))

const totals = { pass: 0, fail: 0, skipped: 0 }
const failedJobs = []

async function runJob({ host, file }) {
  const args = ['--test-reporter=spec', '--test-timeout=600000', file]
  const env = { ...process.env, DSH_AGENTS_TEST_HOST: host }
  const started = performance.now()
  const { error, output } = await new Promise((resolve) =>
    execFile(
      process.execPath,
      ['--test', '--test-isolation=none', ...args],
      { env, maxBuffer: Infinity },
      (error, stdout, stderr) => resolve({ error, output: stdout + stderr }),
    ),
  )
  const seconds = Math.round((performance.now() - started) / 1000)
  const name = `${file} on DSH ${host}`
  const summary = /^ℹ (\w+) ([\d.]+)\n/gm
  for (const [, kind, count] of output.matchAll(summary))
    if (kind in totals) totals[kind] += Number(count)
  if (error) failedJobs.push(name)
  console.log(`${name}, ${seconds} s\n${output.replace(summary, '')}`)
}

async function runAll(queue) {
  const work = async () => {
    while (queue.length > 0) await runJob(queue.shift())
  }
  // There are more of them than processors, because tests also wait.
  await Promise.all(Array.from({ length: availableParallelism() + 2 }, work))
}

const isFirst = ({ file }) => file === FIRST_ON_EACH_HOST
await runAll(jobs.filter(isFirst))
await runAll(jobs.filter((job) => !isFirst(job)))

const { pass, fail, skipped } = totals
console.log(`${pass} passed, ${fail} failed, ${skipped} skipped`)
for (const name of failedJobs) console.log(`FAILED: ${name}`)
if (failedJobs.length > 0 || pass === 0) process.exitCode = 1
