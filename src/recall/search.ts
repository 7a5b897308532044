/**
 * Searches all text that blocks and the host's compaction hide.
 *
 * It scans the log's own strings instead of indexing them: names and error lines must match as substrings, and an
 * index would take more memory than the text.
 */
import type { Entry, Hit } from '../api.ts'
import { blocksOf, isFolded, refOf } from '../outline/blocks.ts'
import type { Outline } from '../outline/outline.ts'
import { piecesOf } from '../outline/transcript.ts'
import type { Node } from '../outline/types.ts'
import { wholeCharacter } from '../text/excerpt.ts'
import { loosePhrase, wholePhrase } from '../text/pattern.ts'
import { entriesOf, paginate } from './pages.ts'

const HITS_PER_PAGE = 10
const CONTEXT_CHARS = 200
/** Only the longest words of a query count. */
const MAX_TERMS = 8
/** A search by words gives passages of this many texts, and looks at this many uses of a word in each. */
const MAX_TEXTS = 100
const MAX_USES = 500

interface Text {
  node: Node
  /** The block that hides it, if one does. */
  block: string | null
  /** Which piece of its message it is. */
  index: number
  text: string
  /** It is a call's arguments, in which quotes and line breaks are escaped. */
  json?: true
}

interface Match {
  found: Text
  start: number
  end: number
  score: number
}

interface Term {
  pattern: RegExp
  weight: number
}

/** One page of the best passages for `query`: those with the whole phrase or, if none has it, with its rarest words. */
export function search(outline: Outline, query: string, page = 1, within?: string): { hits: Hit[]; more: boolean } {
  const texts = hiddenTexts(outline).filter(({ block }) => !within || block === within)
  const phrases = phraseMatches(texts, query)
  const matches = phrases.length > 0 ? phrases : termMatches(texts, query)
  matches.sort(bestFirst)

  const distinct = new Map<string, Match>()
  for (const match of matches) {
    const passage = passageOf(match)
    if (!distinct.has(passage)) distinct.set(passage, match)
    if (distinct.size > page * HITS_PER_PAGE) break
  }
  const pagesOf = pager(outline)
  const hits = [...distinct].slice((page - 1) * HITS_PER_PAGE, page * HITS_PER_PAGE).map(([passage, match]) => {
    const { node, block, index } = match.found
    const { kind } = piecesOf([node])[index]!
    return { block, page: pageOf(pagesOf(match.found), match), turn: node.turn, seq: node.seq, kind, passage }
  })
  return { hits, more: distinct.size > page * HITS_PER_PAGE }
}

function bestFirst(a: Match, b: Match): number {
  return b.score - a.score || b.found.node.seq - a.found.node.seq
}

function hiddenTexts(outline: Outline): Text[] {
  const texts: Text[] = []
  const visit = (node: Node, hidden: boolean, block: string | null): void => {
    if (node.kind === 'system') return
    if (node.covers) {
      const folded = node.part && isFolded(node.part) ? refOf(node.part).id : null
      for (const inner of node.covers) visit(inner, hidden || !node.part || folded !== null, folded ?? block)
    } else if (hidden) {
      node.message.content.forEach((piece, index) => {
        if ('text' in piece) texts.push({ node, block, index, text: piece.text })
        else if (piece.type === 'tool-call') texts.push({ node, block, index, text: piece.arguments, json: true })
      })
    }
  }
  for (const node of outline.surface.nodes) visit(node, false, null)
  return texts
}

/** Matches in any case and spacing; the exact spelling, and then a whole word, rank first. */
function phraseMatches(texts: readonly Text[], query: string): Match[] {
  const phrase = query.trim()
  const loose = new RegExp(loosePhrase(phrase), 'i')
  const looseInJson = new RegExp(`${loosePhrase(phrase)}|${escapedPhrase(phrase)}`, 'i')
  const word = new RegExp(wholePhrase(phrase))
  return texts.flatMap((found) => {
    const rough = (found.json ? looseInJson : loose).exec(found.text)
    if (!rough) return []
    const exact = word.exec(found.text)
    const { index: start, 0: matched } = exact ?? rough
    return { found, start, end: start + matched.length, score: exact ? 2 : Number(matched === phrase) }
  })
}

