/** Shortens text visibly, and fences text that might imitate its surroundings. */
import { estimateTokens } from './tokens.ts'

/** `index`, moved back if it would split a surrogate pair. */
export function wholeCharacter(text: string, index: number): number {
  const unit = text.charCodeAt(index)
  return unit >= 0xdc00 && unit <= 0xdfff && index > 0 ? index - 1 : index
}

/** `text` on one line, without control characters. */
export function oneLine(text: string): string {
  // A lone space is passed over: replacing each with itself is most of the cost.
  return text.replace(/(?! [^\s\p{Cc}])[\s\p{Cc}]+/gu, ' ').trim()
}

/** The start of `text` on one line of at most `chars` characters. */
export function firstWords(text: string, chars: number): string {
  const start = text.trimStart()
  const line = oneLine(start.slice(0, wholeCharacter(start, chars * 2)))
  if (line.length <= chars) return line
  const space = line.lastIndexOf(' ', chars - 1)
  return `${line.slice(0, space > chars * 0.7 ? space : wholeCharacter(line, chars - 1))}…`
}

/** About how many characters of `text` make `tokens`. */
export function charsFor(text: string, tokens: number): number {
  const sample = text.slice(0, tokens * 6)
  return Math.floor((sample.length * tokens) / Math.max(1, estimateTokens(sample)))
}

/** Where a paragraph, a line or a sentence starts, best first. */
const BREAKS = [/\n\s*\n/g, /\n/g, /[.!?]\s|[。！？]/g]

/**
 * `text`, or when it is well over `maxTokens`, its start and its end with a note of what is left out. Both are cut at
 * the best break that is near, and the last paragraph, which is the conclusion, stays whole if it fits.
 */
export function shorten(text: string, maxTokens: number): string {
  if (text.length <= maxTokens) return text
  const tokens = estimateTokens(text)
  if (tokens <= maxTokens * 1.2 + 20) return text
  const chars = Math.floor((text.length * maxTokens) / tokens)
  const breaks = BREAKS.map((pattern) => Array.from(text.trimEnd().matchAll(pattern), (at) => at.index + at[0].length))
  const lastParagraph = text.length - (breaks[0]!.at(-1) ?? 0)
  const tailChars = lastParagraph <= chars ? Math.max(lastParagraph, chars >> 1) : chars >> 1
  const headChars = Math.max(chars - tailChars, chars >> 2)
  const tailFrom = text.length - tailChars
  const starts = breaks.map((all) => all.find((at) => at >= tailFrom))
  const ends = breaks.map((all) => all.findLast((at) => at <= headChars))
  const start = starts.find((at) => at && text.length - at >= Math.min(lastParagraph, tailChars >> 1)) ?? tailFrom
  const end = ends.find((at) => at && at >= headChars >> 1) ?? headChars
  const [head, tail] = [text.slice(0, wholeCharacter(text, end)), text.slice(wholeCharacter(text, start))]
  return `${head.trimEnd()} [… ${tokens - estimateTokens(head + tail)} tokens omitted …] ${tail}`
}

const TAG = /<\s{0,8}\/?\s{0,8}([\w-]{1,64})/y

/** `word`, which is in small letters, with a number added if need be, such that no text holds it as a tag. */
export function freeTag(word: string, texts: readonly string[]): string {
  const taken = new Set<number>()
  for (const text of texts) {
    for (let at = text.indexOf('<'); at >= 0; at = text.indexOf('<', at + 1)) {
      TAG.lastIndex = at
      const name = TAG.exec(text)?.[1]?.toLowerCase()
      if (name?.startsWith(word)) taken.add(Number(/^-(\d+)/.exec(name.slice(word.length))?.[1] ?? 0)).add(0)
    }
  }
  let suffix = 0
  while (taken.has(suffix)) suffix++
  return suffix === 0 ? word : `${word}-${suffix}`
}
