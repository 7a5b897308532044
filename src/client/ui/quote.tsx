/** Shows what a change does to the next request and to the bill. */
import type { ReactNode } from 'react'
import type { Change, Quote } from '../../api.ts'
import { formatTokens } from '../../words/numbers.ts'
import { SLOW_PAYBACK_REQUESTS } from '../../words/quote.ts'
import type { Query } from '../data/query.ts'
import { useWords } from '../words/language.ts'

/** Tokens before and after, the cache cost and the payback, which stands out when it is slow. */
export function QuoteLine({ quote }: { quote: Quote }): ReactNode {
  const words = useWords()
  const payback = words.payback(quote)
  const slow = (quote.paybackRequests ?? 0) > SLOW_PAYBACK_REQUESTS
  return (
    <span className="ccl-quote">
      <strong>
        {formatTokens(quote.beforeTokens)} → {words.tokens(quote.afterTokens)}
      </strong>
      {` · ${words.cacheCost(quote)}`}
      {payback && ' · '}
      <span className={slow ? 'ccl-note' : undefined}>{payback}</span>
    </span>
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

/** The live answer to a dry run, or the reason why it would be refused. */
export function Preview<Data extends { warnings: string[] }>(props: {
  query: Query<Data>
  children(data: Data): ReactNode
}): ReactNode {
  const { data, error, stale } = props.query
  const words = useWords()
  return (
    <output className="ccl-preview" aria-label={words.preview} aria-busy={stale}>
      {error && <span className="ccl-note">{error}</span>}
      {data && props.children(data)}
      <Notes notes={data?.warnings} />
    </output>
  )
}

/** The live preview of a cut or a restore. */
export function ChangePreview({ query, lead }: { query: Query<Change>; lead?: string }): ReactNode {
  const words = useWords()
  return (
    <Preview query={query}>
      {({ quote, pinnedTurns }) => (
        <>
          <span>
            {lead && <span className="ccl-lead">{lead} </span>}
            <QuoteLine quote={quote} />
          </span>
          {pinnedTurns.length > 0 && <Notes notes={[words.pinnedStay(pinnedTurns)]} />}
        </>
      )}
    </Preview>
  )
}
