/** Find, sort and select turns and steps. */
import { Input } from '@deepseek-ai/dsh-client-ui-primitives'
import type { ReactNode } from 'react'
import type { State } from '../../api.ts'
import { LIMITS } from '../../limits.ts'
import { formatRange } from '../../range/format.ts'
import type { Actions } from '../data/actions.ts'
import { Icon } from '../host/icon.tsx'
import { Button } from '../ui/button.tsx'
import { Legend } from '../ui/legend.tsx'
import { useWords } from '../words/language.ts'
import type { Rows } from './rows.ts'
import type { Selection } from './selection.ts'
import { SelectionBar } from './selection-bar.tsx'
import { TurnList } from './turn-list.tsx'

interface Props {
  state: State
  actions: Actions
  list: Rows
  selection: Selection
}

/** The search field, the list under its range field, and the selection's buttons. */
export function TurnsPane({ state, actions, list, selection }: Props): ReactNode {
  const words = useWords()
  const { text, setText } = selection
  const { search } = list
  const found = search?.data?.turns
  const selectAll = (): void =>
    setText(found ? formatRange(found.filter((turn) => state.turns[turn - 1]?.status !== 'running')) : '..')
  return (
    <>
      <div className="ccl-toolbar">
        <Input
          type="search"
          className="ccl-search"
          icon={<Icon name="search" />}
          aria-label={words.search}
          placeholder={words.search}
          maxLength={LIMITS.query}
          value={list.text}
          onChange={(event) => list.setText(event.target.value)}
        />
      </div>
      <div className="ccl-list-head">
        <input
          className="ccl-range"
          aria-label={words.range}
          aria-invalid={text.trim() !== '' && selection.turns.length === 0}
          placeholder={words.rangeExample}
          autoComplete="off"
          spellCheck={false}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <Button size="sm" onClick={text ? () => setText('') : selectAll}>
          {text ? words.clear : words.selectAll}
        </Button>
        <output className={search?.error ? 'ccl-ellipsis ccl-error' : 'ccl-ellipsis ccl-dim'}>
          {search?.error ?? (found && words.matching(found.length))}
        </output>
        <button
          type="button"
          className="ccl-toggle"
          aria-pressed={list.bySize}
          onClick={() => list.setBySize(!list.bySize)}
        >
          {words.largestFirst}
        </button>
      </div>
      <TurnList {...{ state, list, selection }} onSelectAll={selectAll} />
      <Legend labels={words.makeUp} />
      {state.readOnly ? (
        <p className="ccl-hint">{words.readOnly}</p>
      ) : (
        <SelectionBar {...{ state, actions, selection }} />
      )}
    </>
  )
}
