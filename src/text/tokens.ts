/**
 * Estimates DeepSeek token counts in one pass, without a vocabulary.
 *
 * Tokens mostly begin where the kind of character changes, so a character is weighed by its kind and the kind before
 * it. Weights are hundredths of a token: a least-squares fit of the relative error against the DeepSeek V3 tokenizer,
 * on English, code, JSON, tool output and Chinese. `bench/tokens.ts` measures the result.
 */

const LOWER = 0
const UPPER = 1
const DIGIT = 2
const SPACE = 3
const NEWLINE = 4
const SYMBOL = 5
const BACKSLASH = 6
const CJK = 7
const SIGN = 8
const JOINER = 9
const ALPHABET = 10
const TAB = 11
const KINDS = 12

/** A character's weight: the row is the kind before it, the column its own kind, in the same order. */
// biome-ignore format: a matrix
const PAIR_WEIGHT = Uint8Array.of(
   10,  58,   0,  55, 107,  67,  60,  68,  81,  94, 107, 162, // lower
   18,  45,   0,  35,  86,  48,  69,  72,  76,  69,  75,  75, // upper
  124, 138,   0,  38, 114,  89,  78,  70,  42, 110,  71,  23, // digit
   22,   0,   0,  69,  25,  29,   0, 122,  79,  61, 152, 105, // space
   79,  70,   0,  82,  14,  70,  70,   0,  86, 138,  89,  73, // newline
  101, 125,   0,  75,   0,  14, 106,  79, 133,  30,  89,  62, // symbol
   54,  70,   0,  70,  68,  36,  47,  70,  70,  87,  70,  70, // backslash
   77,  70,   0,  66,  56,  81,  70,  53,  75,  46,  70,  70, // cjk
  116,  98,   0,  91,  59, 111,  72, 113,  62,  72,  69,  70, // sign
   65, 120,   0,  17,  15,  37,  70,  72,  72,  25,  85,  76, // joiner
  124,  70,   0, 141,  68, 105,  70,  70,  69,  65,   0,  70, // alphabet
   60,  98,   0,  15,  80, 137,  70,  70,  70,  79,  70,  48, // tab
)

/** By kind: how many characters of a run take their pair weight, and what each one after those weighs. */
const RUN_HEAD = Uint8Array.of(4, 3, 0, 2, 2, 3, 2, 1, 2, 3, 1, 2)
const RUN_TAIL_WEIGHT = Uint8Array.of(4, 7, 0, 2, 32, 2, 29, 53, 15, 8, 30, 2)

/** The tokenizer splits every number into groups of this many digits, one token each. */
const DIGITS_PER_TOKEN = 3
const TOKEN = 100

const ASCII_KIND = Uint8Array.from({ length: 0x80 }, (_, code) => asciiKind(String.fromCharCode(code)))

function asciiKind(char: string): number {
  if (char >= 'a' && char <= 'z') return LOWER
  if (char >= 'A' && char <= 'Z') return UPPER
  if (char >= '0' && char <= '9') return DIGIT
  if (char === ' ') return SPACE
  if (char === '\t') return TAB
  if (char === '\\') return BACKSLASH
  if ('\r\n'.includes(char)) return NEWLINE
  return './_-'.includes(char) ? JOINER : SYMBOL
}

function kindOf(code: number): number {
  if (code < 0x80) return ASCII_KIND[code]!
  if (code < 0x2000) return ALPHABET
  return code >= 0x3040 && code <= 0xd7a3 ? CJK : SIGN
}

/** Past this place in a run, every character weighs the same. */
const LAST_POSITION = Math.max(...RUN_HEAD)

/** The row of `STEPS` after a character of `kind` at `position` in its run. */
function stateOf(kind: number, position: number): number {
  return (position * KINDS + kind) * KINDS
}

/** The weights as a state machine. By state and next kind: the next state, above a byte of weight. */
const STEPS = Uint32Array.from({ length: stateOf(0, LAST_POSITION + 1) }, (_, index) => {
  const kind = index % KINDS
  const previous = Math.floor(index / KINDS) % KINDS
  const position = kind === previous ? Math.floor(index / KINDS ** 2) + 1 : 0
  const place = kind === DIGIT ? position % DIGITS_PER_TOKEN : Math.min(position, LAST_POSITION)
  const weight = place < RUN_HEAD[kind]! ? PAIR_WEIGHT[previous * KINDS + kind]! : RUN_TAIL_WEIGHT[kind]!
  return (stateOf(kind, place) << 8) | (kind === DIGIT && place === 0 ? TOKEN : weight)
})

/**
 * About how many tokens DeepSeek makes of `text`: within 10% for 9 texts in 10 of 50 tokens or more, in English, code,
 * JSON, tool output or Chinese. Other languages are rougher, and so is a text that repeats one string throughout, such
 * as a path on every line. Only the empty text counts 0.
 */
export function estimateTokens(text: string): number {
  let weight = 0
  let state = stateOf(NEWLINE, 0)
  for (let i = 0; i < text.length; i++) {
    const step = STEPS[state + kindOf(text.charCodeAt(i))]!
    weight += step & 0xff
    state = step >> 8
  }
  return text === '' ? 0 : Math.max(1, Math.round(weight / TOKEN))
}
