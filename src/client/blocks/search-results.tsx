/** The passages of offloaded and compacted text that match a query. */
import { Button, Tag } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useState } from 'react'
import type { Hit, State } from '../../api.ts'
import { TYPING_MS, useQuery } from '../data/query.ts'
import { Marked } from '../ui/marked.tsx'
import { Empty, Pending } from '../ui/placeholder.tsx'
import { useWords } from '../words/language.ts'
import type { Reading } from './reader.tsx'

interface Props {
  state: State
  query: string
  onRead(reading: Reading): void
}

/** A click on a passage opens the page that holds it. */
export function SearchResults({ state, query, onRead }: Props): ReactNode {
  const words = useWords()
  const [place, setPlace] = useState({ query, page: 1 })
  const page = place.query === query ? place.page : 1
  const options = { version: state, delayMs: 2 * TYPING_MS }
  const { data, error, stale, retry } = useQuery('search', state.sessionId, { query, page }, options)

  const titleOf = ({ block }: Hit): string =>
    state.offloaded.find(({ id }) => id === block)?.title ?? block ?? words.status.compacted
  const read = (hit: Hit): void => {
    const { block, seq } = hit
    const source = block ? { tombSeq: block } : { startSeq: seq, endSeq: seq }
    onRead({ title: titleOf(hit), source, page: block ? hit.page : 1, found: { seq, query } })
  }

  return (
    <>
      <div key={page} className="ccl-list" aria-busy={stale}>
        {!data && <Pending error={error} onRetry={retry} />}
        {data?.hits.length === 0 && <Empty>{words.noHits}</Empty>}
        <ul aria-label={words.hits}>
          {data?.hits.map((hit, index) => (
            <li key={index}>
              <button type="button" className="ccl-plain ccl-hit" onClick={() => read(hit)}>
                <span className="ccl-buttons">
                  {hit.block && <Tag tone="neutral">{hit.block}</Tag>}
                  <span className="ccl-ellipsis ccl-dim">
                    {[words.turn(hit.turn), words.kinds[hit.kind], titleOf(hit)].join(' · ')}
                  </span>
                </span>
                <span className="ccl-passage">
                  <Marked text={hit.passage} query={query} lead={80} />
                </span>
              </button>
            </li>
          ))}
        </ul>
      </div>
      {(page > 1 || data?.more) && (
        <div className="ccl-pager">
          <Button size="sm" disabled={page === 1} onClick={() => setPlace({ query, page: page - 1 })}>
            {words.previous}
          </Button>
          <Button size="sm" disabled={stale || !data?.more} onClick={() => setPlace({ query, page: page + 1 })}>
            {words.next}
          </Button>
        </div>
      )}
    </>
  )
}
