// What a patch means, and what an edit did to it, is always the host's to say.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { CONSTANTS } from '../../../plugin/src/constants.js'
import {
  assertObjectJsonSchema,
  compose,
  parse,
  pluginRow,
} from '../support/judge.js'
import { generate } from '../support/patches.js'
import { Random } from '../support/random.js'
import { BINARY, ROOT, World } from '../support/world.js'

const ROUNDS = Number(process.env.DSH_AGENTS_TEST_ROUNDS ?? 400)
const DEFAULTS = {
  trustProjectAgents: false,
  toolName: 'subagent_custom',
  watchDefinitions: true,
  reportFailuresToModel: true,
}
const BUNDLED_CONFIG = {
  toolName: 'bundled',
  userAgentsDir: '/srv/a b: #c',
  extra: { list: [1, 'on', null], js: { __jsExpr: 'a ? "b" : c' } },
}
const CASES = join(ROOT, 'tests/cases/patches')
const PATCH = 'profiles/p/cordis.patch.yml'

// Creates a world whose profile `p` has one bundle. `writeBundle` gives that
// bundle its rows.
async function worldWithProfile(t) {
  const world = await World.create(t)
  world.write(
    'profiles/p/package.json',
    JSON.stringify({ dsh: { profile: { bundles: ['base'] } } }),
  )
  world.write(
    'profiles/p/node_modules/base/package.json',
    JSON.stringify({ dsh: { bundle: { patch: 'patch.yml' } } }),
  )
  return world
}

// Has the bundle insert a few rows, the plugin's with `config`, and returns
// them.
function writeBundle(world, config) {
  const plugin = { id: 'dsh-agents-toml', name: 'dsh-agents-core' }
  if (config) plugin.config = config
  const rows = [
    ...['tool-ralph', 'llm', 'system-prompt'].map((id) => ({ id, name: id })),
    plugin,
  ]
  world.write(
    'profiles/p/node_modules/base/patch.yml',
    JSON.stringify([{ insert: rows }]),
  )
  return rows
}

function runBinary(world, ...args) {
  return spawnSync(BINARY, args, {
    env: world.env,
    cwd: world.project,
    encoding: 'utf8',
  })
}

// Returns a value to set, or undefined for a round that unsets the key.
function randomValue(random, key) {
  if (random.chance(0.25)) return undefined
  // Most of these names would stop being strings if they were written without
  // quotes.
  if (key === 'toolName')
    return random.pick(['crew', 'team_2', '123', 'true', 'no', '1e3', 'null'])
  return random.chance(0.5)
}

// Inserts, deletes or replaces one character.
function withSlip(random, text) {
  const chars = [...text]
  const position = Math.floor(random.next() * chars.length)
  const deleted = random.pick([0, 1])
  const inserted = random.pick([
    '',
    '',
    ' ',
    ' ',
    '\t',
    '\n',
    ':',
    '"',
    ',',
    '-',
    '#',
  ])
  chars.splice(position, deleted, inserted)
  return chars.join('')
}

// Returns a schema of the kind that the host accepts, in which one keyword is
// sometimes given an arbitrary value.
function randomSchema(random, depth) {
  const below = () =>
    depth > 0 ? randomSchema(random, depth - 1) : { type: 'string' }
  const build = random.pick([
    () => ({
      type: 'object',
      properties: { a: below(), name: below() },
      required: ['a'],
      additionalProperties: false,
    }),
    () => ({ type: 'array', items: below() }),
    () => ({ oneOf: [below(), below()] }),
    () => ({ type: 'string', enum: ['a', 'b'], const: 'a' }),
    () => ({
      type: random.pick(['integer', 'number', 'boolean', 'null']),
      title: 't',
    }),
    () => ({ description: 'anything' }),
  ])
  const schema = build()
  const keyword = random.pick([
    'type',
    'oneOf',
    'properties',
    'required',
    'additionalProperties',
    'items',
    'enum',
    'const',
    'title',
    'default',
    'minLength',
    '$schema',
  ])
  if (random.chance(0.3))
    schema[keyword] = random.pick([
      'string',
      'a',
      'z',
      1,
      1.5,
      true,
      [],
      ['a'],
      [1],
      [{}],
      [{}, {}],
      {},
      { a: {} },
      { a: 1 },
    ])
  return schema
}

