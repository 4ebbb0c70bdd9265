/**
 * Lays out the npm packages in a folder: `dsh-agents`, and the one with the
 * binary for a Rust target. scripts/package packs them.
 *
 * Usage: node packaging/npm.js TARGET BINARY FOLDER
 */

import { chmodSync, cpSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { fileURLToPath } from 'node:url'

const ROOT = fileURLToPath(new URL('..', import.meta.url))
const SYSTEMS = [
  { target: /^x86_64-.*-linux-/, os: 'linux', cpu: 'x64' },
  { target: /^aarch64-.*-linux-/, os: 'linux', cpu: 'arm64' },
  { target: /^x86_64-apple-/, os: 'darwin', cpu: 'x64' },
  { target: /^aarch64-apple-/, os: 'darwin', cpu: 'arm64' },
  { target: /^x86_64-.*-windows-/, os: 'win32', cpu: 'x64' },
]

const [target, binary, folder] = process.argv.slice(2)
const { version, license } = JSON.parse(
  readFileSync(join(ROOT, 'plugin/package.json'), 'utf8'),
)

/** @param {{ os: string, cpu: string }} system */
const nameOf = ({ os, cpu }) => `dsh-agents-${os}-${cpu}`

/**
 * @param {{ name: string } & Record<string, unknown>} manifest
 * @param {string} program
 */
function layOut(manifest, program) {
  const dir = join(folder, manifest.name)
  const copy = join(dir, 'bin', basename(program))
  cpSync(program, copy)
  chmodSync(copy, 0o755)
  for (const file of ['LICENSE', 'README.md'])
    cpSync(join(ROOT, file), join(dir, file))
  const whole = { ...manifest, version, license }
  writeFileSync(join(dir, 'package.json'), JSON.stringify(whole, null, 2))
}

const system = SYSTEMS.find((one) => one.target.test(target))
if (!system) throw new Error(`there is no npm package for ${target}`)
layOut(
  {
    name: nameOf(system),
    description: `The binary of dsh-agents for ${target}`,
    os: [system.os],
    cpu: [system.cpu],
    preferUnplugged: true,
  },
  binary,
)
layOut(
  {
    name: 'dsh-agents',
    description:
      'Terminal UI and CLI for the named subagents of DeepSeek Harness',
    type: 'module',
    bin: { 'dsh-agents': 'bin/launcher.js' },
    engines: { node: '>=18' },
    optionalDependencies: Object.fromEntries(
      SYSTEMS.map((one) => [nameOf(one), version]),
    ),
  },
  join(ROOT, 'packaging/launcher.js'),
)
