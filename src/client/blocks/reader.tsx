/** Reads original text, a page at a time. */
import { Button, MarkdownText, Modal } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import type { BlockView, Entry } from '../../api.ts'
import type { Input } from '../data/http.ts'
import { useQuery } from '../data/query.ts'
import { Marked } from '../ui/marked.tsx'
import { Pending } from '../ui/placeholder.tsx'
import { useWords } from '../words/language.ts'

/** What to read, and where to begin. */
export interface Reading {
  title: string
  source: Input<'read'>
  page: number
  /** The message that a search led to. */
  found?: { seq: number; query: string }
}

/** A block from its first page. */
export function readingOf({ id, title }: Pick<BlockView, 'id' | 'title'>): Reading {
  return { title, source: { tombSeq: id }, page: 1 }
}

/** The dialog that shows a reading. */
export function Reader(props: { sessionId: string; reading: Reading; onClose(): void }): ReactNode {
  const { title, source, found } = props.reading
  const words = useWords()
  const [page, setPage] = useState(props.reading.page)
  const { data, error, stale, retry } = useQuery('read', props.sessionId, { ...source, page })
  const body = useRef<HTMLElement>(null)

  useEffect(() => {
    if (!data) return
    body.current?.scrollTo(0, 0)
    const entry = `[data-seq="${found?.seq}"]`
    const target = body.current?.querySelector(`${entry} mark`) ?? body.current?.querySelector(entry)
    target?.scrollIntoView({ block: 'center' })
  }, [data, found])

  const footer = data && data.pages > 1 && (
    <div className="ccl ccl-pager">
      <Button variant="outline" size="sm" disabled={page <= 1} onClick={() => setPage(page - 1)}>
        {words.previous}
      </Button>
      <span aria-live="polite">{words.page(data.page, data.pages)}</span>
      <Button variant="outline" size="sm" disabled={page >= data.pages} onClick={() => setPage(page + 1)}>
        {words.next}
      </Button>
    </div>
  )
  return (
    <Modal
      open
      className="ccl-reader"
      title={title}
      closeLabel={words.close}
      footer={footer || undefined}
      onClose={props.onClose}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <article ref={body} className="ccl ccl-entries" tabIndex={0} aria-busy={stale} data-modal-autofocus>
        {!data && <Pending error={error} onRetry={retry} />}
        {data?.entries.map((entry, index) => (
          <EntryView key={`${data.page} ${index}`} entry={entry} query={found?.query} />
        ))}
      </article>
    </Modal>
  )
}

function EntryView({ entry, query }: { entry: Entry; query: string | undefined }): ReactNode {
  const { seq, turn, kind, tool, text, continued } = entry
  const words = useWords()
  const heading = [kind === 'prompt' && words.turn(turn), words.kinds[kind], tool, continued && words.continued]
  return (
    <section className="ccl-entry" data-kind={kind} data-seq={seq}>
      <h3>{heading.filter(Boolean).join(' · ')}</h3>
      {kind === 'answer' && !continued && !mayHoldImage(text) ? (
        <MarkdownText text={text} labels={words.markdown} />
      ) : (
        <div className="ccl-text">
          <Marked text={text} query={query} />
        </div>
      )}
    </section>
  )
}

/** The host's renderer keeps HTML as text, but fetches images. An image needs `![` and an address, inline or defined. */
function mayHoldImage(markdown: string): boolean {
  return markdown.includes('![') && /\][(:]/.test(markdown)
}
