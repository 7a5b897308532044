/** Reads original text, a page at a time. */
import { MarkdownText, Modal } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import type { BlockView, Entry, Place, ReadSource } from '../../api.ts'
import { postQuery, useRemote } from '../data/queries.ts'
import { Button } from '../ui/button.tsx'
import { Marked } from '../ui/marked.tsx'
import { Pending } from '../ui/placeholder.tsx'
import { useWords } from '../words/language.ts'

/** What to read, and where to begin. */
export interface Reading {
  title: string
  source: ReadSource
  /** The match that a search led to. */
  found?: { at: Place; query: string }
}

/** A block from its first page. */
export function readingOf({ id, title }: Pick<BlockView, 'id' | 'title'>): Reading {
  return { title, source: { tombSeq: id } }
}

/** The dialog that shows a reading. */
export function Reader(props: { sessionId: string; reading: Reading; onClose(): void }): ReactNode {
  const { title, source, found } = props.reading
  const words = useWords()
  const [page, setPage] = useState<number>()
  const where = page ? { page, query: found?.query } : found
  const remote = useRemote(postQuery('read', props.sessionId, { ...source, ...where }))
  const { data } = remote
  const body = useRef<HTMLElement>(null)

  useEffect(() => {
    if (!data?.page) return
    body.current?.scrollTo(0, 0)
    body.current?.querySelector('mark[aria-current]')?.scrollIntoView({ block: 'center' })
  }, [data?.page])

  const shown = page ?? data?.page ?? 1
  const footer = data && data.pages > 1 && (
    <div className="ccl ccl-pager">
      <Button variant="outline" size="sm" disabled={shown <= 1} onClick={() => setPage(shown - 1)}>
        {words.previous}
      </Button>
      <span aria-live="polite">{words.page(data.page, data.pages)}</span>
      <Button variant="outline" size="sm" disabled={shown >= data.pages} onClick={() => setPage(shown + 1)}>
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
      <article ref={body} className="ccl ccl-entries" tabIndex={0} aria-busy={remote.stale} data-modal-autofocus>
        {!data && <Pending remote={remote} />}
        {data?.entries.map((entry, index) => (
          <EntryView key={`${data.page} ${index}`} entry={entry} at={found?.at} plain={'sentSeq' in source} />
        ))}
      </article>
    </Modal>
  )
}

/** @param props.plain Shows an answer as the model is sent it, not rendered. */
function EntryView({ entry, at, plain }: { entry: Entry; at: Place | undefined; plain: boolean }): ReactNode {
  const { seq, piece, offset, turn, kind, tool, text, continued, marks } = entry
  const words = useWords()
  const heading = [kind === 'prompt' && words.turn(turn), words.kinds[kind], tool, continued && words.continued]
  const current = at?.seq === seq && at.piece === piece ? at.offset - offset : undefined
  return (
    <section className="ccl-entry" data-kind={kind}>
      <h3>{heading.filter(Boolean).join(' · ')}</h3>
      {kind === 'answer' && !plain && !continued && !marks?.length && !mayHoldImage(text) ? (
        <MarkdownText text={text} labels={words.markdown} />
      ) : (
        <div className="ccl-text">
          <Marked {...{ text, marks, current }} />
        </div>
      )}
    </section>
  )
}

/** The host's renderer keeps HTML as text, but fetches images. An image needs `![` and an address, inline or defined. */
function mayHoldImage(markdown: string): boolean {
  return markdown.includes('![') && /\][(:]/.test(markdown)
}
