/** How much a digest repeats, and so about how large one will be, for a check that must not take the time to write it. */
import { ANSWER_TOKENS } from './answers.ts'
import type { Content } from './message.ts'
import type { Node } from './types.ts'

/** How many tokens of each thing a work log repeats. */
export const TOKENS = {
  said: 250,
  thought: 100,
  command: 50,
  target: 25,
  pattern: 12,
  error: 30,
  report: 400,
  prompt: 40,
}

/** The share of a step's reasoning that its conclusions may take. */
export const THOUGHT_SHARE = 0.2
/** The share of a stretch's size that its index of names may take. */
export const INDEX_SHARE = 0.045

/** About what a turn's line costs. */
export const LINE_TOKENS = 60
const CHARS_PER_TOKEN = 4
/** A command's line beside the command itself, and the mention of any other call. */
const CALL_TOKENS = { command: 45, other: 8 }

/** About what folding `node` frees. */
export function gainOf(node: Node): number {
  return node.tokens - guessDigestTokens([node])
}

/** The share of a work log that tells of `nodes`. */
export function guessDigestTokens(nodes: readonly Node[]): number {
  let total = 0
  for (const { kind, message, tokens, part } of nodes) {
    total += part ? guessDigestTokens(part.members) : tokens * INDEX_SHARE
    if (kind === 'report' || kind === 'trigger') total += Math.min(tokens, TOKENS.report)
    if (kind !== 'reply') continue
    const { content } = message
    const answers = content[content.length - 1]?.type === 'text'
    for (let at = 0; at < content.length; at++) total += guessPiece(content[at]!, answers)
  }
  return total
}

function guessPiece(piece: Content, answers: boolean): number {
  if (piece.type === 'text') return Math.min(piece.text.length / CHARS_PER_TOKEN, answers ? ANSWER_TOKENS : TOKENS.said)
  if (piece.type === 'reasoning') return Math.min((piece.text.length / CHARS_PER_TOKEN) * THOUGHT_SHARE, TOKENS.thought)
  if (piece.type !== 'tool-call' || !piece.arguments.slice(0, 200).includes('"command"')) return CALL_TOKENS.other
  return CALL_TOKENS.command + Math.min(piece.arguments.length / CHARS_PER_TOKEN, TOKENS.command)
}
