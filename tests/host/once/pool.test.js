// When the pool starts another run of its program.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Lane, Pool } from '../../../plugin/src/pool.js'

// It answers with its process id, but never to `hang`.
const PROGRAM = 'while read -r line; do [ "$line" = hang ] || echo $$; done'

function started(t) {
  t.mock.timers.enable({ apis: ['setTimeout'] })
  const pool = new Pool('/bin/sh', ['-c', PROGRAM])
  return (input, signal) => pool.ask({ input, seconds: 60, signal })
}

test('questions that overlap for a moment share one run', async (t) => {
  const ask = started(t)
  const twice = async () => [await ask('first'), await ask('second')]
  const answers = await Promise.all([twice(), twice(), twice()])
  assert.equal(new Set(answers.flat()).size, 1)
})

test('a run that stays busy holds up no other question', async (t) => {
  const ask = started(t)
  const first = await ask('first')
  const stop = new AbortController()
  const hung = assert.rejects(ask('hang', stop.signal), /cancelled/)
  const other = ask('other')
  t.mock.timers.tick(100)
  assert.notEqual(await other, first)
  stop.abort()
  await hung
  assert.equal(await ask('again'), await other)
})

test('a question that is cancelled while it waits costs no run', async (t) => {
  const ask = started(t)
  const stop = new AbortController()
  const first = ask('first')
  const cancelled = assert.rejects(ask('second', stop.signal), /aborted/)
  stop.abort()
  await cancelled
  assert.equal(await ask('third'), await first)
})

test('a lane with room passes a question on before its caller goes on', async () => {
  const asked = []
  const pool = { ask: async ({ input }) => asked.push(input) }
  const lane = new Lane()
  const answers = [...'abcde'].map((input) => lane.ask(pool, { input }))
  assert.deepEqual(asked, [...'abcd'])
  await Promise.all(answers)
  assert.deepEqual(asked, [...'abcde'])
})
