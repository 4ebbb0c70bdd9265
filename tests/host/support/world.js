// A throwaway home and project, with the built binary, the real host and a
// scripted model.
import assert from 'node:assert/strict'
import { execFileSync, spawn, spawnSync } from 'node:child_process'
import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { delimiter, dirname, join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { HOST, HOST_ENV, ROOT, UNUSED_ROWS } from './hosts.js'
import { Model, until } from './model.js'

export { ROOT }
export const BINARY =
  process.env.DSH_AGENTS_TEST_BINARY ??
  join(process.env.CARGO_TARGET_DIR ?? join(ROOT, 'target'), 'debug/dsh-agents')

const copy = (from, to) => execFileSync('cp', ['-aT', from, to])

const installedHomes = new Map()

// Creating a profile starts the host, so each test file does that once, and its
// tests get copies.
async function installedHome(profiles) {
  const key = profiles.join()
  if (!installedHomes.has(key)) {
    const world = new World()
    process.on('exit', () => rmSync(world.dir, { recursive: true }))
    for (const profile of profiles) await world.cli('install', '-p', profile)
    installedHomes.set(key, world.home)
  }
  return installedHomes.get(key)
}

export class World {
  model = new Model()
  binary = BINARY
  disabledRows = UNUSED_ROWS
  #running = new Set()

  // The folder is not under /tmp, because the host's sandbox always lets the
  // model write there.
  constructor() {
    this.dir = realpathSync(mkdtempSync('/var/tmp/dsh-agents-test-'))
    this.home = join(this.dir, 'home')
    this.project = this.newProject('project')
    this.env = {
      PATH: [
        dirname(HOST.dsh),
        dirname(process.execPath),
        join(ROOT, 'node_modules/.bin'),
        process.env.PATH,
      ].join(delimiter),
      HOME: join(this.dir, 'user'),
      LANG: 'C.UTF-8',
      DSH_HOME: this.home,
      ...HOST_ENV,
      DEEPSEEK_API_KEY: 'dummy',
      npm_config_offline: 'true',
      npm_config_update_notifier: 'false',
    }
  }

  // Creates a world that is removed after the test, with the plugin installed
  // in each of `profiles`.
  static async create(test, ...profiles) {
    const world = new World()
    test.after(() => world.close())
    await world.model.listen()
    Object.assign(world.env, {
      DEEPSEEK_BASE_URL: world.model.url,
      DEEPSEEK_SEARCH_BASE_URL: world.model.url,
    })
    if (profiles.length > 0) copy(await installedHome(profiles), world.home)
    return world
  }

  // As `create`, for a test that needs the host with all of its rows.
  static async withWholeHost(test, ...profiles) {
    const world = await World.create(test, ...profiles)
    world.disabledRows = []
    return world
  }

  // Returns a function that puts the home back as it is now.
  saveHome() {
    const saved = mkdtempSync(join(this.dir, 'saved-'))
    copy(this.home, saved)
    return () => {
      rmSync(this.home, { recursive: true })
      copy(saved, this.home)
    }
  }

  async close() {
    await Promise.allSettled(
      [...this.#running].map((started) => started.stop()),
    )
    this.model.close()
    rmSync(this.dir, { recursive: true, force: true, maxRetries: 5 })
  }

  newProject(name) {
    mkdirSync(join(this.dir, name, '.git'), { recursive: true })
    return join(this.dir, name)
  }

  write(file, text, mode) {
    const path = resolve(this.home, file)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, text, { mode })
    return path
  }

  read(file) {
    return readFileSync(resolve(this.home, file), 'utf8')
  }

  git(...args) {
    const user = ['-c', 'user.name=t', '-c', 'user.email=t@example.invalid']
    return execFileSync('git', [...user, ...args], {
      cwd: this.project,
      env: this.env,
      encoding: 'utf8',
    })
  }

  // Returns options under which the host falls back on Landlock, or on no sandbox.
  withoutBubblewrap() {
    this.write(join(this.dir, 'bin/bwrap'), '#!/bin/sh\nexit 1\n', 0o755)
    return {
      env: { PATH: [join(this.dir, 'bin'), this.env.PATH].join(delimiter) },
    }
  }

  agent(name, rest = '', dir = 'agents') {
    return this.write(
      join(dir, `${name}.toml`),
      `name = "${name}"\ndescription = "The ${name} agent."\n${rest}\n`,
    )
  }

  projectAgent(name, rest, project = this.project) {
    return this.agent(name, rest, join(project, '.dsh/agents'))
  }

  // The file is replaced in one step, so that a running host never reads half
  // of it.
  patch(profile, rows) {
    const file = join(this.home, `profiles/${profile}/cordis.patch.yml`)
    const text = typeof rows === 'string' ? rows : JSON.stringify(rows)
    renameSync(this.write(`${file}.new`, text), file)
    return file
  }

  addBundle(profile, bundle) {
    const file = `profiles/${profile}/package.json`
    const manifest = JSON.parse(this.read(file))
    manifest.dsh.profile.bundles.push(bundle)
    this.write(file, JSON.stringify(manifest))
  }

  // Switches on the bundle that has this tool, on a host where it is optional.
  enableTool(profile, tool) {
    if (HOST.optionalBundles[tool])
      this.addBundle(profile, HOST.optionalBundles[tool])
  }

  // Returns a patch row that mounts a small plugin of the test's own. `apply`
  // is the source text of a function.
  probe(id, apply, inject = []) {
    const file = this.write(
      join(this.dir, `${id}.mjs`),
      `export const inject = ${JSON.stringify(inject)}\nexport const apply = ${apply}\n`,
    )
    return { insert: [{ id, name: pathToFileURL(file).href }] }
  }

  // Returns a patch row that makes the plugin's waits of `ms` milliseconds last
  // only `shortMs`, so that a test need not sit through a long time limit.
  shorterWait(ms, shortMs) {
    return this.probe(
      `shorter-${ms}`,
      `() => {
        for (const name of ['setTimeout', 'setInterval']) {
          const real = globalThis[name]
          globalThis[name] = (act, delay, ...args) => {
            const isOurs = delay === ${ms} && new Error().stack.includes('dsh-agents-plugin')
            return real(act, isOurs ? ${shortMs} : delay, ...args)
          }
        }
      }`,
    )
  }

  // A user namespace lets one run of the tests try both root and an ordinary user.
  start(
    program,
    args,
    { env, cwd = this.project, uid = process.getuid() } = {},
  ) {
    const become = ['unshare', `--map-user=${uid}`, `--map-group=${uid}`]
    const line = [...(uid === process.getuid() ? [] : become), program, ...args]
    const child = spawn(line[0], line.slice(1), {
      cwd,
      env: { ...this.env, ...env },
    })
    const started = { child, stdout: '', stderr: '' }
    for (const stream of ['stdout', 'stderr']) {
      child[stream].setEncoding('utf8')
      child[stream].on('data', (text) => {
        started[stream] += text
      })
    }
    started.ended = new Promise((done, fail) => {
      child.on('error', fail)
      child.on('close', (code) => {
        started.code = code
        done(started)
      })
    })
    started.stop = () => {
      child.kill('SIGTERM')
      return started.ended
    }
    started.problems = () =>
      started.stderr
        .split('\n')
        .filter((line) => line.startsWith('dsh-agents-toml: '))
    this.#running.add(started)
    return started
  }

  run(program, args, options) {
    const started = this.start(program, args, options)
    started.child.stdin.end()
    return started.ended
  }

  async ok(program, args, options) {
    const ran = await this.run(program, args, options)
    assert.equal(ran.code, 0, `${args.join(' ')}\n${ran.stdout}${ran.stderr}`)
    return ran
  }

  cli(...args) {
    return this.ok(this.binary, args)
  }

  async json(...args) {
    const { stdout } = await this.run(this.binary, [...args, '--json'])
    return JSON.parse(stdout)
  }

  // The processes of the binary that this home's plugin has started.
  helperPids() {
    const pattern = `^${this.home}/dsh-agents-plugin/bin/dsh-agents __plugin`
    const { stdout } = spawnSync('pgrep', ['-f', pattern], { encoding: 'utf8' })
    return stdout.split('\n').filter(Boolean)
  }

  async latestRecord() {
    const { delegations } = await this.json('activity')
    return delegations[0]
  }

  async findingCodes() {
    const { findings } = await this.json('doctor')
    return findings.map(({ code }) => code)
  }

  // Writes the patch file that this host needs to boot a profile, and returns
  // its path.
  repairs(profile) {
    return this.write(
      join(this.dir, `repairs-${profile}.yml`),
      JSON.stringify([...HOST.repairs(profile), ...this.disabledRows]),
    )
  }

  bootArguments(profile) {
    return ['--profile', profile, '--patch', this.repairs(profile)]
  }

  // Runs the steps under `main`.
  headless(script, options) {
    this.model.requests = []
    this.model.script = script
    return this.ok(
      HOST.dsh,
      [...this.bootArguments('headless'), '[[main]]'],
      options,
    )
  }

  // Starts the steps under `main`, and does not wait for their end.
  startHeadless() {
    const host = this.start(HOST.dsh, [
      ...this.bootArguments('headless'),
      '[[main]]',
    ])
    host.child.stdin.end()
    return host
  }

  // Starts `dsh-agents` with what this host needs to boot the profile.
  startCli(profile, args, options) {
    return this.start(
      this.binary,
      [...this.bootArguments(profile), ...args],
      options,
    )
  }

  // Runs `dsh-agents` in that way, with `input` on its stdin.
  cliWithHost(profile, args, { input, ...options } = {}) {
    const started = this.startCli(profile, args, options)
    started.child.stdin.end(input)
    return started.ended
  }

  // Runs the steps under `main` through the Python client, which prints the
  // final answer.
  sdk(profile, script) {
    this.model.requests = []
    this.model.script = script
    const program = `import sys
from deepseek_harness import DeepSeekHarness
with DeepSeekHarness(profile=sys.argv[1], dsh_home=sys.argv[2], patches=(sys.argv[3],)) as harness:
    print(harness.run('[[main]]').final_response)`
    return this.ok(HOST.python, [
      '-c',
      program,
      profile,
      this.home,
      this.repairs(profile),
    ])
  }

  // Starts the web profile, and returns its process with methods that drive its
  // sessions.
  async web(options) {
    const host = this.start(
      HOST.dsh,
      [
        ...this.bootArguments('web'),
        '--no-open',
        '--host',
        '127.0.0.1',
        '--port',
        '0',
      ],
      options,
    )
    const [link, origin] = await until('the web host', () => {
      assert.equal(host.child.exitCode, null, host.stderr)
      return /(http:\/\/127\.0\.0\.1:\d+)\S*(?=\s)/.exec(host.stdout)
    })
    // Where the link has a token, the answer to it sets the cookie that the API
    // asks for.
    const login = await fetch(link, { redirect: 'manual' })
    const cookie = login.headers
      .getSetCookie()
      .map((line) => line.split(';')[0])
      .join('; ')
    host.link = link
    host.rpc = async (name, request) => {
      const { method, payload } = HOST.webCall(name, request)
      const body = JSON.stringify({
        type: 'client-request',
        rpcId: crypto.randomUUID(),
        method,
        payload,
      })
      const response = await fetch(`${origin}/api/${method}`, {
        method: 'POST',
        headers: { 'content-type': 'application/json', cookie },
        body,
      })
      const { result } = await response.json()
      assert.ok(result.ok, JSON.stringify(result))
      return result.value
    }
    host.session = async (options) => {
      const { sessionId } = await host.rpc('session/create', {
        cwd: this.project,
        ...options,
      })
      return sessionId
    }
    host.prompt = (sessionId, key) =>
      host.rpc('session/prompt', {
        sessionId,
        mode: 'queue',
        content: [{ type: 'text', text: `[[${key}]]` }],
      })
    // Has the model take these steps, and returns the request after the last
    // one, which holds their results.
    host.say = async (sessionId, ...steps) => {
      const key = `say-${crypto.randomUUID()}`
      this.model.script[key] = steps
      await host.prompt(sessionId, key)
      return this.model.wait(key, steps.length + 1)
    }
    // Prompts until a request passes, which shows that the host has taken in a
    // change.
    host.sayUntil = (sessionId, what, passes) =>
      until(what, async () => {
        const request = await host.say(sessionId)
        return passes(request) && request
      })
    return host
  }
}
