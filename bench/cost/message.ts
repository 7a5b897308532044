/** The unit of a replayed request. Messages are compared by identity: the same object is the same bytes. */
import { countTokens } from '../tokenizer.ts'
import type { Call, StepRecord } from './transcripts.ts'

/** What the provider's framing adds to each tool call and to each result. */
export const TOOL_FRAMING_TOKENS = 30

interface Content {
  /** Numbered from 1. */
  readonly turn: number
  /** Everything that the model can read in the message, with call arguments decoded. */
  readonly text: string
  /** What the message is billed as. */
  readonly tokens: number
}

/** A recorded message, or a `note`: text that a policy sends in place of others or beside them. */
export type Message = Content &
  (
    | { readonly kind: 'user' | 'context' | 'note' }
    | { readonly kind: 'reply'; readonly step: StepRecord }
    | { readonly kind: 'result'; readonly step: StepRecord; readonly call: Call }
  )

/** A policy's own message, billed at its real size unless `tokens` is given. */
export function note(turn: number, text: string, tokens = countTokens(text)): Message {
  return { kind: 'note', turn, text, tokens }
}

/** The billed size of `messages`. */
export function sumTokens(messages: readonly Message[]): number {
  return messages.reduce((sum, message) => sum + message.tokens, 0)
}
