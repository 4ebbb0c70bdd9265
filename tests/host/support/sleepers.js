// Shell commands that do not end by themselves, and a count of those that run.
import { spawnSync } from 'node:child_process'
import { call } from './model.js'

export class Sleepers {
  // The number tells this test file's shells from any other's.
  command = `sleep 300.${process.pid}`
  awaited = call('bash', { command: this.command, description: 'd' })
  inBackground = call('bash', {
    command: this.command,
    description: 'd',
    run_in_background: true,
  })

  count() {
    return Number(
      spawnSync('pgrep', ['-cfx', this.command], { encoding: 'utf8' }).stdout,
    )
  }
}
