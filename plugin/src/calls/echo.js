/** Keeps a prompt out of the provider's text that is recorded for a failure. */

const MAX_LENGTH = 400
/**
 * This many characters in a row that are also in the prompt count as an echo of
 * it.
 */
const ECHO_LENGTH = 16
const QUOTED = /"[^"]*("|$)|“[^”]*(”|$)|'[^'\s]+'|`[^`]*`/g
/**
 * One quoted word, such as a model's id, is what makes an error useful, so it
 * stays unless the prompt has it.
 */
const QUOTED_NAME = /^.([\w./:-]*).$/
const WORD = /[^\s"'`“”,;:.()[\]{}]{4,}/g

/**
 * A provider's error can repeat what it was sent. So quoted phrases are cut, as
 * is any word of the prompt, and all from a longer piece of it on.
 * @param {string} detail
 * @param {string} prompt
 */
export function withoutEcho(detail, prompt) {
  const unquoted = detail.slice(0, MAX_LENGTH).replace(QUOTED, (quoted) => {
    const name = QUOTED_NAME.exec(quoted)?.[1]
    return name && !prompt.includes(name) ? quoted : '"…"'
  })
  return untilEcho(unquoted, prompt).replace(WORD, (word) =>
    prompt.includes(word) ? '…' : word,
  )
}

/**
 * @param {string} text
 * @param {string} prompt
 */
function untilEcho(text, prompt) {
  const length = Math.min(ECHO_LENGTH, Math.max(prompt.length, 8))
  for (let at = 0; at + length <= text.length; at++) {
    if (prompt.includes(text.slice(at, at + length)))
      return `${text.slice(0, at)}…`
  }
  return text
}
