/** Splits original text into pages that stay well under the size at which the host spills a tool result. */
import { Refusal } from '../errors.ts'
import { textOf } from '../outline/message.ts'
import { fenced, labelOf, piecesOf } from '../outline/transcript.ts'
import type { Node } from '../outline/types.ts'
import { wholeCharacter } from '../text/excerpt.ts'
import type { Query } from './query.ts'
import { recordedIn } from './recorded.ts'
import type { Entry, Mark, Page, Place } from './types.ts'

const PAGE_CHARS = 20_000
/** An entry's tag, beyond its label. */
const TAG_CHARS = 30
/** The room that an attachment takes, since an image comes with its page. */
const ATTACHMENT_CHARS = 2500
/** An entry is not begun in less room than this. */
const MIN_ROOM_CHARS = 500

/** The entries of all that `nodes` stand for. */
export function entriesOf(nodes: readonly Node[]): Entry[] {
  return entriesIn(recordedIn(nodes).map(({ node }) => node))
}

/** One entry for each piece of these very messages, whatever they replaced. */
export function entriesIn(nodes: readonly Node[]): Entry[] {
  const entries: Entry[] = []
  for (const { seq, turn, step, kind, tool, callId, text } of piecesOf(nodes)) {
    const last = entries.at(-1)
    const piece = last?.seq === seq ? last.piece + 1 : 0
    entries.push({ seq, piece, offset: 0, turn, step, kind, tool, callId, text })
  }
  return entries
}

/** `entries` on pages. Joining the shares of an entry gives its text back exactly. */
export function paginate(entries: readonly Entry[]): Entry[][] {
  const pages: Entry[][] = [[]]
  let room = PAGE_CHARS
  for (const entry of entries) {
    let offset = 0
    do {
      if (room < MIN_ROOM_CHARS) {
        pages.push([])
        room = PAGE_CHARS
      }
      const end = wholeCharacter(entry.text, Math.min(entry.text.length, offset + room))
      pages.at(-1)!.push(shareOf(entry, [offset, end]))
      room -= end - offset + TAG_CHARS + (entry.kind === 'attachment' ? ATTACHMENT_CHARS : labelOf(entry).length)
      offset = end
    } while (offset < entry.text.length)
  }
  return pages
}

/** A stretch of a whole entry. */
export function shareOf(entry: Entry, [from, to]: Mark): Entry {
  if (from === 0 && to >= entry.text.length) return entry
  return { ...entry, offset: from, text: entry.text.slice(from, to), ...(from > 0 && { continued: true }) }
}

/** The page, counted from 1, that holds `place`; 0 if none does. */
export function pageAt(pages: readonly Entry[][], { seq, piece, offset }: Place): number {
  const starts = (entry: Entry): boolean => entry.seq === seq && entry.piece === piece && entry.offset <= offset
  return pages.findLastIndex((entries) => entries.some(starts)) + 1
}

/** One page of `whole` entries, by its number or by a place on it. With `query`, its entries have marks. */
export function readPage(whole: readonly Entry[], which: number | Place = 1, query?: Query): Page {
  const pages = paginate(whole)
  const page = typeof which === 'number' ? which : pageAt(pages, which)
  const entries = pages[page - 1]
  if (!entries) {
    throw typeof which === 'number'
      ? new Refusal('page-not-found', { pages: pages.length })
      : new Refusal('bad-input', { detail: 'at: that place is not in what is read' })
  }
  const marked = query ? entries.map((entry) => ({ ...entry, marks: marksOf(entry, whole, query) })) : entries
  return { page, pages: pages.length, entries: marked, text: textOf({ content: fenced(entries) }) }
}

/** Matches are looked for in the whole piece, so that one which a page break splits is marked on both pages. */
function marksOf(entry: Entry, whole: readonly Entry[], query: Query): Mark[] {
  const { offset, text, kind } = entry
  const piece = whole.find(({ seq, piece }) => seq === entry.seq && piece === entry.piece)!
  return query
    .marksIn(piece.text, kind === 'call')
    .map(([start, end]): Mark => [Math.max(0, start - offset), Math.min(text.length, end - offset)])
    .filter(([start, end]) => start < end)
}
