/** Compares `estimateTokens` with the real tokenizer. */
import { estimateTokens } from '../src/text/tokens.ts'
import { countTokens } from './tokenizer.ts'

/** Shorter texts are left out: in them, two or three tokens are already 10%. */
export const MIN_TOKENS = 50

/** How the estimate did on a set of texts. All but `texts` are fractions. */
export interface Accuracy {
  texts: number
  withinTenPercent: number
  medianError: number
  /** The signed error of the sum over all texts. */
  bias: number
}

/** The estimate's accuracy on those of `texts` that have at least `MIN_TOKENS` tokens. */
export function measureAccuracy(texts: readonly string[]): Accuracy {
  const pairs = texts
    .map((text) => ({ real: countTokens(text), estimate: estimateTokens(text) }))
    .filter(({ real }) => real >= MIN_TOKENS)
  const errors = pairs.map(({ real, estimate }) => Math.abs(estimate - real) / real).sort((a, b) => a - b)
  const total = (key: 'real' | 'estimate') => pairs.reduce((sum, pair) => sum + pair[key], 0)
  return {
    texts: pairs.length,
    withinTenPercent: errors.filter((error) => error <= 0.1).length / errors.length,
    medianError: errors[errors.length >> 1] ?? Number.NaN,
    bias: total('estimate') / total('real') - 1,
  }
}
