// What a patch means, and what an edit did to it, is always the host's to say.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { assertObjectJsonSchema, compose, parse, pluginRow } from '../support/judge.js'
import { Random, generate } from '../support/patches.js'
import { BINARY, ROOT, World } from '../support/world.js'

const ROUNDS = Number(process.env.DSH_AGENTS_TEST_ROUNDS ?? 400)
const DEFAULTS = { trustProjectAgents: false, toolName: 'subagent_custom', watchDefinitions: true, reportFailuresToModel: true }
const CASES = join(ROOT, 'tests/cases/patches')
const PATCH = 'profiles/p/cordis.patch.yml'

// A profile whose one bundle inserts a few rows, the plugin's with `config`.
async function bench(t) {
  const world = await World.create(t)
  world.write('profiles/p/package.json', JSON.stringify({ dsh: { profile: { bundles: ['base'] } } }))
  world.write('profiles/p/node_modules/base/package.json', JSON.stringify({ dsh: { bundle: { patch: 'patch.yml' } } }))
  world.bundle = (config) => {
    const rows = [...['tool-ralph', 'llm', 'system-prompt'].map((id) => ({ id, name: id })), { id: 'dsh-agents-toml', name: 'dsh-agents-core', ...(config && { config }) }]
    world.write('profiles/p/node_modules/base/patch.yml', JSON.stringify([{ insert: rows }]))
    return rows
  }
  world.sync = (...args) => spawnSync(BINARY, args, { env: world.env, cwd: world.project, encoding: 'utf8' })
  return world
}

function withValue(rows, key, value) {
  const row = pluginRow(rows)
  row.config = { ...row.config, [key]: value }
  if (value === undefined) delete row.config[key]
  return rows
}

test('the sample patches are read and edited as expected', async (t) => {
  const world = await bench(t)
  const bundle = world.bundle()
  for (const [name, { config, set }] of Object.entries(JSON.parse(readFileSync(join(CASES, 'expected.json'), 'utf8')))) {
    const before = readFileSync(join(CASES, name), 'utf8')
    world.write(PATCH, before)
    const shown = world.sync('settings', '--json')
    assert.equal(shown.status, config ? 0 : 2, name)
    for (const key of config ? Object.keys(DEFAULTS) : []) assert.deepEqual(JSON.parse(shown.stdout).settings[key].value, config[key] ?? DEFAULTS[key], name)
    assert.equal(world.sync('set', 'watchDefinitions', 'false').status, set === 'refuses' ? 2 : 0, name)
    if (set === 'edits') assert.deepEqual(compose(bundle, world.read(PATCH)), withValue(compose(bundle, before), 'watchDefinitions', false), name)
    else assert.equal(world.read(PATCH), before, name)
  }
})

test('an edit of any generated patch changes one value and nothing else', async (t) => {
  const world = await bench(t)
  let edits = 0
  for (let seed = 0; seed < ROUNDS; seed++) {
    const random = new Random(seed)
    const bundle = world.bundle(random.chance(0.3) && { toolName: 'bundled', userAgentsDir: '/srv/a b: #c', extra: { list: [1, 'on', null], js: { __jsExpr: 'a ? "b" : c' } } })
    const { text, kept, style, newline } = generate(random)
    const key = random.pick(Object.keys(DEFAULTS))
    const value = random.chance(0.25) ? undefined : key === 'toolName' ? random.pick(['crew', 'team_2', '123', 'true', 'no', '1e3', 'null']) : random.chance(0.5)
    const args = value === undefined ? ['unset', key] : ['set', key, `${value}`]
    const file = world.write(PATCH, text)
    const written = pluginRow(compose(bundle, text)).config?.[key]

    const dry = world.sync(...args, '--dry-run')
    const first = world.sync(...args)
    const after = world.read(PATCH)
    const story = `seed ${seed}: ${args.join(' ')}\n${first.stderr}--- before\n${text}\n--- after\n${after}`
    assert.equal(first.status, 0, story)
    assert.doesNotMatch(dry.stdout + dry.stderr + first.stdout + first.stderr, /SECRET/, story)
    if (written === value || (written === undefined && value === DEFAULTS[key])) {
      assert.equal(after, text, story)
      continue
    }
    edits++
    assert.doesNotThrow(() => parse(after), story)
    const composed = compose(bundle, after)
    pluginRow(composed).config ??= {}
    assert.deepEqual(composed, withValue(compose(bundle, text), key, value), story)
    for (const part of kept) assert.ok(after.includes(part), `${story}\n--- lost\n${part}`)
    assert.equal(after.startsWith('\ufeff'), text.startsWith('\ufeff'), story)
    if (text.includes('\n')) assert.doesNotMatch(after.replaceAll(newline, ''), /[\r\n]/, story)
    if (style === 'json' && text.includes('{')) assert.doesNotThrow(() => JSON.parse(after.replace('\ufeff', '')), story)

    const { ino } = statSync(file)
    assert.equal(JSON.parse(world.sync(...args, '--json').stdout).changed, false, story)
    assert.equal(statSync(file).ino, ino, story)
    assert.equal(world.sync('undo').status, 0, story)
    assert.equal(world.read(PATCH), text, story)
  }
  assert.ok(edits > ROUNDS / 3, `only ${edits} rounds edited anything`)
})

