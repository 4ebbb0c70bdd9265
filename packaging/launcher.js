#!/usr/bin/env node
/** The npm package's command. It runs the binary in this system's package. */

import { spawn } from 'node:child_process'
import { createRequire } from 'node:module'
import { constants } from 'node:os'

const isWindows = process.platform === 'win32'
const PACKAGE = `dsh-agents-${process.platform}-${process.arch}`

/** @returns {string} */
function findBinary() {
  const file = `${PACKAGE}/bin/dsh-agents${isWindows ? '.exe' : ''}`
  try {
    return createRequire(import.meta.url).resolve(file)
  } catch {
    return fail(
      `the package ${PACKAGE} is missing. Install it beside this one, or build from source if there is none for this system.`,
      `缺少软件包 ${PACKAGE}。请把它与本包一起安装；若没有适用于此系统的包，请从源码构建。`,
    )
  }
}

/**
 * @param {string} english
 * @param {string} chinese
 * @returns {never}
 */
function fail(english, chinese) {
  const { locale } = Intl.DateTimeFormat().resolvedOptions()
  console.error(`dsh-agents: ${locale.startsWith('zh') ? chinese : english}`)
  process.exit(2)
}

const binary = findBinary()
const args = process.argv.slice(2)

// Where it can, the binary takes this process's place, and so gets every signal.
if (!isWindows)
  Reflect.get(process, 'execve')?.(binary, [binary, ...args], process.env)

const child = spawn(binary, args, { stdio: 'inherit' })
child.on('error', ({ message }) => fail(message, message))
child.on('exit', (code, signal) =>
  process.exit(signal ? 128 + constants.signals[signal] : code),
)
// On Windows the console tells the binary itself, and `kill` would end it at once.
for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP']))
  process.on(signal, () => isWindows || child.kill(signal))
