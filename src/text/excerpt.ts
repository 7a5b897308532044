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

/** `text`, or when it is well over `maxTokens`, its start and its end with a note of what is left out. */
export function shorten(text: string, maxTokens: number): string {
  if (text.length <= maxTokens) return text
  const tokens = estimateTokens(text)
  if (tokens <= maxTokens + 20) return text
  const chars = (text.length * maxTokens) / tokens
  const head = text.slice(0, wholeCharacter(text, Math.floor(chars * 0.7)))
  const tail = text.slice(wholeCharacter(text, Math.ceil(text.length - chars * 0.3)))
  return `${head} [… ${tokens - maxTokens} tokens omitted …] ${tail}`
}

/** `word`, with a number added if need be, such that no text holds it as a tag. */
export function freeTag(word: string, texts: readonly string[]): string {
  const pattern = new RegExp(String.raw`<\s{0,8}/?\s{0,8}${word}(?:-(\d+))?`, 'gi')
  const taken = new Set<number>()
  for (const text of texts) for (const match of text.matchAll(pattern)) taken.add(Number(match[1] ?? 0)).add(0)
  let suffix = 0
  while (taken.has(suffix)) suffix++
  return suffix === 0 ? word : `${word}-${suffix}`
}
