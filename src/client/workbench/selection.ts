/** The selected turns. The range field's text is their only record, so clicks and typing cannot disagree. */
import { useMemo, useRef, useState } from 'react'
import type { TurnView } from '../../api.ts'
import { Refusal } from '../../errors.ts'
import { formatRange } from '../../range/format.ts'
import { parseRange } from '../../range/parse.ts'

/** The selection and the ways to change it. */
export interface Selection {
  text: string
  /** Empty while the text is no range. */
  turns: ReadonlySet<number>
  /** The turns as shown, which a new turn cannot shift as it does `-1`. For bad text, that text. */
  range: string
  /** The turn that the keyboard is on; a new object whenever the list should scroll to it. */
  cursor: { turn: number } | undefined
  setText(text: string): void
  moveTo(turn: number): void
  /** Toggles a turn or, with `extend`, selects the run between it and the last one toggled. */
  pick(turn: number, extend: boolean): void
}

/** A selection among the finished ones of `all`. */
export function useSelection(all: readonly TurnView[]): Selection {
  const finished = all.length - (all.at(-1)?.status === 'running' ? 1 : 0)
  const [text, setText] = useState('')
  const [cursor, setCursor] = useState<Selection['cursor']>()
  // What was selected when the anchor was set, so that a second shift-click can shorten the run.
  const anchor = useRef<{ turn: number; base: ReadonlySet<number> } | undefined>(undefined)
  const chosen = useMemo(() => turnsOf(text, finished), [text, finished])
  const turns = useMemo(() => new Set(chosen), [chosen])

  const pick = (turn: number, extend: boolean): void => {
    setCursor({ turn })
    if (extend) anchor.current ??= { turn: cursor?.turn ?? turn, base: turns }
    const next = new Set(extend ? anchor.current!.base : turns)
    if (extend) {
      const ends = [anchor.current!.turn, turn]
      for (let each = Math.min(...ends); each <= Math.max(...ends); each++) next.add(each)
    } else {
      if (!next.delete(turn)) next.add(turn)
      anchor.current = { turn, base: next }
    }
    setText(formatRange([...next].filter((each) => each <= finished).sort((a, b) => a - b)))
  }

  return {
    text,
    turns,
    range: chosen.length > 0 ? formatRange(chosen) : text.trim(),
    cursor,
    pick,
    setText(typed) {
      anchor.current = undefined
      setText(typed)
      const [first] = turnsOf(typed, finished)
      if (first) setCursor({ turn: first })
    },
    moveTo(turn) {
      anchor.current = undefined
      setCursor({ turn })
    },
  }
}

/** Bad text selects nothing. The preview sends it to the host, which says what is wrong with it. */
function turnsOf(text: string, finished: number): number[] {
  try {
    return parseRange(text, finished)
  } catch (error) {
    if (error instanceof Refusal) return []
    throw error
  }
}
