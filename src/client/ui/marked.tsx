/** Text with the words of a search picked out. */
import type { ReactNode } from 'react'

interface Props {
  text: string
  query: string | undefined
  /** Leaves out all but this many characters before the first match. */
  lead?: number
}

/** Plain text, with each word of `query` in a `mark`. */
export function Marked({ text, query, lead = Number.POSITIVE_INFINITY }: Props): ReactNode {
  const terms = query?.match(/[\p{L}\p{N}_]+/gu)
  if (!terms) return text
  const pieces = text.split(new RegExp(`(${terms.sort((a, b) => b.length - a.length).join('|')})`, 'iu'))
  if (pieces.length > 1 && pieces[0]!.length > lead) pieces[0] = `…${[...pieces[0]!].slice(-lead).join('')}`
  return pieces.map((piece, index) => (index % 2 ? <mark key={index}>{piece}</mark> : piece))
}
