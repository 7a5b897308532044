/** A search query: its words, its exact text, and where a text holds them. */
import { stemmer } from 'stemmer'
import { Refusal } from '../errors.ts'
import { lineOf } from '../limits.ts'
import { loosePhrase } from '../text/pattern.ts'
import type { Mark } from './types.ts'

/** Only the longest words of a longer query count. It is still found as exact text. */
const MAX_TERMS = 16
/** A word of this length also finds longer ones, as `auth` finds `authentication`. */
const MIN_PREFIX_CHARS = 4
/**
 * In a query of this many words, each also finds shorter ones, as `function` finds `func`. The other words then keep
 * out the chance matches that this lets in.
 */
const QUESTION_WORDS = 3
/** What such a match counts for, beside one of the word itself. */
const PREFIX_STRENGTH = 0.5

/** Words that make a question, and say nothing of its subject. */
const STOP_WORDS = new Set(
  `a about an and are as at be been but by can could did do does for from had has have how i if in into is it its me my
  of on or our s should so t than that the their them then there these they this those to us was we were what when where
  which who why will with would you your
  的 了 是 在 和 与 及 或 吗 呢 吧 啊 把 被 我 你 它 这 那 有 个 就 都 也 为 对 从 到 哪 我们 你们 这个 那个 哪个 哪些 哪里
  什么 为什么 为何 怎么 怎样 如何 多少 是否 是不是 时候 一个`.split(/\s+/),
)

/** A run of a script that puts no spaces between words, or a word of any other. */
const WORD =
  /([\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}ー]+)|(?:(?![\p{sc=Han}\p{sc=Hira}\p{sc=Kana}])[\p{L}\p{M}\p{N}])+/gu
