/** What the plugin shares with the binary. `src/protocol/generate.rs` writes it. */

import { readFileSync } from 'node:fs'

/** @type {typeof import('./generated/constants.json')} */
export const CONSTANTS = JSON.parse(
  readFileSync(new URL('generated/constants.json', import.meta.url), 'utf8'),
)
