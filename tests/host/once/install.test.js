// Installing and repairing, as far as that is the same on every host.
import assert from 'node:assert/strict'
import { mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { HOST, needs } from '../support/hosts.js'
import { delegate } from '../support/model.js'
import { BINARY, ROOT, World } from '../support/world.js'

test(
  "the README's quick start takes an empty home to a delegation, with only the wheel and the binary",
  needs(
    HOST.python && HOST.repairs('headless').length === 0,
    'wheel that boots as it is',
  ),
  async (t) => {
    const world = await World.create(t)
    const readme = readFileSync(join(ROOT, 'README.md'), 'utf8')
    const fromQuickStart = readme
      .split('```sh\n')
      .find((block) => block.includes('dsh-agents install'))
    const [quickStart] = fromQuickStart.split('```')
    const bin = join(world.dir, 'bin')
    mkdirSync(bin)
    symlinkSync(HOST.dsh, join(bin, 'dsh'))
    symlinkSync(BINARY, join(bin, 'dsh-agents'))
    // The README's prompts hold no [[key]], so their steps are looked up under
    // `undefined`.
    const answerOrDelegate = ({ system }) =>
      system.includes('careful code reviewer')
        ? 'ran alone'
        : delegate('reviewer', 'child')
    world.model.script = {
      undefined: [answerOrDelegate, ({ result }) => `It says: ${result}`],
      child: ['looks fine'],
    }
    const run = await world.ok('/bin/sh', ['-ec', quickStart], {
      env: { PATH: bin, DSH_HOME: undefined },
    })
    assert.match(
      run.stdout,
      /^ran alone$[^]*│ ran alone[^]*It says: looks fine/m,
    )
    assert.match(world.model.of('child')[0].system, /careful code reviewer/)
  },
)

test('a dangling plugin is found, and install or uninstall mends it', async (t) => {
  const world = await World.create(t, 'headless')
  for (const cure of ['install', 'uninstall']) {
    rmSync(join(world.home, 'dsh-agents-plugin'), { recursive: true })
    assert.deepEqual(await world.findingCodes(), ['plugin-dangling'])
    await world.cli(cure)
    await world.headless({})
  }
})
