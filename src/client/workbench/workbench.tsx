/** The workbench: one session's map, turns, candidates, blocks and savings. */
import { SegmentedControl } from '@deepseek-ai/dsh-client-ui-primitives'
import { memo, type ReactNode, useId, useState } from 'react'
import type { State } from '../../api.ts'
import { BlocksPane } from '../blocks/blocks-pane.tsx'
import { Actions } from '../data/actions.ts'
import { useRemote } from '../data/feed.ts'
import { HistoryPane } from '../history/history-pane.tsx'
import { OutcomeBar } from '../ui/outcome-bar.tsx'
import { Empty, Pending } from '../ui/placeholder.tsx'
import { SuggestionBar } from '../ui/suggestion-bar.tsx'
import type { Words } from '../words/en.ts'
import { useWords } from '../words/language.ts'
import { CandidatesPane, type Marks } from './candidates-pane.tsx'
import { ContextMap } from './context-map.tsx'
import { useSelection } from './selection.ts'
import { TurnsPane } from './turns-pane.tsx'

type Pane = keyof Words['panes']

interface Props {
  sessionId: string
  /** Closes the dialog that the workbench is in. That dialog hides the composer, so the suggestion shows here. */
  onLeave?(): void
}

/** Key it by its session. It is memoized because the host draws a tab again for each event of the log. */
export const Workbench = memo(function Workbench({ sessionId, onLeave }: Props): ReactNode {
  const words = useWords()
  const [actions] = useState(() => new Actions(sessionId, onLeave))
  const { data: state, error } = useRemote('state', sessionId)
  if (!state) return <Pending error={error} />
  return (
    <section className="ccl-workbench" aria-label={words.product}>
      {[...(error ? [error] : []), ...state.warnings].map((warning) => (
        <p key={warning} className="ccl-bar ccl-warning" role="alert">
          {warning}
        </p>
      ))}
      {onLeave && <SuggestionBar actions={actions} />}
      {state.turns.length > 0 ? <Panes state={state} actions={actions} /> : <Empty>{words.noTurns}</Empty>}
      <OutcomeBar actions={actions} />
    </section>
  )
})

function Panes({ state, actions }: { state: State; actions: Actions }): ReactNode {
  const words = useWords()
  const id = useId()
  const [pane, setPane] = useState<Pane>('turns')
  const [marks, setMarks] = useState<Marks>({})
  const selection = useSelection(state.turns)

  const counts = { turns: state.turns.length, candidates: state.candidates.length, blocks: state.offloaded.length }
  const options = (Object.keys(words.panes) as Pane[]).map((value) => ({
    value,
    label: (
      <>
        {words.panes[value]} {value !== 'history' && <span className="ccl-count">{counts[value]}</span>}
      </>
    ),
  }))
  const pick = (turn: number, extend: boolean): void => {
    setPane('turns')
    selection.pick(turn, extend)
  }
  return (
    <>
      <ContextMap state={state} selected={selection.turns} onPick={pick} />
      <SegmentedControl
        id={id}
        className="ccl-panes"
        label={words.views}
        value={pane}
        options={options}
        onChange={setPane}
      />
      <div className="ccl-pane" role="tabpanel" id={`${id}-${pane}-panel`} aria-labelledby={`${id}-${pane}`}>
        {pane === 'turns' && <TurnsPane {...{ state, actions, selection }} />}
        {pane === 'candidates' && <CandidatesPane {...{ state, actions, marks, setMarks }} />}
        {pane === 'blocks' && <BlocksPane {...{ state, actions }} />}
        {pane === 'history' && <HistoryPane actions={actions} />}
      </div>
    </>
  )
}
