/** Which of the model's answers are talk, which stays, and which are large enough to fold like work. */
import { estimateTokens } from '../text/tokens.ts'
import { callsTools, textOf } from './message.ts'
import type { Node } from './types.ts'

/** A digest shortens a final answer past this size. */
export const ANSWER_TOKENS = 1200
/** An answer of this size stays as its own message, whatever it holds. */
const SHORT_TOKENS = 500
/** A longer one stays unless its reasoning, or what is shortened of it, comes to this much. */
const GAIN_TOKENS = 300

/** Whether a node is an answer that a work log would only repeat. */
export function isPlainAnswer({ kind, message, tokens }: Node): boolean {
  if (kind !== 'reply' || callsTools(message)) return false
  return tokens <= SHORT_TOKENS || tokens - Math.min(estimateTokens(textOf(message)), ANSWER_TOKENS) < GAIN_TOKENS
}
