/** The default title of a turn, and so of a block that starts in it. */
import { textOf } from '../outline/message.ts'
import type { Outline } from '../outline/outline.ts'
import type { TurnNumber } from '../outline/types.ts'
import { firstWords } from '../text/excerpt.ts'
import { maskSecrets } from '../text/secrets.ts'

const TITLE_CHARS = 48
/** A secret that starts within the title is read to its end. */
const SECRET_CHARS = 300

/** The first words of what opened a turn, without secrets. */
export function turnTitle(outline: Outline, turn: TurnNumber, chars = TITLE_CHARS): string {
  const openers = outline.turns[turn - 1]?.openers ?? []
  const opener = openers.find((node) => node.kind === 'prompt') ?? openers[0]
  const start = opener ? textOf(opener.message).trimStart() : ''
  return firstWords(maskSecrets(start.slice(0, 2 * chars + SECRET_CHARS)), chars) || `#${turn}`
}
