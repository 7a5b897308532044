/**
 * Finds rare names (symbols, ids, file names) and picks those worth a place in a digest's index.
 *
 * A model that still sees a name can use it or search for it; one that does not will guess.
 */
import { estimateTokens } from './tokens.ts'

/** Over 1 because a long name both costs more and is used again less often. */
const COST_EXPONENT = 1.5

const MIN_CHARS = 6
/** Longer words are encoded data, not names. */
const MAX_CHARS = 64

/** The file name that ends a path, or any word. */
const CANDIDATE = /(?<=[/\\])[\w-][\w.-]{0,58}\.[a-z]{1,4}(?![\w/-]|\.\w)|\w+/g
const RARE = /[_.\d]|[a-z][A-Z]/
const LETTER = /[a-z]/i

/** Each name in `text`, in order and with repeats: words with `_`, a digit or camelCase, and the file names of paths. */
export function findNames(text: string): string[] {
  return text.match(CANDIDATE)?.filter(isName) ?? []
}

/**
 * The names in `texts` that are not `inView`, frequent and cheap ones first, as many as fit in `budgetTokens` when
 * joined by spaces. Ties keep the order of first appearance.
 *
 * Pass call arguments decoded: in raw JSON, the `n` of `\n` sticks to the next word.
 */
export function indexNames(
  texts: Iterable<string>,
  inView: Pick<ReadonlySet<string>, 'has'>,
  budgetTokens: number,
): string[] {
  const counts = new Map<string, number>()
  for (const text of texts) {
    for (const name of findNames(text)) if (!inView.has(name)) counts.set(name, (counts.get(name) ?? 0) + 1)
  }
  const ranked = Array.from(counts, ([name, count]) => {
    const tokens = estimateTokens(` ${name}`)
    return { name, tokens, score: Math.sqrt(count) / tokens ** COST_EXPONENT }
  }).sort((a, b) => b.score - a.score)

  const index: string[] = []
  let left = budgetTokens
  for (const { name, tokens } of ranked) {
    if (tokens > left) continue
    left -= tokens
    index.push(name)
  }
  return index
}

function isName(word: string): boolean {
  return word.length >= MIN_CHARS && word.length <= MAX_CHARS && RARE.test(word) && LETTER.test(word)
}
