/**
 * The digest: the short, model-free stand-in for a folded part. It holds no tool output, which must not gain the
 * user's authority, and no shortened call, which models imitate.
 */
import { describeAttachment, textOf } from '../outline/message.ts'
import { tokensOf } from '../outline/surface.ts'
import type { BlockRef, Node, TurnNumber } from '../outline/types.ts'
import { freeTag, shorten } from '../text/excerpt.ts'
import { findNames, indexNames } from '../text/names.ts'
import { estimateTokens } from '../text/tokens.ts'
import { filesOf, listFiles } from './files.ts'
import { nameTexts } from './in-view.ts'

/** The share of a part's size that its index of names may take. */
const INDEX_SHARE = 0.055
const MAX_INDEX_TOKENS = 8000
/** The tags, with a title of usual length. */
const FRAME_TOKENS = 30

/** Sizes past which a digest shortens a prompt and a final answer. */
export interface DigestLimits {
  promptTokens: number
  answerTokens: number
}

/** The limits of a cut made by hand or by the model. */
export const ROOMY: DigestLimits = { promptTokens: 800, answerTokens: 800 }

/** A digest without its tags and its index. */
export interface Draft {
  members: readonly Node[]
  lines: string[]
  indexTokens: number
  /** What folding frees when the index fills its budget. */
  gainTokens: number
}

/** What a digest's tag says. */
export interface Heading {
  block: BlockRef
  turn: TurnNumber
  gist?: string | undefined
}

/** Drafts the digest of `members`. */
export function draftDigest(members: readonly Node[], limits: DigestLimits): Draft {
  const lines: string[] = []
  for (const { kind, message } of members) {
    if (kind === 'prompt' || kind === 'trigger') {
      const words = message.content.map((piece) => ('text' in piece ? piece.text : describeAttachment(piece)))
      const speaker = kind === 'prompt' ? 'User' : 'Automatic prompt'
      lines.push(`${speaker}: ${shorten(words.join('\n'), limits.promptTokens)}`)
    } else if (kind === 'reply' && !message.content.some(({ type }) => type === 'tool-call')) {
      const answer = textOf(message)
      if (answer) lines.push(`Answer: ${shorten(answer, limits.answerTokens)}`)
    }
  }
  const { changed, read } = filesOf(members)
  if (changed.length > 0) lines.push(`Changed: ${listFiles(changed)}`)
  if (read.length > 0) lines.push(`Read: ${listFiles(read)}`)

  const tokens = tokensOf(members)
  const indexTokens = Math.min(MAX_INDEX_TOKENS, Math.floor(tokens * INDEX_SHARE))
  const gainTokens = tokens - FRAME_TOKENS - estimateTokens(lines.join('\n')) - indexTokens
  return { members, lines, indexTokens, gainTokens }
}

/** Finishes drafts that are folded together, given in conversation order. Each name is indexed once, in the newest. */
export function writeDigests(drafts: readonly (Draft & Heading)[], inView: Pick<ReadonlySet<string>, 'has'>): string[] {
  const written = new Set(drafts.flatMap(({ lines }) => lines.flatMap(findNames)))
  const seen = { has: (name: string): boolean => written.has(name) || inView.has(name) }
  return drafts
    .toReversed()
    .map(({ members, lines, indexTokens, block, turn, gist }) => {
      const texts = members.flatMap(({ message }) => nameTexts(message))
      const names = indexNames(texts, seen, indexTokens)
      for (const name of names) written.add(name)
      const body = [
        ...(gist ? [`Gist: ${gist}`] : []),
        ...lines,
        ...(names.length > 0 ? [`Names: ${names.join(' ')}`] : []),
      ]
      const tag = freeTag('offloaded', [block.title, ...body])
      return [
        `<${tag} block=${block.id} turn=${turn} title=${JSON.stringify(block.title)}>`,
        ...body,
        `</${tag}>`,
      ].join('\n')
    })
    .reverse()
}
