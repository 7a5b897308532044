/** The workbench: one session's map, turns, candidates, blocks and savings. */
import { SegmentedControl } from '@deepseek-ai/dsh-client-ui-primitives'
import { memo, type ReactNode, useEffect, useId } from 'react'
import type { State } from '../../api.ts'
import { BlocksPane } from '../blocks/blocks-pane.tsx'
import { type Actions, actionsOf } from '../data/actions.ts'
import { getQuery, useRemote } from '../data/queries.ts'
import { useKept } from '../data/store.ts'
import { HistoryPane } from '../history/history-pane.tsx'
import { OutcomeBar } from '../ui/outcome-bar.tsx'
import { Empty, Pending } from '../ui/placeholder.tsx'
import { Warnings } from '../ui/quote.tsx'
import { SuggestionBar } from '../ui/suggestion-bar.tsx'
import { useWords } from '../words/language.ts'
import type { Words } from '../words/words.ts'
import { CandidatesPane } from './candidates-pane.tsx'
import { ContextMap } from './context-map.tsx'
import { useRows } from './rows.ts'
import { type Target, useSelection } from './selection.ts'
import { TurnsPane } from './turns-pane.tsx'

type Pane = keyof Words['panes']

interface Props {
  sessionId: string
  /** It is in the settings, which hide the composer and have the mode's switch. */
  inSettings?: boolean
}

/** Key it by its session. It is memoized because the host draws a tab again for each event of the log. */
export const Workbench = memo(function Workbench({ sessionId, inSettings }: Props): ReactNode {
  const words = useWords()
  const actions = actionsOf(sessionId)
  const remote = useRemote(getQuery('state', sessionId))
  const { data: state, error } = remote
  useEffect(() => {
    const { shownBy } = actions
    shownBy.set(shownBy.get() + 1)
    return () => shownBy.set(shownBy.get() - 1)
  }, [actions])

  return (
    <section className="ccl-workbench" aria-label={words.product}>
      {state ? <Warnings warnings={[...(error ? [error] : []), ...state.warnings]} /> : <Pending remote={remote} />}
      {inSettings && <SuggestionBar actions={actions} />}
      {state?.turns.length === 0 && <Empty>{words.noTurns}</Empty>}
      {state && state.turns.length > 0 && <Panes {...{ state, actions, inSettings }} />}
      <OutcomeBar actions={actions} />
    </section>
  )
})

function Panes({ state, actions, inSettings }: { state: State; actions: Actions; inSettings?: boolean }): ReactNode {
  const words = useWords()
  const id = useId()
  const [pane, setPane] = useKept<Pane>(`${state.sessionId} pane`, 'turns')
  const selection = useSelection(state)
  const list = useRows(state)

  const counts = { turns: state.turns.length, candidates: state.candidates.length, blocks: state.offloaded.length }
  const options = (Object.keys(words.panes) as Pane[]).map((value) => ({
    value,
    label: (
      <>
        {words.panes[value]} {value !== 'history' && <span className="ccl-count">{counts[value]}</span>}
      </>
    ),
  }))
  const bringIntoView = ({ turn, step }: Target): void => {
    setPane('turns')
    if (step !== undefined && !list.search) list.setOpen(turn, true)
  }
  return (
    <>
      <ContextMap state={state} selection={selection} onPick={bringIntoView} />
      <SegmentedControl
        id={id}
        className="ccl-panes"
        label={words.views}
        value={pane}
        options={options}
        onChange={setPane}
      />
      <div className="ccl-pane" role="tabpanel" id={`${id}-${pane}-panel`} aria-labelledby={`${id}-${pane}`}>
        {pane === 'turns' && <TurnsPane {...{ state, actions, list, selection }} />}
        {pane === 'candidates' && <CandidatesPane {...{ state, actions }} />}
        {pane === 'blocks' && <BlocksPane {...{ state, actions }} />}
        {pane === 'history' && <HistoryPane actions={actions} withMode={!inSettings} />}
      </div>
    </>
  )
}
