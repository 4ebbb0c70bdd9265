import assert from 'node:assert/strict'
import { test } from 'node:test'
import { HelperProcess, Overloaded } from '../../plugin/src/helper-process.js'

// Each request is `ID COMMAND`. The command runs in the background, and then the
// reply is sent.
const PROGRAM = `while read -r id command; do
  (eval "$command"; echo "{\\"id\\": $id, \\"pid\\": $$}") &
done`

function start(t) {
  t.mock.timers.enable({ apis: ['setInterval'] })
  const helper = new HelperProcess('/bin/sh', ['-c', PROGRAM])
  // With the timers mocked, nothing else would keep the test alive.
  const keepAlive = setTimeout(() => {}, 60_000)
  t.after(() => (helper.kill(), clearTimeout(keepAlive)))
  let id = 0
  const ask = (command, options) =>
    helper.request(++id, `${id} ${command}`, { seconds: 15, ...options })
  return { helper, ask }
}

test('each request gets its own reply, and a slow one holds up no other', async (t) => {
  const { ask } = start(t)
  const order = []
  await Promise.all(
    ['/bin/sleep 0.3', ':', ':'].map(async (command, index) => {
      assert.equal((await ask(command)).id, index + 1)
      order.push(index)
    }),
  )
  assert.equal(order.at(-1), 0)
})

test('a cancelled request fails at once, and the process stays in use', async (t) => {
  const { helper, ask } = start(t)
  const stop = new AbortController()
  const cancelled = ask('/bin/sleep 0.1', { signal: stop.signal })
  stop.abort(new Error('cancelled'))
  await assert.rejects(cancelled, /cancelled/)
  assert.equal((await ask('/bin/sleep 0.2')).id, 2)
  assert.ok(helper.isUsable)
})

test('a timeout fails its own request, and the process ends after the others', async (t) => {
  const { helper, ask } = start(t)
  const hung = ask('exit')
  const slow = ask('/bin/sleep 0.2', { seconds: 60 })
  t.mock.timers.tick(15_000)
  await assert.rejects(hung, Overloaded)
  assert.ok(!helper.isUsable)
  const { pid } = await slow
  await new Promise((resolve) => setTimeout(resolve, 200))
  assert.throws(() => process.kill(pid, 0), /ESRCH/)
})

for (const [command, said] of [
  ['kill -SEGV $$; exit', /failed with SIGSEGV/],
  ['echo hello', /not JSON/],
  [`echo '{"protocol": 99}'`, /another version/],
  ['/usr/bin/head -c 70000000 /dev/zero; exit', /endless answer/],
]) {
  test(`\`${command}\` fails every waiting request`, async (t) => {
    const { helper, ask } = start(t)
    const waiting = [ask('exit'), ask(command)]
    await Promise.all(waiting.map((one) => assert.rejects(one, said)))
    assert.ok(!helper.isUsable)
  })
}
