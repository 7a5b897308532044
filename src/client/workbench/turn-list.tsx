/** The list of turns: number, prompt, size and make-up. */
import { Tag } from '@deepseek-ai/dsh-client-ui-primitives'
import { type KeyboardEvent, type MouseEvent, memo, type ReactNode, useEffect, useId, useMemo } from 'react'
import type { MakeUp, TurnView } from '../../api.ts'
import { formatTokens } from '../../words/numbers.ts'
import { Icon } from '../host/icon.tsx'
import { useVirtual } from '../ui/virtual.ts'
import { useWords } from '../words/language.ts'
import type { Selection } from './selection.ts'

const ROW_PX = 34
const PAGE_ROWS = 10

interface Props {
  turns: TurnView[]
  /** The turns of which something could still go. */
  cuttable: ReadonlySet<number>
  selection: Selection
}

/** One tab stop: arrows move, Space toggles, Shift extends, Ctrl+A takes all and Escape clears. */
export function TurnList({ turns, cuttable, selection }: Props): ReactNode {
  const words = useWords()
  const id = useId()
  const { ref, style, rows, reveal } = useVirtual(turns, ROW_PX)
  const largest = useMemo(() => turns.reduce((most, { tokens }) => Math.max(most, tokens), 1), [turns])
  const { cursor } = selection
  const current = cursor?.turn ?? 1

  useEffect(() => {
    if (cursor) reveal(cursor.turn - 1)
  }, [cursor, reveal])

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, shiftKey, ctrlKey, metaKey } = event
    const moves: Record<string, number> = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -PAGE_ROWS,
      PageDown: PAGE_ROWS,
      Home: -turns.length,
      End: turns.length,
    }
    const move = moves[key]
    if (move) {
      const turn = Math.min(Math.max(current + move, 1), turns.length)
      if (shiftKey) {
        if (!cursor) selection.pick(current, true)
        selection.pick(turn, true)
      } else selection.moveTo(turn)
    } else if (key === ' ' || key === 'Enter') selection.pick(current, shiftKey)
    else if (key === 'a' && (ctrlKey || metaKey)) selection.setText('..')
    else if (key === 'Escape' && selection.text) selection.setText('')
    else return
    event.preventDefault()
    event.stopPropagation()
  }

  const onClick = ({ target, shiftKey }: MouseEvent): void => {
    const turn = (target as Element).closest<HTMLElement>('[data-turn]')?.dataset.turn
    if (turn) selection.pick(Number(turn), shiftKey)
  }

  return (
    <div
      ref={ref}
      className="ccl-list ccl-turns"
      role="listbox"
      tabIndex={0}
      aria-label={words.panes.turns}
      aria-multiselectable
      aria-activedescendant={`${id}-${current}`}
      onKeyDown={onKeyDown}
      onClick={onClick}
    >
      <div style={style}>
        {rows.map(({ item }) => (
          <TurnRow
            key={item.turn}
            id={`${id}-${item.turn}`}
            view={item}
            count={turns.length}
            largest={largest}
            cuttable={cuttable.has(item.turn)}
            selected={selection.turns.has(item.turn)}
            current={item.turn === current}
          />
        ))}
      </div>
    </div>
  )
}

interface RowProps {
  id: string
  view: TurnView
  count: number
  largest: number
  cuttable: boolean
  selected: boolean
  current: boolean
}

const TurnRow = memo(function TurnRow({ id, view, count, largest, cuttable, selected, current }: RowProps): ReactNode {
  const words = useWords()
  const { turn, prompt, tokens, status, blocks } = view
  const shares = (Object.keys(words.makeUp) as (keyof MakeUp)[]).filter((kind) => view.makeUp[kind] > 0)
  const makeUp = shares.map((kind) => `${words.makeUp[kind]} ${formatTokens(view.makeUp[kind])}`).join(', ')
  const state = status === 'offloaded' && cuttable ? words.partlyOffloaded : status !== 'sent' && words.status[status]
  return (
    // biome-ignore lint/a11y/useFocusableInteractive: the list keeps the focus and names its active option
    <div
      id={id}
      className="ccl-row ccl-turn"
      role="option"
      aria-selected={selected}
      aria-disabled={status === 'running'}
      aria-posinset={turn}
      aria-setsize={count}
      data-turn={turn}
      data-status={status}
      data-current={current || undefined}
    >
      <span className="ccl-check">{selected && <Icon name="check" size={12} />}</span>
      <span className="ccl-number">{turn}</span>
      <span className="ccl-ellipsis ccl-prompt" title={prompt}>
        {prompt || words.noPrompt}
      </span>
      {view.pinned && <Tag tone="warning">{words.reasons.pinned}</Tag>}
      {view.remembered && !view.pinned && !state && <Tag tone="warning">{words.reasons.remembered}</Tag>}
      {state && <Tag tone={status === 'running' ? 'info' : 'outline'}>{[state, ...blocks.slice(0, 2)].join(' ')}</Tag>}
      <span className="ccl-make-up" role="img" aria-label={makeUp} title={makeUp}>
        {shares.map((kind) => (
          <i key={kind} data-colour={kind} style={{ width: `${(100 * view.makeUp[kind]) / largest}%` }} />
        ))}
      </span>
      <span className="ccl-size" title={words.sentNow(view.sentTokens)}>
        {formatTokens(tokens)}
      </span>
    </div>
  )
})
