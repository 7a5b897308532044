/** Searches a session's recorded text: what is hidden, or all of it. */
import { findBlock } from '../outline/blocks.ts'
import { describeAttachment } from '../outline/message.ts'
import type { Outline } from '../outline/outline.ts'
import { turnsOf } from '../outline/surface.ts'
import { oneLine, wholeCharacter } from '../text/excerpt.ts'
import { entriesOf, pageAt, paginate } from './pages.ts'
import { boundsAround, unescaped } from './passage.ts'
import type { Query } from './query.ts'
import { rank, type Searched, type Stretch } from './rank.ts'
import { isStandingInView, type Recorded, recordedIn } from './recorded.ts'
import type { Entry, Excerpt, Found, Hit, Mark } from './types.ts'

const HITS_PER_PAGE = 10
const PASSAGE_CHARS = 300
/** An excerpt's characters before and from its match. */
const EXCERPT_CHARS = { before: 30, from: 130 }
/**
 * How much of the best passage's words another must hold. A person filters by what they type, while a model asks in its
 * own words and sees only the best few.
 */
export const STRICTNESS = { person: 0.75, model: 0.45 }

/** The text of files holds the words of most questions about them, and can be read again from disk. */
const FILE_TOOL = /^(read|write|edit|multiedit|apply_patch|str_replace_\w+)$/i
const FILE_WEIGHT = 0.7
/** What is asked for is more often in a call's result than in the call. */
const CALL_WEIGHT = 0.8
/** The plugin's own calls and results only repeat queries, and text that is searched where it first stood. */
const OWN_TOOL = /^(load_context|offload_(list|candidates))$/

/** One piece of a recorded message. */
export interface Text extends Searched, Recorded {
  piece: number
  tool: string | undefined
}

/** A stretch of a text that is shown as one hit. */
export interface Passage {
  source: Text
  /** Where its best match starts. */
  offset: number
  text: string
}

/** The messages that the model is not sent. */
export function hiddenIn(outline: Outline): Recorded[] {
  return recordedIn(outline.surface.nodes).filter(({ status }) => status !== 'sent')
}

/** The messages of all turns, sent or hidden. */
export function allIn(outline: Outline): Recorded[] {
  return recordedIn(outline.surface.nodes).filter((each) => !isStandingInView(each))
}

/** The stretches of `messages` that match, best first. */
export function stretchesIn(messages: readonly Recorded[], query: Query, strictness: number): Stretch<Text>[] {
  return rank(textsOf(messages), query, strictness)
}

/** The turns of `messages` that match, ascending. */
export function matchingTurns(messages: readonly Recorded[], query: Query): number[] {
  return turnsOf(markedIn(messages, query).map(({ source }) => source.node))
}

/** One page of the hits in `messages`, for a person. */
export function search(outline: Outline, messages: readonly Recorded[], query: Query, page: number): Found {
  const stretches = markedIn(messages, query)
  const passages: Passage[] = []
  for (const passage of passagesOf(stretches)) if (passages.push(passage) > page * HITS_PER_PAGE) break

  const pagesOf = pager(outline)
  const hits = passages.slice((page - 1) * HITS_PER_PAGE, page * HITS_PER_PAGE).map((passage): Hit => {
    const { node, piece, status, block, tool } = passage.source
    const place = { seq: node.seq, piece, offset: passage.offset }
    const whose = { turn: node.turn, step: node.step, kind: kindOf(passage.source), ...(tool && { tool }) }
    const shown = { passage: passage.text, marks: query.marksIn(passage.text) }
    return { ...place, ...whose, status, block, page: pageAt(pagesOf(passage.source), place), ...shown }
  })

  const bestByTurn = new Map<number, Stretch<Text>>()
  for (const each of stretches) if (!bestByTurn.has(each.source.node.turn)) bestByTurn.set(each.source.node.turn, each)
  const turns = [...bestByTurn.keys()].sort((a, b) => a - b)
  const excerpts = turns.map((turn) => excerptOf(bestByTurn.get(turn)!, query))
  return { hits, more: passages.length > page * HITS_PER_PAGE, turns, excerpts }
}

/** The passages of ranked stretches, in their order. No two share any text. */
export function* passagesOf(stretches: readonly Stretch<Text>[]): Generator<Passage> {
  const shownByText = new Map<Text, Uint8Array>()
  for (const { source, start, end, offset, standsAlone } of stretches) {
    const { text, json } = source
    const shown = shownByText.get(source) ?? new Uint8Array(text.length)
    shownByText.set(source, shown)
    if (shown[Math.min(start, text.length - 1)]) continue
    // A stretch that runs into a passage owes its score to matches that have been shown.
    if (!standsAlone && shown.subarray(start, end).includes(1)) continue

    const [least, most] = boundsAround(text, json, [start, end], PASSAGE_CHARS)
    const from = least + shown.subarray(least, start).lastIndexOf(1) + 1
    const taken = shown.subarray(start, most).indexOf(1)
    const to = taken < 0 ? most : start + taken
    shown.fill(1, from, to)
    yield {
      source,
      offset: offset < to ? offset : start,
      text: readable(source, [from, to])
        .replace(/^[\r\n]+/, '')
        .trimEnd(),
    }
  }
}

/** What a piece is, as a page would call it. */
export function kindOf({ node, piece }: Text): Entry['kind'] {
  return entriesOf([node])[piece]!.kind
}

/** The stretches that a person is shown: those with something to mark. */
function markedIn(messages: readonly Recorded[], query: Query): Stretch<Text>[] {
  return stretchesIn(messages, query, STRICTNESS.person).filter(({ start, end }) => end > start)
}

function textsOf(messages: readonly Recorded[]): Text[] {
  const texts: Text[] = []
  const calls = new Map<string | undefined, Text>()
  for (const { node, status, block } of messages) {
    const { content, toolCallId } = node.message
    const call = calls.get(toolCallId)
    content.forEach((each, piece) => {
      const json = each.type === 'tool-call'
      const text = json ? each.arguments : 'text' in each ? each.text : describeAttachment(each, node.paths)
      const tool = json ? each.name : call?.tool
      const weight = tool && FILE_TOOL.test(tool) ? FILE_WEIGHT : json ? CALL_WEIGHT : 1
      const source = { order: texts.length, node, status, block, piece, text, json, tool, call, weight }
      if (json) calls.set(each.id, source)
      if (!tool || !OWN_TOOL.test(tool)) texts.push(source)
    })
  }
  return texts
}

function readable({ text, json }: Text, [from, to]: Mark): string {
  return json ? unescaped(text.slice(from, to)) : text.slice(from, to)
}

function excerptOf({ source, offset }: Stretch<Text>, query: Query): Excerpt {
  const from = wholeCharacter(source.text, Math.max(0, offset - EXCERPT_CHARS.before))
  const to = wholeCharacter(source.text, offset + EXCERPT_CHARS.from)
  const text = `${from > 0 ? '…' : ''}${oneLine(readable(source, [from, to]))}`
  return { text, marks: query.marksIn(text) }
}

/** Gives the pages of a text's block, or of its message when no block hides it. */
function pager(outline: Outline): (source: Text) => Entry[][] {
  const paged = new Map<string | number, Entry[][]>()
  return ({ block, node }) => {
    const nodes = (): Recorded['node'][] => (block ? findBlock(outline, block)!.parts.map((part) => part.node) : [node])
    const pages = paged.get(block ?? node.seq) ?? paginate(entriesOf(nodes()))
    paged.set(block ?? node.seq, pages)
    return pages
  }
}
