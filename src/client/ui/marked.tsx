/** Text with the matches of a search picked out. */
import type { ReactNode } from 'react'
import type { Mark } from '../../api.ts'

interface Props {
  text: string
  /** Where the server has found the matches, in order. */
  marks: readonly Mark[] | undefined
  /** The offset of the match that the reader came for. */
  current?: number | undefined
  /** Leaves out all but this many characters before the first match. */
  lead?: number
}

/** Plain text, with each match in a `mark`. */
export function Marked({ text, marks = [], current, lead = Number.POSITIVE_INFINITY }: Props): ReactNode {
  let shown = Math.max(0, (marks[0]?.[0] ?? 0) - lead)
  const pieces: ReactNode[] = shown > 0 ? ['…'] : []
  for (const [start, end] of marks) {
    const isCurrent = current !== undefined && start <= current && current < end
    pieces.push(
      text.slice(shown, start).toWellFormed(),
      <mark key={start} aria-current={isCurrent || undefined}>
        {text.slice(start, end)}
      </mark>,
    )
    shown = end
  }
  return [...pieces, text.slice(shown)]
}
