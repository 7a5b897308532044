/** The totals, and a bar that maps the whole context by turn. It is a few paths, however many turns there are. */
import { type MouseEvent, type ReactNode, useMemo, useState } from 'react'
import type { State, TurnView } from '../../api.ts'
import { formatTokens } from '../../words/numbers.ts'
import { Legend } from '../ui/legend.tsx'
import { useWords } from '../words/language.ts'

const WIDTH = 1000
const BAR = 20
/** A narrower turn gets no line before it, which would hide it. */
const MIN_RULED_WIDTH = 5

type Kind = 'sent' | 'protected' | 'offloaded'

interface Layout {
  paths: Record<Kind | 'rules', string>
  totals: Record<Kind, number>
  spans: { view: TurnView; from: number; to: number }[]
}

interface Props {
  state: State
  selected: ReadonlySet<number>
  onPick(turn: number, extend: boolean): void
}

/** Pointing at the bar names a turn, and a click selects it. */
export function ContextMap({ state, selected, onPick }: Props): ReactNode {
  const words = useWords()
  const { paths, totals, spans } = useMemo(() => layOut(state), [state])
  const underline = useMemo(
    () => spans.map(({ view, from, to }) => (selected.has(view.turn) ? box(from, to, BAR + 2, 3) : '')).join(''),
    [spans, selected],
  )
  const [pointed, setPointed] = useState<TurnView | 'fixed'>()

  const turnAt = ({ clientX, currentTarget }: MouseEvent): TurnView | undefined => {
    const { left, width } = currentTarget.getBoundingClientRect()
    const x = ((clientX - left) / width) * WIDTH
    return spans.findLast(({ from, to }) => from <= x && to > from)?.view
  }
  const pick = (event: MouseEvent): void => {
    const view = turnAt(event)
    if (view) onPick(view.turn, event.shiftKey)
  }

  const { sentTokens, windowTokens, fixedTokens, summaryTokens } = state.totals
  const labels = Object.entries(words.legend).map(([kind, label]) => [
    kind,
    `${label} ${formatTokens(totals[kind as Kind])}`,
  ])
  return (
    <header className="ccl-map">
      <p className="ccl-total">
        <strong>{words.tokens(sentTokens)}</strong> {words.nextRequest}
        {windowTokens !== null && ` · ${words.ofWindow(windowTokens)}`}
      </p>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the list of turns does the same by keyboard */}
      <svg
        role="img"
        aria-label={words.map}
        viewBox={`0 0 ${WIDTH} ${BAR + 5}`}
        preserveAspectRatio="none"
        onMouseMove={(event) => setPointed(turnAt(event) ?? 'fixed')}
        onMouseLeave={() => setPointed(undefined)}
        onClick={pick}
      >
        {Object.entries(paths).map(([kind, path]) => (
          <path key={kind} data-colour={kind} d={path} />
        ))}
        <path data-colour="selected" d={underline} />
      </svg>
      <div className="ccl-map-key">
        <Legend labels={Object.fromEntries(labels)} />
        <span className="ccl-ellipsis">
          {pointed === 'fixed' && `${words.fixed} · ${words.tokens(fixedTokens + summaryTokens)}`}
          {typeof pointed === 'object' &&
            `${words.turn(pointed.turn)} · ${words.tokens(pointed.tokens)} · ${pointed.prompt}`}
        </span>
      </div>
    </header>
  )
}

function layOut({ totals: { fixedTokens, summaryTokens }, turns }: State): Layout {
  const fixed = fixedTokens + summaryTokens
  const scale = WIDTH / (turns.reduce((total, view) => total + view.sentTokens + view.offloadedTokens, fixed) || 1)
  const layout: Layout = {
    paths: { sent: '', protected: '', offloaded: '', rules: '' },
    totals: { sent: 0, protected: 0, offloaded: 0 },
    spans: [],
  }
  let x = 0
  const draw = (kind: Kind, tokens: number): void => {
    if (tokens <= 0) return
    layout.paths[kind] += box(x, x + tokens * scale, 0, BAR)
    layout.totals[kind] += tokens
    x += tokens * scale
  }
  draw('protected', fixed)
  for (const view of turns) {
    const from = x
    draw('protected', view.protectedTokens)
    draw('sent', view.sentTokens - view.protectedTokens)
    draw('offloaded', view.offloadedTokens)
    if (x - from >= MIN_RULED_WIDTH) layout.paths.rules += `M${from} 0v${BAR}M${x} 0v${BAR}`
    layout.spans.push({ view, from, to: x })
  }
  return layout
}

function box(from: number, to: number, top: number, height: number): string {
  return `M${from.toFixed(2)} ${top}H${to.toFixed(2)}v${height}H${from.toFixed(2)}z`
}
