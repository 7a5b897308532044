/** About how large a work log will be, for a check that must not take the time to write one. */
import { ANSWER_TOKENS } from '../../outline/answers.ts'
import type { Content } from '../../outline/message.ts'
import type { Node } from '../../outline/types.ts'
import { INDEX_SHARE } from './digest.ts'
import { THOUGHT_SHARE, TOKENS } from './work-log.ts'

const CHARS_PER_TOKEN = 4
/** A command's line beside the command itself, and the mention of any other call. */
const CALL_TOKENS = { command: 45, other: 8 }

/** The share of a work log that tells of `members`. */
export function guessDigestTokens(members: readonly Node[]): number {
  let total = 0
  for (const { kind, message, tokens } of members) {
    total += tokens * INDEX_SHARE
    if (kind === 'report' || kind === 'trigger') total += Math.min(tokens, TOKENS.report)
    const answers = message.content.at(-1)?.type === 'text'
    if (kind === 'reply') for (const piece of message.content) total += guessPiece(piece, answers)
  }
  return total
}

function guessPiece(piece: Content, answers: boolean): number {
  if (piece.type === 'text') return Math.min(piece.text.length / CHARS_PER_TOKEN, answers ? ANSWER_TOKENS : TOKENS.said)
  if (piece.type === 'reasoning') return Math.min((piece.text.length / CHARS_PER_TOKEN) * THOUGHT_SHARE, TOKENS.thought)
  if (piece.type !== 'tool-call' || !piece.arguments.slice(0, 200).includes('"command"')) return CALL_TOKENS.other
  return CALL_TOKENS.command + Math.min(piece.arguments.length / CHARS_PER_TOKEN, TOKENS.command)
}
