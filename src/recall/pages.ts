/** Splits original text into pages that stay well under the size at which the host spills a tool result. */
import type { Entry, Page } from '../api.ts'
import { Refusal } from '../errors.ts'
import { textOf } from '../outline/message.ts'
import { originalsOf } from '../outline/surface.ts'
import { fenced, labelOf, piecesOf } from '../outline/transcript.ts'
import type { Node } from '../outline/types.ts'
import { wholeCharacter } from '../text/excerpt.ts'

const PAGE_CHARS = 20_000
/** An entry's tag, beyond its label. */
const TAG_CHARS = 30
/** An entry is not begun in less room than this. */
const MIN_ROOM_CHARS = 500

/** The entries of all that `nodes` stand for. */
export function entriesOf(nodes: readonly Node[]): Entry[] {
  return piecesOf(originalsOf(nodes)).map(({ attachment, ...entry }) => entry)
}

/** `entries` on pages. Joining the pieces of an entry gives its text back exactly. */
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
      const whole = offset === 0 && end === entry.text.length
      pages
        .at(-1)!
        .push(whole ? entry : { ...entry, text: entry.text.slice(offset, end), ...(offset > 0 && { continued: true }) })
      room -= end - offset + TAG_CHARS + labelOf(entry).length
      offset = end
    } while (offset < entry.text.length)
  }
  return pages
}

/** One page, counted from 1, of all that `nodes` stand for. */
export function readPage(nodes: readonly Node[], page = 1): Page {
  const pages = paginate(entriesOf(nodes))
  const entries = pages[page - 1]
  if (!entries) throw new Refusal('page-not-found', { pages: pages.length })
  return { page, pages: pages.length, entries, text: textOf({ content: fenced(entries) }) }
}
