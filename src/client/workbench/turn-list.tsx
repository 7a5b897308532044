/** The tree of turns, with their steps or their hits. */
import { type KeyboardEvent, type MouseEvent, type ReactNode, useEffect, useId, useMemo, useRef, useState } from 'react'
import type { State, TurnView } from '../../api.ts'
import { Reader, type Reading } from '../dialogs/reader.tsx'
import { Icon } from '../host/icon.tsx'
import { Empty } from '../ui/placeholder.tsx'
import { useVirtual } from '../ui/virtual.ts'
import { useWords } from '../words/language.ts'
import type { Row, Rows } from './rows.ts'
import { keyOf, type Selection, type Target } from './selection.ts'
import { HitCells, nameStep, StepCells, TurnCells } from './turn-rows.tsx'

const ROW_PX = 34
const NARROW_ROW_PX = 40
const MOVES: Record<string, number> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
}

interface Props {
  state: State
  list: Rows
  selection: Selection
  onSelectAll(): void
}

/** One tab stop: arrows move and open, Space selects, Shift extends, Enter reads, Ctrl+A takes all and Escape clears. */
export function TurnList({ state, list, selection, onSelectAll }: Props): ReactNode {
  const words = useWords()
  const id = useId()
  const { rows, search } = list
  const { ref, style, rows: drawn, reveal } = useVirtual(rows, ROW_PX, NARROW_ROW_PX)
  const largest = useMemo(() => state.turns.reduce((most, { tokens }) => Math.max(most, tokens), 1), [state.turns])
  const [cursorKey, setCursorKey] = useState<string>()
  const [reading, setReading] = useState<Reading>()
  const indexOf = (key: string | undefined): number => rows.findIndex((row) => row.key === key)
  const cursor = Math.max(0, indexOf(cursorKey))
  const touched = useMemo(() => new Set(selection.turns), [selection.turns])

  const moveTo = (index: number): void => {
    setCursorKey(rows[index]!.key)
    reveal(index)
  }

  // A pick on the map or a typed range scrolls the list, as soon as its row is there.
  const { latest } = selection
  const reached = useRef<Target | undefined>(undefined)
  const holdsLatest = ({ target }: Row): boolean => Boolean(target && latest && keyOf(target) === keyOf(latest))
  const isListed = rows.some(holdsLatest)
  useEffect(() => {
    if (!isListed || reached.current === latest) return
    reached.current = latest
    moveTo(rows[cursor] && holdsLatest(rows[cursor]) ? cursor : rows.findIndex(holdsLatest))
  }, [latest, isListed])

  const arrangement = `${list.text} ${list.bySize}`
  useEffect(() => () => ref.current?.scrollTo(0, 0), [arrangement])

  const pick = ({ target }: Row, extend: boolean): void => {
    const order = rows.flatMap((row) => row.target ?? [])
    if (target) selection.pick(target, extend, order)
  }

  /** Does what a row is for, besides being selected. */
  const use = (row: Row): void => {
    const { turn } = row
    if (row.kind === 'turn') list.setOpen(turn, !row.open)
    else if (row.kind === 'more') {
      // This row is about to move down, and would take the cursor out of view.
      setCursorKey(rows[indexOf(row.key) - 1]!.key)
      list.showMore(turn)
    } else if (row.kind === 'step') {
      const { startSeq, endSeq } = row.view
      setReading({ title: `${words.turn(turn)} · ${nameStep(words, row.view)}`, source: { startSeq, endSeq } })
    } else if (row.kind === 'hit') {
      const { seq, piece, offset } = row.hit
      const found = { at: { seq, piece, offset }, query: list.text.trim() }
      setReading({ title: words.turn(turn), source: { turn }, found })
    }
  }

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, shiftKey, ctrlKey, metaKey } = event
    const row = rows[cursor]
    if (!row) return
    if (key in MOVES) {
      const index = Math.min(Math.max(cursor + MOVES[key]!, 0), rows.length - 1)
      const { target } = rows[index]!
      if (shiftKey && !cursorKey && row.target) selection.anchorAt(row.target)
      moveTo(index)
      if (shiftKey) pick(rows[index]!, true)
      else if (target) selection.anchorAt(target)
    } else if (key === 'ArrowRight') {
      if (row.kind === 'turn' && !row.open) use(row)
    } else if (key === 'ArrowLeft') {
      if (row.kind !== 'turn') moveTo(indexOf(`${row.turn}`))
      else if (row.open) use(row)
    } else if (key === ' ' || (key === 'Enter' && row.kind === 'turn')) pick(row, shiftKey)
    else if (key === 'Enter') use(row)
    else if (key === 'a' && (ctrlKey || metaKey)) onSelectAll()
    else if (key === 'Escape' && selection.text) selection.setText('')
    else return
    event.preventDefault()
    event.stopPropagation()
  }

  const onClick = ({ target, shiftKey }: MouseEvent): void => {
    const row = rows[Number((target as Element).closest<HTMLElement>('[data-index]')?.dataset.index)]
    if (!row) return
    setCursorKey(row.key)
    if (row.target && (shiftKey || !(target as Element).closest('[data-does]'))) pick(row, shiftKey)
    else use(row)
  }

  return (
    <>
      <div
        ref={ref}
        className="ccl-list ccl-turns"
        role="tree"
        tabIndex={0}
        aria-label={words.panes.turns}
        aria-multiselectable
        aria-activedescendant={`${id}-${cursor}`}
        aria-busy={search?.stale}
        onKeyDown={onKeyDown}
        onClick={onClick}
      >
        {rows.length === 0 && <Empty>{words.noHits}</Empty>}
        <div style={style}>
          {drawn.map(({ item: row, index }) => {
            const selected = row.target && selection.has(row.target)
            const partly = row.kind === 'turn' && !selected && touched.has(row.turn)
            return (
              // biome-ignore lint/a11y/useFocusableInteractive: the tree keeps the focus and names its active item
              <div
                key={row.key}
                id={`${id}-${index}`}
                className="ccl-row ccl-turn"
                role="treeitem"
                aria-level={row.kind === 'turn' ? 1 : 2}
                aria-selected={selected}
                aria-expanded={row.kind === 'turn' ? row.open : undefined}
                data-index={index}
                data-kind={row.kind}
                data-turn={row.turn}
                data-step={row.target?.step}
                data-hidden={('view' in row && isHidden(row.view)) || undefined}
                data-within={(row.kind !== 'turn' && selection.has({ turn: row.turn })) || undefined}
                data-partly={partly || undefined}
                data-current={index === cursor || undefined}
              >
                <span className="ccl-check">{selected && <Icon name="check" size={12} />}</span>
                {row.kind === 'turn' && <TurnCells view={row.view} largest={largest} excerpt={row.excerpt} />}
                {row.kind === 'step' && <StepCells view={row.view} largest={row.largest} />}
                {row.kind === 'hit' && <HitCells hit={row.hit} />}
                {row.kind === 'more' && <span className="ccl-link">{words.moreHits}</span>}
                {row.kind === 'pending' && <span className="ccl-dim">{row.error ?? words.loading}</span>}
              </div>
            )
          })}
        </div>
      </div>
      {reading && <Reader sessionId={state.sessionId} reading={reading} onClose={() => setReading(undefined)} />}
    </>
  )
}

/** Whether the model gets none of a row's work. */
function isHidden({ status, can }: Pick<TurnView, 'status' | 'can'>): boolean {
  return status !== 'sent' && status !== 'running' && !can.offload
}
