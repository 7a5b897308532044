/** The turns that a clip is made of, and their numbers in it. */
import type { Message } from '../outline/message.ts'
import type { Outline } from '../outline/outline.ts'
import type { TurnNumber } from '../outline/types.ts'
import { formatRange } from '../range/format.ts'
import { parseRange } from '../range/parse.ts'

/** Some turns of a session, as they may leave it. */
export interface Chosen {
  /** With stubs and redactions in place. It may lack the messages of other turns. */
  outline: Outline
  /** The session as it is. It is `outline` itself if nothing was taken out. */
  original: Outline
  /** Ascending. */
  turns: readonly TurnNumber[]
  /** Whether a message has become a stub. */
  isStub(message: Message): boolean
}

/** From the source's turn numbers to the child's. */
export interface Numbering {
  holds(turn: TurnNumber): boolean
  numberOf(turn: TurnNumber): TurnNumber
  /** The range that a title, a gist or a note came from; undefined unless the child holds all of it. */
  inChild(range: string): string | undefined
}

/** The numbering of a clip of the `chosen` turns. */
export function numberingOf({ outline, turns }: Chosen): Numbering {
  const numbers = new Map(turns.map((turn, index) => [turn, index + 1]))
  const holds = (turn: TurnNumber): boolean => numbers.has(turn)
  const numberOf = (turn: TurnNumber): TurnNumber => numbers.get(turn)!
  const ranges = new Map<string, string | undefined>([['', '']])
  const inChild = (range: string): string | undefined => {
    if (!ranges.has(range)) {
      const from = parseRange(range, outline.turns.length)
      ranges.set(range, from.every(holds) ? formatRange(from.map(numberOf)) : undefined)
    }
    return ranges.get(range)
  }
  return { holds, numberOf, inChild }
}
