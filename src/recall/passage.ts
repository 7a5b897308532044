/** The text that is shown around a match: whole lines where they are short enough. */
import { wholeCharacter } from '../text/excerpt.ts'
import type { Mark } from './types.ts'

/** How far a passage's edge may move to reach the end of a line. */
const REACH_CHARS = 120

/** The bounds of about `chars` characters of `text` around `start..end`. In `json` text a line ends at `\n`. */
export function boundsAround(text: string, json: boolean, [start, end]: Mark, chars: number): Mark {
  const spare = Math.max(0, chars - (end - start))
  // What follows a match tells more than what precedes it.
  const from = Math.max(0, Math.min(start - Math.floor(spare / 3), text.length - chars, start))
  const to = Math.min(text.length, Math.max(end, from + chars))
  const lineEnd = json ? '\\n' : '\n'
  return [
    from < REACH_CHARS / 2 ? 0 : edgeNear(text, from, from - REACH_CHARS, start, lineEnd),
    text.length - to < REACH_CHARS / 2 ? text.length : edgeNear(text, to, end, to + REACH_CHARS, lineEnd),
  ]
}

/** The start of a line that is nearest to `index`, from `least` to `most`; failing that, of a sentence or a word. */
function edgeNear(text: string, index: number, least: number, most: number, lineEnd: string): number {
  const from = Math.max(0, least - lineEnd.length, index - 2 * REACH_CHARS)
  const around = text.slice(from, Math.min(most, index + 2 * REACH_CHARS))
  for (const separator of [lineEnd, '. ', '。', ' ']) {
    const edges = [around.lastIndexOf(separator, index - from), around.indexOf(separator, index - from)]
      .filter((at) => at >= 0)
      .map((at) => from + at + separator.length)
      .filter((edge) => edge >= least)
    if (edges.length > 0) return edges.sort((a, b) => Math.abs(a - index) - Math.abs(b - index))[0]!
  }
  return wholeCharacter(text, index)
}

/** A stretch of JSON text as it reads. */
export function unescaped(json: string): string {
  return json.replace(/\\(?:u[\da-fA-F]{4}|["\\/bfnrt])/g, (code) => JSON.parse(`"${code}"`)).toWellFormed()
}