/** Matches `phrase`, with any spacing, as a JSON string spells it. */
function escapedPhrase(phrase: string): string {
  const words = phrase.split(/\s+/).map((word) => loosePhrase(JSON.stringify(word).slice(1, -1)))
  return words.join(String.raw`(?:\s|\\[nrt])+`)
}

/** Ranks texts by the rarity of the words that they hold, and finds where those come together in the best. */
function termMatches(texts: readonly Text[], query: string): Match[] {
  const segments = new Intl.Segmenter('zh', { granularity: 'word' }).segment(query.normalize('NFKC').toLowerCase())
  const words = new Set([...segments].filter((segment) => segment.isWordLike).map(({ segment }) => segment))
  const terms = [...words]
    .sort((a, b) => b.length - a.length)
    .slice(0, MAX_TERMS)
    .map((word) => {
      const pattern = new RegExp(loosePhrase(word), 'i')
      const holders = new Set(texts.filter(({ text }) => pattern.test(text)))
      return { pattern, holders, weight: Math.log(1 + texts.length / (holders.size + 1)) }
    })

  return texts
    .map((found) => {
      const present = terms.filter(({ holders }) => holders.has(found))
      return { found, present, start: 0, end: 0, score: weightOf(present) }
    })
    .filter(({ present }) => present.length > 0)
    .sort(bestFirst)
    .slice(0, MAX_TEXTS)
    .map(({ found, present, score }) => {
      const { start, end, weight } = densest(found.text, present)
      return { found, start, end, score: score + weight }
    })
}

/** The short stretch of `text` with the most weight of `terms`; of equals, the shortest. */
function densest(text: string, terms: readonly Term[]): { start: number; end: number; weight: number } {
  const uses: { term: Term; start: number; end: number }[] = []
  for (const term of terms) {
    let count = 0
    for (const { index, 0: word } of text.matchAll(new RegExp(term.pattern, 'gi'))) {
      uses.push({ term, start: index, end: index + word.length })
      if (++count === MAX_USES) break
    }
  }
  uses.sort((a, b) => a.start - b.start)

  let best = { start: 0, end: 0, weight: 0 }
  const latest = new Map<Term, number>()
  for (const { term, start: place, end } of uses) {
    latest.set(term, place)
    const near = terms.filter((each) => place - (latest.get(each) ?? -Infinity) <= CONTEXT_CHARS)
    const start = Math.min(...near.map((each) => latest.get(each)!))
    const weight = weightOf(near)
    if (weight > best.weight || (weight === best.weight && end - start < best.end - best.start))
      best = { start, end, weight }
  }
  return best
}

function weightOf(terms: readonly Term[]): number {
  return terms.reduce((total, { weight }) => total + weight, 0)
}

function passageOf({ found: { text }, start, end }: Match): string {
  const from = wholeCharacter(text, Math.max(0, start - CONTEXT_CHARS))
  return text.slice(from, wholeCharacter(text, Math.min(end, start + 1000) + CONTEXT_CHARS))
}

/** Gives the pages of a text's block, or of its message when no block hides it. */
function pager(outline: Outline): (found: Text) => Entry[][] {
  const blocks = new Map(blocksOf(outline).map(({ ref, parts }) => [ref.id, parts.map((part) => part.node)]))
  const paged = new Map<string | Node, Entry[][]>()
  return ({ block, node }) => {
    const pages = paged.get(block ?? node) ?? paginate(entriesOf(block ? blocks.get(block)! : [node]))
    paged.set(block ?? node, pages)
    return pages
  }
}

function pageOf(pages: readonly Entry[][], { found, start }: Match): number {
  let index = -1
  let offset = 0
  const holds = (entry: Entry): boolean => {
    if (entry.seq !== found.node.seq) return false
    if (!entry.continued) index++
    if (index === found.index) offset += entry.text.length
    return offset > start
  }
  return pages.findIndex((entries) => entries.some(holds)) + 1
}
