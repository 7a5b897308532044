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
    7,  46,   0,  44,  98,  65,  55,  69,  71,  77, 106, 126, // lower
   35,  40,   0,  55,  88,  63,  77,  74,  70,  63,  75,  75, // upper
  119, 118,   0,  28, 105, 110,  79,  70,  51, 121,  71,  62, // digit
   38,   0,   0,  85,  35,  35,   3, 107,  82,  57, 152, 135, // space
  117,  57,   0,  54,   0,  58,  70,   1,  85, 119,  89,  68, // newline
  103, 102,   0,  75,   0,  13, 104,  68, 132,  25,  90,  52, // symbol
   59,  70,   0,  70,  68,  40,  45,  70,  70,  83,  70,  70, // backslash
   77,  70,   0,  61,  59,  80,  70,  54,  91,  48,  70,  70, // cjk
  119,  88,   0,  94,  55, 103,  72,  99,  57,  69,  69,  74, // sign
   93, 110,   0,  27,  46,  57,  69,  67,  72,  15,  85,  66, // joiner
  125,  70,   0, 141,  68, 104,  70,  70,  69,  65,   0,  70, // alphabet
   56,  98,   0,  73,  68, 140,  70,  70,  70,  70,  70,  59, // tab
)

/** By kind: how many characters of a run take their pair weight, and what each one after those weighs. */
const RUN_HEAD = Uint8Array.of(4, 3, 0, 2, 2, 3, 2, 1, 2, 3, 1, 2)
const RUN_TAIL_WEIGHT = Uint8Array.of(5, 5, 0, 2, 31, 4, 29, 54, 9, 6, 30, 2)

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

/**
 * About how many tokens DeepSeek makes of `text`: within 10% for 9 texts in 10 of 50 tokens or more, in English, code,
 * JSON, tool output or Chinese. Other languages are rougher. Only the empty text counts 0.
 */
export function estimateTokens(text: string): number {
  let weight = 0
  let previous = NEWLINE
  let position = 0
  for (let i = 0; i < text.length; i++) {
    const kind = kindOf(text.charCodeAt(i))
    position = kind === previous ? position + 1 : 0
    if (kind === DIGIT) weight += position % DIGITS_PER_TOKEN === 0 ? TOKEN : 0
    else weight += position < RUN_HEAD[kind]! ? PAIR_WEIGHT[previous * KINDS + kind]! : RUN_TAIL_WEIGHT[kind]!
    previous = kind
  }
  return text === '' ? 0 : Math.max(1, Math.round(weight / TOKEN))
}
