/**
 * Finds rare names (symbols, ids, file names) and picks those worth a place in a digest's index.
 *
 * A model that still sees a name can use it or search for it; one that does not will guess.
 */
import { classOf } from './pattern.ts'
import { estimateTokens } from './tokens.ts'

/** Over 1 because a long name both costs more and is used again less often. */
const COST_EXPONENT = 1.5

const MIN_CHARS = 6
/** Longer words are encoded data, not names. */
const MAX_CHARS = 64

/**
 * The file name that ends a path, with the slash before it; or a word from its first `_`, digit or hump of camelCase on.
 * It starts with one class of rare characters, so that the engine passes quickly over all ordinary words.
 */
const CANDIDATE = /[/\\A-Z\d_](?:(?<=[/\\])[\w-][\w.-]{0,58}\.[a-z]{1,4}(?![\w/-]|\.\w)|(?<=[a-z][A-Z]|[\d_])\w*)/g
const [SMALL, IN_WORD, IN_FILE] = [classOf(/[a-z]/), classOf(/\w/), classOf(/[\w.-]/)]
const LETTER = /[a-z]/i

/** Colour codes, raw or escaped, and the escapes of white space. Their letters would stick to the next word. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with one
const ESCAPES = /(?:\x1b|\\(?:u001b|x1b|033|e))?\[[\d;]{1,30}m|\\[nrt]/gi
/** Digits strewn among letters, or a long number: a hash or a request id, not a word that someone chose. */
const RANDOM = /\d[a-z]+\d|\d{5}|^[\da-f]+$/i
/** A few ids are worth a place, such as commits. Hundreds are a log's noise. */
const MAX_IDS = 6
/** A sentence joined by underscores is a message to the reader, not a name. */
const SENTENCE = /(?:_[a-z]+){5}/i

/** Each name in `text`, in order and with repeats: words with `_`, a digit or camelCase, and the file names of paths. */
export function findNames(text: string): string[] {
  const plain = text.replace(ESCAPES, ' ')
  const names: string[] = []
  // Most matches are too short to be names, so none is made into a string before its length is known.
  while (CANDIDATE.test(plain)) {
    const end = CANDIDATE.lastIndex
    const small = startOfRun(plain, SMALL, end)
    // Only a file's name can end in a dot and small letters.
    const start = startOfRun(plain, plain[small - 1] === '.' ? IN_FILE : IN_WORD, small)
    if (end - start < MIN_CHARS || end - start > MAX_CHARS) continue
    const name = plain.slice(start, end)
    if (small < end || LETTER.test(name)) names.push(name)
  }
  return names
}

/**
 * The names in `texts` that are not `inView`, frequent and cheap ones first, as many as fit in `budgetTokens` when
 * joined by spaces, each with the text that first has it. Ties keep the order of first appearance.
 */
export function indexNames(
  texts: Iterable<string>,
  inView: Pick<ReadonlySet<string>, 'has'>,
  budgetTokens: number,
): { name: string; text: string }[] {
  const found = new Map<string, { name: string; text: string; count: number }>()
  for (const text of texts) {
    for (const name of findNames(text)) {
      if (inView.has(name)) continue
      const known = found.get(name)
      if (known) known.count++
      else found.set(name, { name, text, count: 1 })
    }
  }
  const ranked = Array.from(found.values(), ({ name, text, count }) => {
    const tokens = estimateTokens(` ${name}`)
    return { name, text, tokens, score: Math.sqrt(count) / tokens ** COST_EXPONENT }
  }).sort((a, b) => b.score - a.score)

  let [left, ids] = [budgetTokens, 0]
  return ranked.filter(({ name, tokens }) => {
    if (tokens > left || SENTENCE.test(name) || (RANDOM.test(name) && ++ids > MAX_IDS)) return false
    left -= tokens
    return true
  })
}

/** Where the run of characters of a class starts that ends at `end`. */
function startOfRun(text: string, members: Uint8Array, end: number): number {
  let start = end
  for (; start > 0; start--) {
    const code = text.charCodeAt(start - 1)
    if (code >= 128 || members[code] === 0) break
  }
  return start
}