function inlineToml(value) {
  if (Array.isArray(value)) return `[${value.map(inlineToml).join(', ')}]`
  if (typeof value !== 'object') return JSON.stringify(value)
  const pairs = Object.entries(value).map(
    ([key, item]) => `"${key}" = ${inlineToml(item)}`,
  )
  return `{ ${pairs.join(', ')} }`
}

function withValue(rows, key, value) {
  const row = pluginRow(rows)
  row.config = { ...row.config, [key]: value }
  if (value === undefined) delete row.config[key]
  return rows
}

test('the sample patches are read and edited as expected', async (t) => {
  const world = await worldWithProfile(t)
  const bundle = writeBundle(world)
  const expected = JSON.parse(
    readFileSync(join(CASES, 'expected.json'), 'utf8'),
  )
  for (const [name, { config, set }] of Object.entries(expected)) {
    const before = readFileSync(join(CASES, name), 'utf8')
    world.write(PATCH, before)
    const shown = runBinary(world, 'settings', '--json')
    assert.equal(shown.status, config ? 0 : 2, name)
    if (config) {
      const { settings } = JSON.parse(shown.stdout)
      for (const key of Object.keys(DEFAULTS))
        assert.deepEqual(
          settings[key].value,
          config[key] ?? DEFAULTS[key],
          name,
        )
    }
    assert.equal(
      runBinary(world, 'set', 'watchDefinitions', 'false').status,
      set === 'refuses' ? 2 : 0,
      name,
    )
    if (set === 'edits')
      assert.deepEqual(
        compose(bundle, world.read(PATCH)),
        withValue(compose(bundle, before), 'watchDefinitions', false),
        name,
      )
    else assert.equal(world.read(PATCH), before, name)
  }
})

test('an edit of any generated patch changes one value and nothing else', async (t) => {
  const world = await worldWithProfile(t)
  let edits = 0
  for (let seed = 0; seed < ROUNDS; seed++) {
    const random = new Random(seed)
    const bundle = writeBundle(
      world,
      random.chance(0.3) ? BUNDLED_CONFIG : undefined,
    )
    const { text, kept, style, newline } = generate(random)
    const key = random.pick(Object.keys(DEFAULTS))
    const value = randomValue(random, key)
    const args = value === undefined ? ['unset', key] : ['set', key, `${value}`]
    const file = world.write(PATCH, text)
    const written = pluginRow(compose(bundle, text)).config?.[key]

    const dry = runBinary(world, ...args, '--dry-run')
    const first = runBinary(world, ...args)
    const after = world.read(PATCH)
    const story = `seed ${seed}: ${args.join(' ')}\n${first.stderr}--- before\n${text}\n--- after\n${after}`
    assert.equal(first.status, 0, story)
    assert.doesNotMatch(
      dry.stdout + dry.stderr + first.stdout + first.stderr,
      /SECRET/,
      story,
    )
    const isAlreadyInEffect =
      written === value || (written === undefined && value === DEFAULTS[key])
    if (isAlreadyInEffect) {
      assert.equal(after, text, story)
      continue
    }
    edits++
    assert.doesNotThrow(() => parse(after), story)
    const composed = compose(bundle, after)
    pluginRow(composed).config ??= {}
    assert.deepEqual(
      composed,
      withValue(compose(bundle, text), key, value),
      story,
    )
    for (const part of kept)
      assert.ok(after.includes(part), `${story}\n--- lost\n${part}`)
    assert.equal(after.startsWith('\ufeff'), text.startsWith('\ufeff'), story)
    if (text.includes('\n'))
      assert.doesNotMatch(after.replaceAll(newline, ''), /[\r\n]/, story)
    if (style === 'json' && text.includes('{'))
      assert.doesNotThrow(() => JSON.parse(after.replace('\ufeff', '')), story)

    // A write replaces the file, so an unchanged inode shows that the second
    // run wrote nothing.
    const { ino } = statSync(file)
    assert.equal(
      JSON.parse(runBinary(world, ...args, '--json').stdout).changed,
      false,
      story,
    )
    assert.equal(statSync(file).ino, ino, story)
    const canUnset = written === undefined && text.includes('dsh-agents-toml')
    const wayBack = canUnset && seed % 2 ? ['unset', key] : ['undo', '--yes']
    assert.equal(runBinary(world, ...wayBack).status, 0, story)
    assert.equal(world.read(PATCH), text, story)
  }
  assert.ok(edits > ROUNDS / 3, `only ${edits} rounds edited anything`)
})

