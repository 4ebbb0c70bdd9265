// The terminal UI in a tmux server of the test's own.
import { execFileSync, spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { until } from './model.js'

export class Screen {
  #world

  constructor(world) {
    this.#world = world
  }

  static open(test, world, args) {
    const screen = new Screen(world)
    const size = ['-x', '100', '-y', '40']
    screen.#tmux('new-session', '-d', ...size, world.binary, ...args)
    const pid = screen.#tmux('display-message', '-p', '#{pid}').trim()
    // The socket is gone with the world by then.
    test.after(() => spawnSync('kill', [pid]))
    return screen
  }

  #tmux(...args) {
    const { dir, env, project } = this.#world
    const server = ['-f', '/dev/null', '-S', join(dir, 'tmux')]
    return execFileSync('tmux', [...server, ...args], {
      cwd: project,
      env,
      encoding: 'utf8',
    })
  }

  press(...keys) {
    this.#tmux('send-keys', ...keys)
    return this
  }

  async shows(text) {
    const capture = () => this.#tmux('capture-pane', '-p')
    await until(text, () => capture().includes(text)).catch((error) => {
      throw new Error(`${error.message}, in:\n${capture()}`)
    })
  }
}
