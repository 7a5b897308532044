/** What reading and searching give. Offsets count UTF-16 code units. */
import type { Piece } from '../outline/transcript.ts'
import type { Whereabouts } from './recorded.ts'

/** Where a match starts, and where the text after it does. */
export type Mark = [start: number, end: number]

/** A place in the log's text: a message, one piece of it, and an offset in that piece's whole text. */
export interface Place {
  seq: number
  piece: number
  offset: number
}

/** One piece of a message, or the share of it that is on a page: `text` starts at `offset` of the piece. */
export interface Entry extends Place, Omit<Piece, 'seq' | 'attachment'> {
  /** Where `text` matches the query, if the page was read with one. */
  marks?: Mark[]
}

/** One page of original text. */
export interface Page {
  page: number
  pages: number
  entries: Entry[]
  /** The entries as one fenced text. */
  text: string
}

/** A passage that matches a search. Its place is that of its best match. */
export interface Hit extends Place, Pick<Entry, 'turn' | 'step' | 'kind' | 'tool'> {
  status: Whereabouts
  /** The block that hides it, if one does. */
  block: string | null
  /** The page that holds the match: of its block, or of its message if no block hides it. */
  page: number
  /** Whole lines around the matches. A call's arguments are shown without their JSON escapes. */
  passage: string
  /** The matches in `passage`. */
  marks: Mark[]
}

/** A short line with a match in it. */
export interface Excerpt {
  text: string
  marks: Mark[]
}

/** One page of hits, best first. */
export interface Found {
  hits: Hit[]
  more: boolean
  /** Every turn that matches, on any page, ascending. */
  turns: number[]
  /** For each of `turns`, the line of its best match. */
  excerpts: Excerpt[]
}
