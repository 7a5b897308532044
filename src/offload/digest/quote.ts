/** How a digest repeats a text: short, on one line, without secrets, and between marks that the text cannot close. */
import { stripVTControlCharacters } from 'node:util'
import { charsFor, firstWords, oneLine, shorten } from '../../text/excerpt.ts'
import { maskSecrets } from '../../text/secrets.ts'

/** A secret is masked before a text is cut, since half of one is no longer recognised. This much more is looked at. */
const SECRET_CHARS = 500

/** The start of `text`, about `tokens` long, as data. */
export function quoteStart(text: string, tokens: number): string {
  const start = text.trimStart()
  const chars = Math.max(tokens, charsFor(start, tokens))
  return marked(firstWords(cleaned(start.slice(0, chars * 2 + SECRET_CHARS)), chars))
}

/** `text`, or its start and its end if it is over `tokens`, as data. */
export function quote(text: string, tokens = Infinity): string {
  return marked(oneLine(shorten(cleaned(text), tokens)))
}

/** `text` without colour codes and secrets. */
export function cleaned(text: string): string {
  return maskSecrets(text.includes('\x1b') ? stripVTControlCharacters(text) : text)
}

/** A text of many lines. Each is indented, so that none can pass for a line of the digest itself. */
export function indented(text: string): string {
  return text.trim().replace(/(?:\r\n|[\n\r\v\f\u0085\u2028\u2029])+/g, '\n ')
}

/** `line`, which holds no secret, between the marks. */
export function marked(line: string): string {
  return `«${line.replaceAll('«', '‹').replaceAll('»', '›')}»`
}
