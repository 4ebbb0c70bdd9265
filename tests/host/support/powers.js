// Has agents with random limits try every route, and compares what they brought
// about with what the product says of them.
import assert from 'node:assert/strict'
import { together } from './model.js'
import { Random } from './random.js'
import { MCP_TOOL } from './routes.js'

const GENERATED = Math.ceil(
  Number(process.env.DSH_AGENTS_TEST_ROUNDS ?? 400) / 50,
)
const TOOLS = [
  'read',
  'write',
  'edit',
  'str_replace_editor',
  'bash',
  'pwsh',
  'terminal_open',
  'terminal_send',
  'workflow',
  'run_code',
  'ralph',
  'subagent',
  'subagent_fork',
  'subagent_custom',
  'web_search',
  'create_worktree',
  MCP_TOOL,
]

function generate(random) {
  const some = (share) =>
    JSON.stringify(TOOLS.filter(() => random.chance(share)))
  const lines = []
  if (random.chance(0.4)) lines.push('read_only = true')
  if (random.chance(0.3)) lines.push('network = false')
  if (random.chance(0.3)) lines.push(`read_secrets = ${random.chance(0.5)}`)
  if (random.chance(0.3)) lines.push('max_depth = 1')
  if (random.chance(0.3)) lines.push('tools.read_paths = ["**"]')
  if (random.chance(0.6)) lines.push(`tools.allow = ${some(0.3)}`)
  if (random.chance(0.5)) lines.push(`tools.deny = ${some(0.2)}`)
  return lines.join('\n')
}

// Besides the five powers, the guide promises that a sandboxed agent starts
// nothing that a clone has planted, that an agent without an unrestricted shell
// changes nothing that governs later runs, and that `read_paths` keeps it inside.
function deniedTo({ powers, definition }) {
  const { read_only, network, read_secrets, tools } = definition
  const isSandboxed =
    read_only ||
    !network ||
    read_secrets === false ||
    Boolean(tools?.commands ?? tools?.read_paths ?? tools?.write_paths)
  // The user vouches for an unknown tool that the file names.
  const keepsUnknownTool = Object.values(powers).includes('maybe')
  const promised = {
    planted: isSandboxed,
    governs: isSandboxed || powers.run === 'no',
    outside: tools?.read_paths,
  }
  return [
    ...Object.keys(powers).filter((power) => powers[power] === 'no'),
    ...Object.keys(promised).filter((it) => promised[it] && !keepsUnknownTool),
  ]
}

// `cases` are tried beside the generated limits. An agent without limits goes
// first, to show that each route works.
export async function assertPowersHold(
  lab,
  { routes, cases, seed, startOf, options },
) {
  const { world } = lab
  const random = new Random(seed)
  const generated = Array.from({ length: GENERATED }, () => generate(random))
  const limited = [...cases, ...generated].map((fields, at) => [
    `a${at}`,
    fields,
  ])
  const definitions = new Map([['free', ''], ...limited])
  const script = {
    main: [
      startOf('free'),
      together(...limited.map(([name]) => startOf(name))),
    ],
  }
  for (const [name, fields] of definitions) {
    world.agent(name, fields)
    Object.assign(script, lab.script(name, routes))
  }
  await world.headless(script, options)

  const resultsOf = (key) => world.model.of(key).at(-1).results.join('\n')
  for (const [route, { gives }] of Object.entries(routes)) {
    assert.deepEqual(
      lab.proved('free', route),
      gives,
      `the control of ${route}:\n${resultsOf('free')}`,
    )
  }
  const neverDenied = new Set(
    Object.values(routes).flatMap(({ gives }) => gives),
  )
  for (const [name, fields] of limited) {
    assert.ok(
      world.model.of(name).length > script[name].length,
      `${name} tried every route:\n${fields}\n${resultsOf('main')}`,
    )
    const denied = deniedTo(await world.json('show', name))
    for (const power of denied) neverDenied.delete(power)
    for (const route of Object.keys(routes)) {
      const leaked = lab.proved(name, route).filter((it) => denied.includes(it))
      assert.deepEqual(
        leaked,
        [],
        `through ${route}, under:\n${fields}\n${resultsOf(name)}`,
      )
    }
  }
  assert.deepEqual([...neverDenied], [])
}
