// A plugin that copies a folder out of the host's executable, and ends the
// host.
import {
  mkdirSync,
  readFileSync,
  readdirSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'

// `cpSync` does not see the packed files.
function copy(from, to) {
  if (!statSync(from).isDirectory()) {
    writeFileSync(to, readFileSync(from))
    return
  }
  mkdirSync(to)
  for (const name of readdirSync(from)) copy(join(from, name), join(to, name))
}

export function apply(_ctx, { from, to }) {
  copy(from, to)
  process.exit(0)
}
