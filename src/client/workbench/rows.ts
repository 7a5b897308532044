/** The rows of the list of turns: which turns show, in what order, and what is open under them. */
import { useMemo } from 'react'
import type { Found, Hit, State, StepView, TurnView } from '../../api.ts'
import { getQuery, postQuery, type Remote, useRemote, useRemotes } from '../data/queries.ts'
import { useKept } from '../data/store.ts'
import type { Target } from './selection.ts'

/** One line of a turn's best match. */
export type Excerpt = Found['excerpts'][number]

/** One line of the list. A row with a `target` can be selected. */
export type Row = { key: string; turn: number; target?: Target | undefined } & (
  | { kind: 'turn'; view: TurnView; open: boolean; excerpt: Excerpt | undefined }
  | { kind: 'step'; view: StepView; largest: number }
  | { kind: 'hit'; hit: Hit }
  | { kind: 'more' }
  | { kind: 'pending'; error: string | undefined }
)

/** The rows, and the ways to change which there are. */
export interface Rows {
  rows: Row[]
  /** The text of the search field, and its answer. */
  text: string
  search: Remote<Found> | undefined
  bySize: boolean
  setText(text: string): void
  setBySize(bySize: boolean): void
  setOpen(turn: number, open: boolean): void
  /** Loads a further page of a turn's hits. */
  showMore(turn: number): void
}

/** The target that a step's row stands for. What the host added, such as instructions, is none. */
export function targetOf(turn: number, { kind, step }: { kind: string; step: number }): Target | undefined {
  return kind === 'context' ? undefined : { turn, step: kind === 'prompt' ? 'prompt' : step }
}

/** A turn opens to its steps. During a search only matching turns show, the best first, and they open to their hits. */
export function useRows({ sessionId, turns }: State): Rows {
  const [text, setText] = useKept(`${sessionId} search`, '')
  const [bySize, setBySize] = useKept(`${sessionId} by size`, false)
  const query = text.trim()
  const steps = useSteps(sessionId, query === '')
  const hits = useHits(sessionId, query)
  const { found } = hits
  const under = found ? hits : steps

  const shown = useMemo(() => {
    const best = found?.hits.map(({ turn }) => turn) ?? []
    const views = found ? [...new Set([...best, ...found.turns])].flatMap((turn) => turns[turn - 1] ?? []) : turns
    return bySize ? largestFirst(views) : views
  }, [turns, found, bySize])

  const excerpts = new Map(found?.turns.map((turn, index) => [turn, found.excerpts[index]]))
  const rows = shown.flatMap((view): Row[] => {
    const { turn } = view
    const inner = under.rowsOf(turn, bySize)
    const target = view.status === 'running' ? undefined : { turn }
    const excerpt = inner ? undefined : excerpts.get(turn)
    return [{ kind: 'turn', key: `${turn}`, turn, target, view, excerpt, open: inner !== undefined }, ...(inner ?? [])]
  })
  const search = query ? hits.search : undefined
  return { rows, text, search, bySize, setText, setBySize, setOpen: under.setOpen, showMore: hits.showMore }
}

/** What is under each turn; undefined while the turn is closed. */
interface Under {
  rowsOf(turn: number, bySize: boolean): Row[] | undefined
  setOpen(turn: number, open: boolean): void
}

function useSteps(sessionId: string, shown: boolean): Under {
  const [open, set] = useKept<number[]>(`${sessionId} open`, [])
  const answers = useRemotes(shown ? open.map((turn) => getQuery('turn', sessionId, { turn })) : [])
  return {
    setOpen: (turn, opened) => set([...open.filter((each) => each !== turn), ...(opened ? [turn] : [])]),
    rowsOf(turn, bySize) {
      const answer = answers[open.indexOf(turn)]
      if (!answer) return undefined
      if (!answer.data) return [pending(turn, answer)]
      const { steps } = answer.data
      const largest = steps.reduce((most, { tokens }) => Math.max(most, tokens), 1)
      return (bySize ? largestFirst(steps) : steps).map((view) => {
        return { kind: 'step', key: `${turn} ${view.startSeq}`, turn, target: targetOf(turn, view), view, largest }
      })
    },
  }
}

function useHits(sessionId: string, query: string) {
  const search = useRemote(postQuery('search', sessionId, query ? { query, scope: 'all' } : undefined))
  const found = search.data
  // How many pages of its own hits each turn shows. One that is not listed shows those of the search's first page.
  const [kept, keep] = useKept(`${sessionId} hits`, { query, pages: new Map<number, number>() })
  const pages = kept.query === query ? kept.pages : new Map<number, number>()
  const setPages = (turn: number, count: number): void => keep({ query, pages: new Map(pages).set(turn, count) })
  const asked = [...pages].flatMap(([turn, count]) =>
    Array.from({ length: count }, (_, at) => ({ turn, page: at + 1 })),
  )
  const answers = useRemotes(asked.map((each) => postQuery('search', sessionId, { query, scope: 'all', ...each })))

  const rowsOf = (turn: number): Row[] | undefined => {
    const own = pages.has(turn) ? answers.filter((_, index) => asked[index]!.turn === turn) : [search]
    const hits = own.flatMap(({ data }) => data?.hits.filter((hit) => hit.turn === turn) ?? [])
    const last = own.at(-1)
    if (!last || (last === search && hits.length === 0)) return undefined
    const rows = hits.map((hit): Row => {
      const key = `${turn} ${hit.seq} ${hit.piece} ${hit.offset}`
      return { kind: 'hit', key, turn, target: targetOf(turn, hit), hit }
    })
    if (!last.data) return [...rows, pending(turn, last)]
    return last.data.more ? [...rows, { kind: 'more', key: `${turn} more`, turn }] : rows
  }
  return {
    search,
    found,
    rowsOf,
    setOpen: (turn: number, open: boolean) => setPages(turn, open ? 1 : 0),
    showMore: (turn: number) => setPages(turn, (pages.get(turn) ?? 0) + 1),
  }
}

function pending(turn: number, { error }: Remote<unknown>): Row {
  return { kind: 'pending', key: `${turn} more`, turn, error }
}

/** By what is sent now, since that is what fills the context. */
function largestFirst<View extends { sentTokens: number; tokens: number }>(views: readonly View[]): View[] {
  return views.toSorted((a, b) => b.sentTokens - a.sentTokens || b.tokens - a.tokens)
}
