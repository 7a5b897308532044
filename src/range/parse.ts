/** The range language: comma-separated clauses over 1-based turns, read as people really type them. */
import { type RangeProblem, Refusal } from '../errors.ts'
import { checkLimit } from '../limits.ts'

const NUMBER = String.raw`((?:- ?)?\d+)`
const SINGLE = new RegExp(`^${NUMBER}$`)
const INTERVAL = new RegExp(String.raw`^${NUMBER}? ?(?:\.{2,3}|[~–—]) ?${NUMBER}?$`)
/** `1-3` and `1 - 3` are intervals. `1 -3` could as well be two clauses, so it is not. */
const HYPHENATED = /^(\d+)(?:-| - )(\d+)$/

/**
 * The turns that `text` chooses among `turns` finished ones, in order. Exclusions apply last, and alone they mean
 * "all but". An interval may reach past either end, but every clause must name a turn.
 *
 * @throws {Refusal} `bad-range`, quoting the clause.
 */
export function parseRange(text: string, turns: number): number[] {
  checkLimit('range', text.length)
  const clauses = clausesOf(text)
  if (clauses.length === 0) throw new Refusal('bad-range', { problem: 'empty', clause: text.trim(), turns })
  if (turns === 0) throw new Refusal('no-turns', {})

  const included = new Uint8Array(turns + 1)
  const excluded = new Uint8Array(turns + 1)
  const reach = { first: turns, last: 0 }
  for (const clause of clauses) {
    const body = clause.replace(/^not ?/i, '')
    const interval = intervalOf(body, turns)
    if (typeof interval === 'string') throw new Refusal('bad-range', { problem: interval, clause, turns })
    const marks = body === clause ? included : excluded
    marks.fill(1, interval[0], interval[1] + 1)
    if (marks === excluded) continue
    reach.first = Math.min(reach.first, interval[0])
    reach.last = Math.max(reach.last, interval[1])
  }

  const allBut = reach.last === 0
  const chosen: number[] = []
  for (let turn = allBut ? 1 : reach.first; turn <= (allBut ? turns : reach.last); turn++) {
    if ((allBut || included[turn]) && !excluded[turn]) chosen.push(turn)
  }
  if (chosen.length === 0) throw new Refusal('bad-range', { problem: 'nothing-left', clause: text.trim(), turns })
  return chosen
}

function clausesOf(text: string): string[] {
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/。/g, '.')
    .replace(/−/g, '-')
    .replace(/〜/g, '~')
    .replace(/\.{6}/g, '..') // The Chinese ellipsis is two characters of three dots each.
    .replace(/\s+/g, ' ')
    .split(/[,、;]|(?<![a-z])(?=not(?![a-z]))/i)
    .map((clause) => clause.trim())
    .filter(Boolean)
}

function intervalOf(body: string, turns: number): [first: number, last: number] | RangeProblem {
  if (/^(all|全部)$/i.test(body)) return [1, turns]
  const single = SINGLE.exec(body)?.[1]
  const ends = single ? [single, single] : (HYPHENATED.exec(body) ?? INTERVAL.exec(body))?.slice(1)
  // A lone dash before a number may be a minus sign.
  if (!ends || /^[–—]/.test(body)) return 'syntax'
  const [from, to] = ends.map((end) => (end === undefined ? undefined : Number(end.replace(' ', ''))))
  if (from === 0 || to === 0) return 'zero'

  const place = (end: number): number => (end < 0 ? turns + 1 + end : end)
  const first = place(from ?? 1)
  const last = place(to ?? -1)
  if (first > turns || last < 1) return 'beyond'
  return first > last ? 'backwards' : [Math.max(first, 1), Math.min(last, turns)]
}
