/** Shows what a change does to the next request and to the bill. */
import type { ReactNode } from 'react'
import type { Change, Quote } from '../../api.ts'
import { changeNotes, nameTouched } from '../../words/answers.ts'
import { quoteLine } from '../../words/quote.ts'
import type { Remote } from '../data/queries.ts'
import { useWords } from '../words/language.ts'

/** After `lead`: tokens before and after; then the cache cost, the payback, and what is unusual about them. */
export function QuoteLines({ lead, quote }: { lead: ReactNode; quote: Quote }): ReactNode {
  const { say } = useWords()
  const { sizes, cost, payback, notes } = quoteLine(say, quote)
  return (
    <>
      <span className="ccl-quote">
        {lead} <strong>{say(`${sizes} tokens`, `${sizes} token`)}</strong>
      </span>
      <span className="ccl-dim">{[cost, payback].filter(Boolean).join(' · ')}</span>
      <Notes notes={notes} />
    </>
  )
}

/** Warnings, one a line. */
export function Notes({ notes = [] }: { notes: string[] | undefined }): ReactNode {
  return notes.map((note) => (
    <span key={note} className="ccl-note">
      {note}
    </span>
  ))
}

/** What is wrong with a session or with the settings, each in a bar of its own. */
export function Warnings({ warnings }: { warnings: string[] }): ReactNode {
  return warnings.map((warning) => (
    <p key={warning} className="ccl-bar ccl-warning" role="alert">
      {warning}
    </p>
  ))
}

/** The live answer to a dry run, or the reason why there is none. */
export function Preview<Data>(props: { remote: Remote<Data>; children(data: Data): ReactNode }): ReactNode {
  const { data, error, stale } = props.remote
  const words = useWords()
  return (
    <output className="ccl-preview" aria-label={words.preview} aria-busy={stale}>
      {error ? <Notes notes={[error]} /> : data && props.children(data)}
    </output>
  )
}

/** The live preview of a cut or a restore. */
export function ChangePreview({ kind, remote }: { kind: 'offload' | 'restore'; remote: Remote<Change> }): ReactNode {
  const words = useWords()
  return (
    <Preview remote={remote}>
      {(change) => (
        <>
          <QuoteLines
            lead={words.would(change.dropped ? 'drop' : kind, nameTouched(words.say, change))}
            quote={change.quote}
          />
          <Notes notes={[...changeNotes(words.say, change), ...change.warnings]} />
        </>
      )}
    </Preview>
  )
}
