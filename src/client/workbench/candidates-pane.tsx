/** Mark each candidate offload, keep or ask the AI, then apply all marks at once. */
import { Tag } from '@deepseek-ai/dsh-client-ui-primitives'
import type { ReactNode } from 'react'
import type { Candidate, SpanInput, State } from '../../api.ts'
import { formatTokens } from '../../words/numbers.ts'
import type { Actions } from '../data/actions.ts'
import { postQuery, useRemote } from '../data/queries.ts'
import { useKept, useStore } from '../data/store.ts'
import { Button } from '../ui/button.tsx'
import { Empty } from '../ui/placeholder.tsx'
import { ChangePreview } from '../ui/quote.tsx'
import { useVirtual } from '../ui/virtual.ts'
import { useWords } from '../words/language.ts'

const ROW_PX = 58
const NARROW_ROW_PX = 88
const MARKS = ['cut', 'keep', 'ask'] as const

type Mark = (typeof MARKS)[number]

/** Marks by a candidate's span, so that one whose text has changed loses its mark. */
type Marks = Record<string, Mark | undefined>

interface Props {
  state: State
  actions: Actions
}

/** The candidates, and the preview of offloading those so marked. */
export function CandidatesPane({ state, actions }: Props): ReactNode {
  const words = useWords()
  const { busy } = useStore(actions.status)
  const { candidates } = state
  const [marks, setMarks] = useKept<Marks>(`${state.sessionId} marks`, {})
  const { ref, style, rows } = useVirtual(candidates, ROW_PX, NARROW_ROW_PX)
  const [cut, keep, ask] = MARKS.map((mark) =>
    candidates.filter((each) => marks[keyOf(each)] === mark).map(({ startSeq, endSeq }) => ({ startSeq, endSeq })),
  ) as [SpanInput[], SpanInput[], SpanInput[]]
  const marked = cut.length + keep.length + ask.length > 0
  const safe = candidates.filter((each) => each.reasonsAgainst.length === 0 && !marks[keyOf(each)])
  const input = cut.length > 0 ? { spans: cut, dryRun: true } : undefined
  const preview = useRemote(postQuery('offload', actions.sessionId, input))

  const apply = async (): Promise<void> => {
    if (!(await actions.applyMarks(cut, ask))) return
    setMarks(Object.fromEntries(Object.entries(marks).filter(([, mark]) => mark === 'keep')))
  }
  const markSafe = (): void => setMarks({ ...marks, ...Object.fromEntries(safe.map((each) => [keyOf(each), 'cut'])) })

  return (
    <>
      <div className="ccl-toolbar">
        <Button variant="outline" size="sm" disabled={safe.length === 0} onClick={markSafe}>
          {words.markSafe}
        </Button>
        <Button size="sm" disabled={!marked} onClick={() => setMarks({})}>
          {words.clear}
        </Button>
      </div>
      <div ref={ref} className="ccl-list">
        {candidates.length === 0 && <Empty>{words.noCandidates}</Empty>}
        <ul style={style} aria-label={words.panes.candidates}>
          {rows.map(({ item }) => (
            <CandidateRow
              key={keyOf(item)}
              candidate={item}
              mark={marks[keyOf(item)]}
              onMark={(mark) => setMarks({ ...marks, [keyOf(item)]: mark })}
            />
          ))}
        </ul>
      </div>
      <footer className="ccl-footer">
        <div className="ccl-hint">
          {marked ? words.marked(cut.length, keep.length, ask.length) : words.marksHint}
          {input && <ChangePreview kind="offload" remote={preview} />}
        </div>
        <Button
          variant="primary"
          size="sm"
          disabled={busy || state.readOnly || cut.length + ask.length === 0}
          onClick={apply}
        >
          {words.apply}
        </Button>
      </footer>
    </>
  )
}

function CandidateRow(props: {
  candidate: Candidate
  mark: Mark | undefined
  onMark(mark: Mark | undefined): void
}): ReactNode {
  const { turn, title, gist, tokens, reasonsFor, reasonsAgainst } = props.candidate
  const words = useWords()
  return (
    <li className="ccl-row ccl-candidate" data-turn={turn}>
      <span className="ccl-number">{turn}</span>
      <div className="ccl-lines">
        <div>
          <span className="ccl-ellipsis" title={title}>
            {title}
          </span>
          <span className="ccl-dim">{formatTokens(tokens)}</span>
        </div>
        <div>
          {[...reasonsAgainst, ...reasonsFor].map((reason, index) => (
            <Tag key={reason} tone={index < reasonsAgainst.length ? 'warning' : 'info'}>
              {words.reasons[reason]}
            </Tag>
          ))}
          <span className="ccl-ellipsis ccl-dim" title={gist}>
            {gist}
          </span>
        </div>
      </div>
      <fieldset className="ccl-buttons" aria-label={words.turn(turn)}>
        {MARKS.map((mark) => (
          <button
            key={mark}
            type="button"
            className="ccl-toggle"
            aria-pressed={props.mark === mark}
            disabled={mark !== 'keep' && props.mark !== mark && reasonsAgainst.includes('pinned')}
            onClick={() => props.onMark(props.mark === mark ? undefined : mark)}
          >
            {words.marks[mark]}
          </button>
        ))}
      </fieldset>
    </li>
  )
}

function keyOf({ startSeq, endSeq }: Candidate): string {
  return `${startSeq}-${endSeq}`
}