test('a patch with a slip of the hand is never misread, and never made worse', async (t) => {
  const world = await bench(t)
  const bundle = world.bundle()
  const faults = []
  for (let seed = 0; seed < ROUNDS; seed++) {
    const random = new Random(seed + 1e6)
    const chars = [...generate(random).text]
    chars.splice(Math.floor(random.next() * chars.length), random.pick([0, 1]), random.pick(['', '', ' ', ' ', '\t', '\n', ':', '"', ',', '-', '#']))
    const text = chars.join('')
    world.write(PATCH, text)
    let rows
    try {
      rows = compose(bundle, text)
    } catch {
      // The host does not boot.
    }
    const { findings } = JSON.parse(world.sync('doctor', '--json').stdout)
    const rejected = findings.find(({ code }) => code === 'patch-invalid')
    if (!rows && !rejected) faults.push(`seed ${seed}: the host rejects it and doctor does not\n${text}`)
    if (rows && rejected) faults.push(`seed ${seed}: the host takes it, but ${rejected.message}\n${text}`)
    if (rows && world.sync('set', 'toolName', 'edited').status === 0) {
      assert.deepEqual(compose(bundle, world.read(PATCH)), withValue(rows, 'toolName', 'edited'), `seed ${seed}\n${text}`)
    }
  }
  assert.deepEqual(faults, [])
})

test('an output_schema loads exactly when the host accepts it', async (t) => {
  const world = await World.create(t)
  const random = new Random(7)
  const schema = (depth) => {
    const below = () => (depth > 0 ? schema(depth - 1) : { type: 'string' })
    const node = random.pick([
      () => ({ type: 'object', properties: { a: below(), name: below() }, required: ['a'], additionalProperties: false }),
      () => ({ type: 'array', items: below() }),
      () => ({ oneOf: [below(), below()] }),
      () => ({ type: 'string', enum: ['a', 'b'], const: 'a' }),
      () => ({ type: random.pick(['integer', 'number', 'boolean', 'null']), title: 't' }),
      () => ({ description: 'anything' }),
    ])()
    const keyword = random.pick(['type', 'oneOf', 'properties', 'required', 'additionalProperties', 'items', 'enum', 'const', 'title', 'default', 'minLength', '$schema'])
    return random.chance(0.3) ? { ...node, [keyword]: random.pick(['string', 'a', 'z', 1, 1.5, true, [], ['a'], [1], [{}], [{}, {}], {}, { a: {} }, { a: 1 }]) } : node
  }
  const toml = (value) => {
    if (Array.isArray(value)) return `[${value.map(toml).join(', ')}]`
    return typeof value === 'object' ? `{ ${Object.entries(value).map(([key, item]) => `"${key}" = ${toml(item)}`).join(', ')} }` : JSON.stringify(value)
  }
  const schemas = Array.from({ length: ROUNDS }, () => (random.chance(0.9) ? { type: 'object', properties: { x: schema(2) } } : schema(1)))
  schemas.forEach((one, index) => world.agent(`s${index}`, `output_schema = ${toml(one)}`))
  const { agents } = await world.json('list')
  for (const { name, status } of agents) {
    const one = schemas[name.slice(1)]
    assert[status === 'active' ? 'doesNotThrow' : 'throws'](() => assertObjectJsonSchema(one), Error, JSON.stringify(one))
  }
  assert.deepEqual([agents.length, new Set(agents.map(({ status }) => status)).size], [ROUNDS, 2])
})
