/**
 * Ranks the passages of some texts for a query, by BM25.
 *
 * There is no index. Scanning a full window's text takes a few hundredths of a second and keeps nothing, and lets a passage
 * start at any match, where an index would cut the text at fixed places.
 */
import { EXACT, INSIDE, type Match, type Query } from './query.ts'

/** The matches that start within this many characters are scored together. */
const SPAN_CHARS = 160
/** More matches than this add nothing to a stretch, and would only slow the search of a text that repeats itself. */
const SPAN_MATCHES = 24
/** BM25's `k1`: how much a second use of a word adds. Little, since code repeats its names. */
const REPEAT = 0.6
/** Two words that stand side by side, as they do in the query, count this much of the commoner once more. */
const PAIR = 0.5
/** What a word counts for that a passage lacks, if the call that gave the text has it, or if the same text has. */
const IN_CALL = 0.9
const IN_TEXT = 0.3
/** How much a score falls with each tenfold length of its text: in a long one, words meet by chance. */
const LENGTH_PENALTY = 0.08
/** A passage must hold this share of the query's words, weighed by their rarity, even if none holds more. */
const LEAST_SHARE = 0.2

/** A text to search. */
export interface Searched {
  text: string
  /** Higher for a newer text. */
  order: number
  /** It is a call's arguments. */
  json: boolean
  /** What a match here counts for, beside one elsewhere. */
  weight: number
  /** For a result, its call, which is among the texts before it. */
  call: Searched | undefined
}

/** A stretch of a text from one match to the end of a later one. An empty one is an end of a matching call's result. */
export interface Stretch<Text> {
  source: Text
  start: number
  end: number
  /** Where its exact text starts, or else its first match. */
  offset: number
  /** How well its words fit the query. */
  score: number
  /** The rarity of the query's words that it holds, added up. */
  share: number
  /** The strength of its best match of the query's exact text; 0 if it has none. */
  exact: number
  /** Its first match would be a hit all by itself. */
  standsAlone: boolean
}

/**
 * The stretches that are worth showing, best first. They overlap.
 *
 * @param strictness A stretch must hold this share of what the fullest one does.
 */
export function rank<Text extends Searched>(texts: readonly Text[], query: Query, strictness: number): Stretch<Text>[] {
  const matches = texts.map(({ text, json }) => query.matchesIn(text, json))
  const scorer = new Scorer<Text>(rarityOf(query.words.length, texts, matches), strictness)
  for (const [index, source] of texts.entries()) scorer.add(source, matches[index]!)

  const { stretches, floor, bestExact } = scorer
  const byWords = !(query.isName && bestExact > 0)
  // Exact text inside a longer word counts only when it is nowhere a word of its own.
  const leastExact = bestExact > INSIDE ? INSIDE + 1 : INSIDE
  const kept = stretches.filter(({ share, exact }) => exact >= leastExact || (byWords && share >= floor))
  // Of equals, the newer text comes first, and in it the earlier stretch.
  return kept.sort((a, b) => b.exact - a.exact || b.score - a.score || b.source.order - a.source.order)
}

/** BM25's weight of each word, as if the texts were cut into passages of equal length. */
function rarityOf(words: number, texts: readonly Searched[], matches: readonly Match[][]): number[] {
  const holders = new Array<number>(words).fill(0)
  const lastHolder = new Array<number>(words).fill(-1)
  let passages = 0
  texts.forEach(({ text }, index) => {
    for (const { term, start } of matches[index]!) {
      const passage = passages + Math.floor(start / SPAN_CHARS)
      if (term === EXACT || lastHolder[term] === passage) continue
      holders[term]!++
      lastHolder[term] = passage
    }
    passages += Math.ceil(text.length / SPAN_CHARS)
  })
  return holders.map((count) => Math.log(1 + (passages - count + 0.5) / (count + 0.5)))
}

/** Scores texts one after another, and keeps the stretches that may still be good enough. */
class Scorer<Text extends Searched> {
  readonly stretches: Stretch<Text>[] = []
  /** The least `share` that is worth showing, which rises as fuller stretches are met. */
  floor: number
  bestExact = 0

  /** The words of each call's best stretch, as bits. */
  private readonly callWords = new Map<Searched, number>()
  private readonly uses: Float64Array

  constructor(
    private readonly rarity: readonly number[],
    private readonly strictness: number,
  ) {
    this.floor = LEAST_SHARE * rarity.reduce((total, each) => total + each, 0) || Infinity
    this.uses = new Float64Array(rarity.length)
  }

  add(source: Text, matches: readonly Match[]): void {
    const inCall = (source.call && this.callWords.get(source.call)) || 0
    if (matches.length === 0 && inCall === 0) return
    const { length } = source.text
    const inText = matches.reduce((bits, { term }) => (term === EXACT ? bits : bits | (1 << term)), 0)
    if (!source.json && this.shareOf(inText | inCall) < this.floor && !matches.some(({ term }) => term === EXACT))
      return
    const weight = source.weight * (1 - LENGTH_PENALTY * Math.log10(1 + length / 500))
    const setting = { source, inCall, inText, weight }

    let best = 0
    for (let first = 0; first < matches.length; first++) {
      const { start } = matches[first]!
      if (first > 0 && start === matches[first - 1]!.start) continue
      const { score, words } = this.score(setting, matches, first, start)
      if (!source.json || score <= best) continue
      best = score
      this.callWords.set(source, words)
    }
    // A question often names the command, while the answer is in the first or the last lines of its output.
    if (inCall !== 0 && length > 0) for (const edge of [0, length]) this.score(setting, [], 0, edge)
  }

  /** The rarity of these words, added up. */
  private shareOf(words: number): number {
    return this.rarity.reduce((total, rarity, term) => (words & (1 << term) ? total + rarity : total), 0)
  }

  private score(
    { source, inCall, inText, weight }: { source: Text; inCall: number; inText: number; weight: number },
    matches: readonly Match[],
    first: number,
    start: number,
  ): { score: number; words: number } {
    const { rarity, uses } = this
    let end = start
    let offset = start
    let exact = 0
    let words = 0
    let pairs = 0
    let standsAlone = rarity.length === 1
    let previous: Match | undefined
    const last = Math.min(matches.length, first + SPAN_MATCHES)
    for (let index = first; index < last && matches[index]!.start < start + SPAN_CHARS; index++) {
      const match = matches[index]!
      const { term, strength } = match
      end = Math.max(end, match.end)
      if (term === EXACT) {
        if (strength > exact) offset = match.start
        exact = Math.max(exact, strength)
        standsAlone ||= match.start === start
        continue
      }
      uses[term]! += strength
      words |= 1 << term
      if (previous && previous.term + 1 === term && match.start - previous.end <= 3) pairs |= 1 << previous.term
      previous = match
    }

    let score = 0
    let share = 0
    for (let term = 0; term < rarity.length; term++) {
      const bit = 1 << term
      const nearby = inCall & bit ? IN_CALL : inText & bit ? IN_TEXT : 0
      const count = uses[term]!
      uses[term] = 0
      score += rarity[term]! * Math.max(nearby, (count * (REPEAT + 1)) / (count + REPEAT))
      share += rarity[term]! * (count > 0 ? 1 : nearby)
      if (pairs & bit) score += PAIR * Math.min(rarity[term]!, rarity[term + 1]!)
    }

    if (share > 0) this.floor = Math.max(this.floor, share * this.strictness)
    this.bestExact = Math.max(this.bestExact, exact)
    if (exact > 0 || share >= this.floor) {
      this.stretches.push({ source, start, end, offset, score: score * weight, share, exact, standsAlone })
    }
    return { score, words }
  }
}
