// An answer fits the whole of `output_schema`, however the child gives it.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { call, delegate } from './support/model.js'
import { World } from './support/world.js'

const answer = (value) => call('structured_output', value)
const text = { type: 'string' }
const object = (properties, more) => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  ...more,
})

// These have the forms that zod and pydantic generate. Each comes with an answer
// that fits, and one that only the whole schema refuses.
const SCHEMAS = {
  bounded: [
    object(
      {
        n: { type: 'integer', minimum: 1, maximum: 9007199254740991 },
        note: { type: ['string', 'null'] },
      },
      {
        $schema: 'https://json-schema.org/draft/2020-12/schema',
        additionalProperties: false,
      },
    ),
    { n: 1, note: null },
    { n: 0, note: null },
  ],
  referring: [
    object(
      {
        items: { type: 'array', items: { $ref: '#/$defs/Item' }, minItems: 1 },
      },
      {
        $defs: {
          Item: object({
            line: {
              anyOf: [{ type: 'integer' }, { type: 'null' }],
              default: null,
            },
          }),
        },
      },
    ),
    { items: [{ line: null }] },
    { items: [] },
  ],
  recursive: [
    {
      $ref: '#/$defs/Node',
      $defs: {
        Node: object({
          name: text,
          below: { type: 'array', items: { $ref: '#/$defs/Node' } },
        }),
      },
    },
    { name: 'a', below: [{ name: 'b', below: [] }] },
    { name: 'a', below: [{ name: 1, below: [] }] },
  ],
  union: [
    object({
      shape: {
        anyOf: [
          object({ kind: { const: 'dot' } }),
          object({ kind: { const: 'box' }, size: { type: 'number' } }),
        ],
      },
      pair: {
        type: 'array',
        prefixItems: [text, { type: 'number' }],
        items: false,
      },
      counts: {
        type: 'object',
        propertyNames: text,
        additionalProperties: { type: 'integer' },
      },
      mail: { type: 'string', format: 'email', pattern: '^(?!\\.)' },
      level: { enum: ['low', 1, null] },
    }),
    {
      shape: { kind: 'dot' },
      pair: ['a', 1],
      counts: { a: 1 },
      mail: 'a@example.invalid',
      level: null,
    },
    {
      shape: { kind: 'box' },
      pair: ['a', 1],
      counts: { a: 1 },
      mail: 'a@example.invalid',
      level: null,
    },
  ],
}

test('generated schemas load, and an answer that does not fit goes back with the reason', async (t) => {
  const world = await World.create(t, 'headless')
  const script = { main: [] }
  for (const [name, [schema, fitting, unfit]] of Object.entries(SCHEMAS)) {
    world.agent(name)
    await world.cli(
      'edit',
      name,
      '--set',
      `output_schema=${JSON.stringify(schema)}`,
    )
    script.main.push(delegate(name, name))
    script[name] = [answer(unfit), answer(fitting)]
  }
  await world.headless(script)
  const { results } = world.model.of('main').at(-1)
  for (const [at, [name, [, fitting]]] of Object.entries(SCHEMAS).entries()) {
    assert.equal(results[at], JSON.stringify(fitting, null, 2), name)
    assert.match(
      world.model.of(name)[1].result,
      /does not fit the schema: at \//,
    )
  }
  const { parameters } = world.model.of('bounded')[0].tool('structured_output')
  assert.match(parameters.properties.n.description, /"minimum":1/)
})

test('JSON in a text is an answer, prose gets one reminder, and five misses end the call', async (t) => {
  const world = await World.create(t, 'headless')
  world.agent(
    'tagger',
    'output_schema = { type = "object", properties = { tags = { type = "array" } }, required = ["tags"] }',
  )
  const fitting = { tags: ['a'] }
  const children = {
    plain: [JSON.stringify(fitting)],
    fenced: ['```json\n{"tags": ["a"]}\n```'],
    corrected: ['{"tags": "a"}', '{"tags": ["a"]}'],
    reminded: ['The tag is a.', answer(fitting)],
    prose: Array(9).fill('The tag is a.'),
    stubborn: Array(9).fill(answer({ tags: 'a' })),
  }
  const keys = Object.keys(children)
  await world.headless({
    main: keys.map((key) => delegate('tagger', key)),
    ...children,
  })
  assert.deepEqual(
    keys.map((key) => world.model.of(key).length),
    [1, 1, 2, 2, 2, 5],
  )
  const { results } = world.model.of('main').at(-1)
  assert.deepEqual(
    results.slice(0, 4),
    Array(4).fill(JSON.stringify(fitting, null, 2)),
  )
  assert.match(results[5], /does not fit output_schema: at \/tags: .*"array"/)
  const { delegations } = await world.json('activity')
  assert.deepEqual(
    delegations
      .map(({ outcome, failure }) => failure?.code ?? outcome)
      .reverse(),
    [...Array(4).fill('completed'), 'no-value', 'value-mismatch'],
  )
})