test('a patch with a typo is never misread, and never made worse', async (t) => {
  const world = await worldWithProfile(t)
  const bundle = writeBundle(world)
  const defects = []
  for (let seed = 0; seed < ROUNDS; seed++) {
    const random = new Random(seed + 1e6)
    const text = withSlip(random, generate(random).text)
    world.write(PATCH, text)
    let rows
    try {
      rows = compose(bundle, text)
    } catch {
      // The host would not boot, which leaves `rows` undefined.
    }
    const { findings } = JSON.parse(runBinary(world, 'doctor', '--json').stdout)
    const rejected = findings.find(({ code }) => code === 'patch-invalid')
    if (!rows && !rejected)
      defects.push(
        `seed ${seed}: the host rejects it and doctor does not\n${text}`,
      )
    if (rows && rejected)
      defects.push(
        `seed ${seed}: the host takes it, but ${rejected.message}\n${text}`,
      )
    if (rows && runBinary(world, 'set', 'toolName', 'edited').status === 0) {
      assert.deepEqual(
        compose(bundle, world.read(PATCH)),
        withValue(rows, 'toolName', 'edited'),
        `seed ${seed}\n${text}`,
      )
    }
  }
  assert.deepEqual(defects, [])
})

test('the host accepts what it is given of each output_schema, and each that it would accept loads', async (t) => {
  const world = await World.create(t)
  const random = new Random(7)
  const schemas = new Map()
  for (let round = 0; round < ROUNDS; round++) {
    // Most roots are objects, because any other root is rejected whatever lies
    // below it.
    const schema = random.chance(0.9)
      ? { type: 'object', properties: { x: randomSchema(random, 2) } }
      : randomSchema(random, 1)
    schemas.set(`s${round}`, schema)
    world.agent(`s${round}`, `output_schema = ${inlineToml(schema)}`)
  }
  const { agents } = await world.json('list')
  const loaded = agents.filter(({ status }) => status === 'active')
  for (const { name } of agents.filter((agent) => !loaded.includes(agent))) {
    const schema = schemas.get(name)
    assert.throws(
      () => assertObjectJsonSchema(schema),
      Error,
      JSON.stringify(schema),
    )
  }
  const calls = loaded.map(({ name }) =>
    JSON.stringify({
      protocol: CONSTANTS.protocol,
      id: 1,
      op: 'call',
      home: world.home,
      cwd: world.project,
      pid: 1,
      position: { depth: 1, defaultDepth: 1 },
      host: { providers: { spawn: ['outputSchema'] }, tools: [], missing: [] },
      arguments: { agent_type: name, description: 'd', prompt: 'p' },
    }),
  )
  const { stdout } = spawnSync(world.binary, [CONSTANTS.command], {
    input: calls.join('\n'),
    encoding: 'utf8',
    maxBuffer: Infinity,
  })
  const plans = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).plan)
  assert.equal(plans.length, loaded.length)
  for (const { name, hostSchema } of plans)
    assert.doesNotThrow(
      () => assertObjectJsonSchema(hostSchema),
      Error,
      JSON.stringify(schemas.get(name)),
    )
  assert.equal(agents.length, ROUNDS)
  assert.equal(
    new Set(agents.map(({ status }) => status)).size,
    2,
    'some schemas load and some do not',
  )
})
