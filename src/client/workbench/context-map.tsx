/** The totals, and a bar that maps the whole context: by turn, and a large turn by step. */
import { type MouseEvent, type ReactNode, useMemo, useState } from 'react'
import type { State } from '../../api.ts'
import { formatTokens } from '../../words/numbers.ts'
import { getQuery, useRemotes } from '../data/queries.ts'
import { RequestDialog } from '../dialogs/request-dialog.tsx'
import { colourOf, Legend } from '../ui/legend.tsx'
import { useWords } from '../words/language.ts'
import type { Words } from '../words/words.ts'
import { type Layout, layOut, MAP, pathOf, type Segment, steppedTurns } from './map-layout.ts'
import type { Selection, Target } from './selection.ts'
import { nameStep, tellStep } from './turn-rows.tsx'

interface Props {
  state: State
  selection: Selection
  /** Called before a click selects `target`, so that its row can be brought into view. */
  onPick(target: Target): void
}

/** Pointing at the bar names a turn or a step, and a click selects it. */
export function ContextMap({ state, selection, onPick }: Props): ReactNode {
  const words = useWords()
  const [showsRequest, setShowsRequest] = useState(false)
  const [pointed, setPointed] = useState<Segment | 'fixed'>()
  const stepped = useMemo(() => steppedTurns(state), [state])
  const answers = useRemotes(stepped.map((turn) => getQuery('turn', state.sessionId, { turn })))
  const { paths, totals, segments } = useMemo(
    () => layOut(state, new Map(answers.flatMap(({ data }) => (data ? [[data.turn, data.steps]] : [])))),
    [state, answers],
  )
  const { has } = selection
  const underline = useMemo(() => {
    const selected = segments.filter(({ view, target }) => has({ turn: view.turn }) || (target && has(target)))
    return pathOf(selected, MAP.height + 2, 3)
  }, [segments, has])

  const segmentAt = ({ clientX, currentTarget }: MouseEvent): Segment | undefined => {
    const { left, width } = currentTarget.getBoundingClientRect()
    const x = ((clientX - left) / width) * MAP.width
    return segments.findLast(({ from, to }) => from <= x && to > from)
  }
  const pick = (event: MouseEvent): void => {
    const target = segmentAt(event)?.target
    if (!target) return
    const order = [
      ...state.turns.map(({ turn }) => ({ turn })),
      ...segments.flatMap((each) => (each.step && each.target) ?? []),
    ]
    onPick(target)
    selection.pick(target, event.shiftKey, order)
  }

  const { sentTokens, windowTokens, fixedTokens, summaryTokens } = state.totals
  const labels = Object.entries(words.legend).map(([kind, label]) => [
    kind,
    `${label} ${formatTokens(totals[kind as keyof Layout['totals']])}`,
  ])
  return (
    <header className="ccl-map">
      <p className="ccl-total">
        <strong>{words.tokens(sentTokens)}</strong>{' '}
        <button type="button" className="ccl-link" onClick={() => setShowsRequest(true)}>
          {words.nextRequest}
        </button>
        {windowTokens !== null && ` · ${words.ofWindow(windowTokens)}`}
      </p>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the list of turns does the same by keyboard */}
      <svg
        role="img"
        aria-label={words.map}
        viewBox={`0 0 ${MAP.width} ${MAP.height + 5}`}
        preserveAspectRatio="none"
        onMouseMove={(event) => setPointed(segmentAt(event) ?? 'fixed')}
        onMouseLeave={() => setPointed(undefined)}
        onClick={pick}
      >
        {Object.entries(paths).map(([kind, path]) => (
          <path key={kind} fill={colourOf(kind)} d={path} />
        ))}
        <path fill={colourOf('selected')} d={underline} />
      </svg>
      <div className="ccl-map-key">
        <Legend labels={Object.fromEntries(labels)} />
        <span className="ccl-ellipsis">
          {pointed === 'fixed' && `${words.fixed} · ${words.tokens(fixedTokens + summaryTokens)}`}
          {typeof pointed === 'object' && describe(words, pointed)}
        </span>
      </div>
      {showsRequest && <RequestDialog sessionId={state.sessionId} onClose={() => setShowsRequest(false)} />}
    </header>
  )
}

function describe(words: Words, { view, step }: Segment): string {
  const facts = step
    ? [nameStep(words, step), words.tokens(step.tokens), tellStep(step)]
    : [words.tokens(view.tokens), view.prompt]
  return [words.turn(view.turn), ...facts].join(' · ')
}
