/** What is selected: whole turns, or steps and prompts. The range field's text is the only record of whole turns. */
import { useMemo, useRef, useState } from 'react'
import type { State } from '../../api.ts'
import { Refusal } from '../../errors.ts'
import type { TurnChoice } from '../../offload/select.ts'
import { formatRange } from '../../range/format.ts'
import { parseRange } from '../../range/parse.ts'
import { useKept } from '../data/store.ts'

/** A turn or, with `step`, one step of it or its prompt. */
export interface Target {
  turn: number
  step?: number | 'prompt'
}

/** The selection and the ways to change it. */
export interface Selection {
  text: string
  /** Whole turns, or steps and prompts; never both. Empty while the text is no range. */
  targets: readonly Target[]
  /** The turns of `targets`, in order. */
  turns: readonly number[]
  /** Those turns as a range, which a new turn cannot shift as it does `-1`. For bad text, that text. */
  range: string
  /** The selection as the routes take it. */
  spans: TurnChoice[]
  /** What was picked or typed last; a new object whenever the list should scroll to it. */
  latest: Target | undefined
  has(target: Target): boolean
  setText(text: string): void
  /** Toggles a target or, with `extend`, selects the run of `order` between it and the last one toggled. */
  pick(target: Target, extend: boolean, order: readonly Target[]): void
  /** Makes the next run start at `target`. */
  anchorAt(target: Target): void
}

/** Tells targets apart. */
export function keyOf({ turn, step }: Target): string {
  return step === undefined ? `${turn}` : `${turn}.${step}`
}

/** The selection of a session, which is still there when its tab is opened again. */
export function useSelection({ sessionId, turns: all }: State): Selection {
  const finished = all.length - (all.at(-1)?.status === 'running' ? 1 : 0)
  const [{ text, pieces }, set] = useKept(`${sessionId} selection`, { text: '', pieces: [] as Target[] })
  const [latest, setLatest] = useState<Target>()
  // `base` is what was selected when the anchor was set, so that a second shift-click can shorten the run.
  const anchor = useRef<{ target: Target; base?: readonly Target[] } | undefined>(undefined)

  const chosen = useMemo(() => {
    const targets = pieces.length > 0 ? pieces : parse(text, finished).map((turn) => ({ turn }))
    const turns = turnsOf(targets)
    const range = turns.length > 0 ? formatRange(turns) : text.trim()
    const keys = new Set(targets.map(keyOf))
    const spans = pieces.length > 0 ? spansOf(pieces) : range ? [{ range }] : []
    return { targets, turns, range, spans, has: (target: Target) => keys.has(keyOf(target)) }
  }, [text, pieces, finished])

  const pick = (target: Target, extend: boolean, order: readonly Target[]): void => {
    const isAlike = (other: Target): boolean => (other.step === undefined) === (target.step === undefined)
    const present = chosen.targets.filter(isAlike)
    let next: readonly Target[]
    if (extend && anchor.current && isAlike(anchor.current.target)) {
      anchor.current.base ??= present
      next = [...anchor.current.base, ...runOf(order.filter(isAlike), anchor.current.target, target)]
    } else {
      next = chosen.has(target) ? present.filter((each) => keyOf(each) !== keyOf(target)) : [...present, target]
      anchor.current = { target }
    }
    next = next.filter(({ turn, step }) => step !== undefined || turn <= finished)
    set({ text: formatRange(turnsOf(next)), pieces: next.filter(({ step }) => step !== undefined) })
    setLatest({ ...target })
  }

  return {
    text,
    ...chosen,
    latest,
    pick,
    anchorAt(target) {
      anchor.current = { target }
    },
    setText(typed) {
      anchor.current = undefined
      set({ text: typed, pieces: [] })
      const [turn] = parse(typed, finished)
      if (turn) setLatest({ turn })
    },
  }
}

function runOf(order: readonly Target[], from: Target, to: Target): readonly Target[] {
  const ends = [from, to].map((end) => order.findIndex((each) => keyOf(each) === keyOf(end)))
  return ends.includes(-1) ? [to] : order.slice(Math.min(...ends), Math.max(...ends) + 1)
}

function ascending(numbers: number[]): number[] {
  return [...new Set(numbers)].sort((a, b) => a - b)
}

function turnsOf(targets: readonly Target[]): number[] {
  return ascending(targets.map(({ turn }) => turn))
}

function spansOf(pieces: readonly Target[]): TurnChoice[] {
  return turnsOf(pieces).map((turn) => {
    const own = pieces.filter((piece) => piece.turn === turn).map(({ step }) => step)
    const steps = formatRange(ascending(own.filter((step) => typeof step === 'number')))
    return { range: String(turn), steps: steps || undefined, prompt: own.includes('prompt') || undefined }
  })
}

/** Bad text selects nothing. The preview sends it to the server, which says what is wrong with it. */
function parse(text: string, finished: number): number[] {
  try {
    return parseRange(text, finished)
  } catch (error) {
    if (error instanceof Refusal) return []
    throw error
  }
}