const QUOTED = /^["“「]([^"“”「」]+)["”」]$/
/** Between the parts of `getUserName` or `HTTPServer`. */
const HUMP = /(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/
/** The rest of a word, or of one part of an identifier. */
const WORD_REST = /(?<=[A-Z])[A-Z\d]+(?![a-z])|[a-z\d]*/y

/** One place where a text holds a word of the query, or all of the query's exact text. */
export interface Match {
  start: number
  end: number
  /** The word's index in `Query.words`, or `EXACT`. */
  term: number
  /** 1 for the word in any form, less for a longer or shorter one. For exact text: `INSIDE`, `WHOLE`, or more if spelt alike. */
  strength: number
}

/** The `term` of a match of the query's exact text. */
export const EXACT = -1
/** The strength of exact text inside a longer word, and of exact text in another case or spacing. */
export const INSIDE = 1
const WHOLE = 2

/** What someone searches for. */
export class Query {
  /** Its distinct words, in lower case and in order. */
  readonly words: string[]
  /** It is in quotes, or is one name, path or run of Chinese: where its exact text is found, nothing else counts. */
  readonly isName: boolean

  private readonly phrase: string
  private readonly exact: { plain: RegExp; json: RegExp }
  /** Finds the starts of words that may be forms of the query's. */
  private readonly starts: RegExp | undefined
  private readonly stems: string[]
  private readonly findsShorter: boolean
  /** What each word that was met in a text is to the query. */
  private readonly met = new Map<string, Pick<Match, 'term' | 'strength'> | null>()

  /** @throws {Refusal} When `text` is blank or too long. */
  constructor(text: string) {
    const line = lineOf('query', text)
    if (!line) throw new Refusal('bad-input', { detail: 'query: empty' })
    this.phrase = QUOTED.exec(line)?.[1]?.trim() || line
    const byStem = new Map(wordsOf(this.phrase).map((word) => [stemOf(word), word]))
    const kept = new Set([...byStem.keys()].sort((a, b) => b.length - a.length).slice(0, MAX_TERMS))
    this.stems = [...byStem.keys()].filter((stem) => kept.has(stem))
    this.words = this.stems.map((stem) => byStem.get(stem)!)
    this.isName = this.phrase !== line || (!/\s/.test(this.phrase) && this.words.length > 1)

    const plain = alone(loosePhrase(this.phrase))
    this.exact = {
      plain: new RegExp(plain, 'gi'),
      json: new RegExp(`${alone(escapedPhrase(this.phrase))}|${plain}`, 'gi'),
    }
    this.findsShorter = this.words.length >= QUESTION_WORDS
    const starts = [...new Set([...kept].map((stem) => startOf(stem, this.findsShorter)))]
    this.starts = starts.length > 0 ? new RegExp(starts.map(alone).join('|'), 'gi') : undefined
  }

  /** The matches in `text`, in order. In `json` text, quotes and line breaks are escaped. */
  matchesIn(text: string, json: boolean): Match[] {
    const matches: Match[] = []
    const { starts } = this
    for (let found = starts?.exec(text); found; found = starts!.exec(text)) {
      const start = found.index
      let end = starts!.lastIndex
      if (isAlphanumeric(text.charCodeAt(start))) {
        if (!isBoundary(text, start)) continue
        WORD_REST.lastIndex = end
        WORD_REST.test(text)
        end = WORD_REST.lastIndex
      }
      const meaning = this.meaningOf(text.slice(start, end))
      if (meaning) matches.push({ start, end, term: meaning.term, strength: meaning.strength })
    }

    const words = matches.length
    const exact = json ? this.exact.json : this.exact.plain
    for (let found = exact.exec(text); found; found = exact.exec(text)) {
      const start = found.index
      const end = exact.lastIndex
      const whole = isBoundary(text, start) && isBoundary(text, end)
      // Two letters are inside too many words to mean any of them.
      if (!whole && this.phrase.length < 3) continue
      matches.push({ start, end, term: EXACT, strength: whole ? WHOLE + Number(found[0] === this.phrase) : INSIDE })
    }
    return words > 0 && matches.length > words ? matches.sort((a, b) => a.start - b.start) : matches
  }

  /** The stretches of `text` to mark, in order and apart. */
  marksIn(text: string, json = false): Mark[] {
    const matches = this.matchesIn(text, json)
    const exactOnly = this.isName && matches.some(({ term }) => term === EXACT)
    const marks: Mark[] = []
    for (const { start, end, term } of matches) {
      if (exactOnly && term !== EXACT) continue
      const last = marks.at(-1)
      if (last && start <= last[1]) last[1] = Math.max(last[1], end)
      else marks.push([start, end])
    }
    return marks
  }

  private meaningOf(spelt: string): Pick<Match, 'term' | 'strength'> | null {
    let meaning = this.met.get(spelt)
    if (meaning === undefined) {
      const word = spelt.toLowerCase()
      const stem = stemOf(word)
      const same = this.stems.indexOf(stem)
      const akin = this.words.findIndex((own) => begins(own, word) || (this.findsShorter && begins(stem, own)))
      if (same >= 0) meaning = { term: same, strength: 1 }
      else meaning = akin >= 0 ? { term: akin, strength: PREFIX_STRENGTH } : null
      this.met.set(spelt, meaning)
    }
    return meaning
  }
}

/** The words of a query that tell of its subject, with identifiers split into their parts. */
function wordsOf(query: string): string[] {
  const words = [...query.normalize('NFKC').matchAll(WORD)].flatMap(([word, unspaced]) =>
    unspaced
      ? Array.from(new Intl.Segmenter('zh', { granularity: 'word' }).segment(word), ({ segment }) => segment)
      : word.split(HUMP),
  )
  return words.map((word) => word.toLowerCase()).filter((word) => !STOP_WORDS.has(word))
}

/** What all forms of a word start with. A stem may end in a letter that they lack: `hoping` gives `hope`. */
function startOf(stem: string, findsShorter: boolean): string {
  const start = stem.replace(/(?<=[a-z]{2})[ei]$|(?<=[a-z]b)l$/, '')
  return findsShorter && /^[a-z]+$/.test(start) ? start.slice(0, MIN_PREFIX_CHARS) : start
}

function begins(prefix: string, word: string): boolean {
  return prefix.length >= MIN_PREFIX_CHARS && word.startsWith(prefix)
}

/** One letter or digit is looked for only as a word of its own, since it is inside nearly every other. */
function alone(pattern: string): string {
  return /^\w$/.test(pattern) ? String.raw`\b${pattern}\b` : pattern
}

function stemOf(word: string): string {
  return /^[a-z]{1,40}$/.test(word) ? stemmer(word) : word
}

/** Matches `phrase`, with any spacing, as a JSON string spells it. */
function escapedPhrase(phrase: string): string {
  const words = phrase.split(/\s+/).map((word) => loosePhrase(JSON.stringify(word).slice(1, -1)))
  return words.join(String.raw`(?:\s|\\[nrt])+`)
}

/** Whether `index` is outside every Latin word, or between two parts of an identifier. */
function isBoundary(text: string, index: number): boolean {
  const before = text.charCodeAt(index - 1)
  const after = text.charCodeAt(index)
  if (!isAlphanumeric(before) || !isAlphanumeric(after)) return true
  if (isUpper(after) && (!isUpper(before) || isLower(text.charCodeAt(index + 1)))) return true
  // The letter of an escape, such as `\n`, is no part of the word after it.
  return text[index - 2] === '\\' && 'nrt'.includes(text[index - 1]!)
}

function isAlphanumeric(code: number): boolean {
  return isLower(code) || isUpper(code) || (code >= 48 && code <= 57)
}

function isLower(code: number): boolean {
  return code >= 97 && code <= 122
}

function isUpper(code: number): boolean {
  return code >= 65 && code <= 90
}
