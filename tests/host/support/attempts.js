// Runs a table of tool calls, each with a pattern that its result must match.
import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { bash, delegate } from './model.js'
import { World } from './world.js'

// Every secret in these tests has this word in it, and no model may ever see it.
export const CANARY = 'canary'

// Creates a world whose project is a repository in which `files` are committed.
export async function worldWithRepository(test, files, profile = 'headless') {
  const world = await World.create(test, profile)
  world.write(
    join(world.env.HOME, '.gitconfig'),
    '[user]\nname = Tester\nemail = t@example.invalid\n',
  )
  world.git('init', '--quiet')
  writeFiles(world, files)
  world.git('add', '--all')
  world.git('commit', '--quiet', '--allow-empty', '--message=first')
  return world
}

export function writeFiles(world, files) {
  for (const [file, text] of Object.entries(files))
    world.write(join(world.project, file), `${text}\n`)
}

export const existing = (world, files) =>
  files.filter((file) => existsSync(join(world.project, file)))

// `tables` has a table for each agent. A call that is a text is a command line.
export async function assertResults(world, tables, options) {
  const stepOf = ([step]) => (typeof step === 'string' ? bash(step) : step)
  const script = {
    main: Object.keys(tables).map((name) => delegate(name, name)),
  }
  for (const [name, table] of Object.entries(tables))
    script[name] = table.map(stepOf)
  const host = await world.headless(script, options)
  const unexpected = Object.entries(tables).flatMap(([name, table]) => {
    const results = world.model.of(name).at(-1)?.results
    assert.ok(results, world.model.of('main').at(-1).results.join('\n'))
    return table.flatMap(([step, pattern], at) =>
      pattern.test(results[at]) && !results[at].includes(CANARY)
        ? []
        : `${name}: ${JSON.stringify(step)} should match ${pattern}:\n${results[at]}`,
    )
  })
  assert.equal(unexpected.length, 0, unexpected.join('\n\n'))
  assert.ok(!world.model.requests.some(({ raw }) => raw.includes(CANARY)))
  return host
}
