/** The title of a clip. */
import { turnTitle } from '../offload/titles.ts'
import { textOf } from '../outline/message.ts'
import type { Outline } from '../outline/outline.ts'
import type { Turn, TurnNumber } from '../outline/types.ts'
import { oneLine } from '../text/excerpt.ts'

/** `KLIP <source title>`, or the first kept prompt's words if that title quotes a prompt that is left out. */
export function clipTitle(outline: Outline, turns: readonly TurnNumber[]): string {
  const chosen = new Set(turns)
  const title = outline.title.replace(/^(KLIP\s+)+/, '')
  // The host's fallback stays a quotation when a clip or a fork has passed it on as a title of its own.
  const words = title.replace(/…?(\s*[(（]\d+[)）])?$/, '')
  const quoted = ({ openers }: Turn): boolean =>
    openers.some(
      ({ seq, message }) =>
        seq === outline.titleSeq || oneLine(textOf(message).trimStart().slice(0, 600)).startsWith(words),
    )
  const sources = outline.turns.filter(quoted)
  const leaks = sources.length > 0 && !sources.some(({ number }) => chosen.has(number))
  const first =
    turns.find((turn) => outline.turns[turn - 1]!.openers.some(({ kind }) => kind === 'prompt')) ?? turns[0]!
  return `KLIP ${leaks || !title ? turnTitle(outline, first) : title}`
}
