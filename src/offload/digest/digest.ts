/** The digest: the model-free stand-in for a stretch of folded parts, at each depth. */
import { type Call, callsOf, commandOf } from '../../outline/calls.ts'
import { guessDigestTokens, INDEX_SHARE, LINE_TOKENS } from '../../outline/digest-size.ts'
import { exchangesIn, wordEnding } from '../../outline/exchanges.ts'
import { callsTools, describeAttachment, textOf } from '../../outline/message.ts'
import { stepsIn, tokensOf, turnsOf } from '../../outline/surface.ts'
import type { Depth, Node, Remark, Turn, TurnNumber } from '../../outline/types.ts'
import { isMixed } from '../../outline/units.ts'
import { formatRange } from '../../range/format.ts'
import { freeTag } from '../../text/excerpt.ts'
import { findNames } from '../../text/names.ts'
import { estimateTokens } from '../../text/tokens.ts'
import { failureOf } from './commands.ts'
import { filesOf, listFiles } from './files.ts'
import { nameIndex } from './name-index.ts'
import { marked, quote, quoteStart } from './quote.ts'
import { sayingsOf, workLog } from './work-log.ts'

const MAX_INDEX_TOKENS = 4000
/** The two tags. */
const FRAME_TOKENS = 25
/** What is written comes to this share of the guess, which takes every line and the index to fill its budget. */
const WRITTEN_SHARE = 0.8
const LINE = { files: 8, answerTokens: 30 }

/** What a digest is written from. */
export interface Material {
  depth: Depth
  /** The messages of each part, in order. */
  parts: readonly (readonly Node[])[]
  block: string
  /** The block's title, if someone chose it and this is the block's first digest. */
  title?: string | undefined
  remarks: readonly Remark[]
  /** The turn that the last part is in. */
  turn: Pick<Turn, 'lastReply' | 'ending'>
  /** In a clip, a turn's number there. */
  numberOf?: ((turn: TurnNumber) => TurnNumber) | undefined
}

/** A digest that lacks only its index, which depends on what else the model sees. */
export interface Draft {
  /** Its size once the index has filled its budget. */
  tokens: number
  /** The names in its lines. A digest that is already finished has no need to give them. */
  names?(): string[]
  /** The digest. Only one with an index asks for the names in view, and adds its own to them. */
  finish(inView: () => Set<string>): string
}

/** Drafts a digest. */
export function draftDigest(material: Material): Draft {
  const { depth, parts, remarks } = material
  const members = parts.flat()
  const calls = depth === 'dropped' ? [] : callsOf(members)
  const shown = remarks.filter(({ kind }) => kind === 'note' || depth !== 'dropped')
  const words = depth === 'dropped' ? [] : parts.filter(isMixed).flatMap(wordsOf)
  const work = members.filter((node) => node.kind !== 'prompt' || words.length === 0)
  const lines = [
    ...(depth === 'dropped' ? ['The user dropped this from the conversation. Do not build on it.'] : []),
    ...shown.map(({ kind, text }) => (kind === 'note' ? `The user's note: ${marked(text)}` : `Gist: ${quote(text)}`)),
    ...words,
    ...(depth === 'log' ? workLog(work, calls) : depth === 'line' ? [oneLineOf(work, calls)] : []),
    ...(depth === 'dropped' ? [] : endingOf(material.turn, members)),
  ]
  const body = lines.join('\n')
  const indexTokens = depth === 'log' ? Math.min(MAX_INDEX_TOKENS, Math.floor(tokensOf(members) * INDEX_SHARE)) : 0
  return {
    tokens: FRAME_TOKENS + estimateTokens(body) + indexTokens,
    // In the brace form, a file's name follows no slash.
    names: () => findNames(body.replace(/[{,]/g, ' /').replaceAll('}', ' ')),
    finish(inView) {
      const names = indexTokens > 0 ? nameIndex(members, calls, inView(), indexTokens) : []
      for (const name of names) inView().add(name)
      return framed(material, members, [...lines, ...(names.length > 0 ? [`Names: ${marked(names.join(' '))}`] : [])])
    },
  }
}

/** A stand-in for a digest, which has its likely size and none of its words. */
export function sketchDigest({ depth, parts }: Material): Draft {
  const guess = depth === 'log' ? parts.reduce((total, members) => total + guessDigestTokens(members), 0) : 0
  return { tokens: depth === 'log' ? Math.round(FRAME_TOKENS + guess * WRITTEN_SHARE) : LINE_TOKENS, finish: () => '…' }
}

function framed({ depth, block, title, numberOf }: Material, members: readonly Node[], lines: string[]): string {
  const turns = turnsOf(members).map((turn) => numberOf?.(turn) ?? turn)
  const steps = stepsIn(members)
  const labels = [
    `block=${block}`,
    `turn=${formatRange(turns)}`,
    ...(turns.length === 1 && steps.length > 0 ? [`steps=${formatRange(steps)}`] : []),
    ...(title ? [`title=${quote(title)}`] : []),
  ]
  const tag = freeTag('offloaded', [...labels, ...lines])
  return [`<${tag} ${labels.join(' ')}>`, ...lines, `</${tag}>`].join(depth === 'log' || lines.length > 1 ? '\n' : '')
}

/** What the person said inside a part that cannot be split, in full, in a fence that it cannot close. */
function wordsOf(members: readonly Node[]): string[] {
  const prompts = members
    .filter(({ kind }) => kind === 'prompt')
    .map(({ message, paths }) =>
      message.content.map((piece) => ('text' in piece ? piece.text : describeAttachment(piece, paths))).join('\n'),
    )
  const texts = [...prompts, ...exchangesIn(callsOf(members)).map(({ asked, answer }) => `${asked}\n${answer}`)]
  const tag = freeTag('user-words', texts)
  return texts.map((text) => `<${tag}>\n${text}\n</${tag}>`)
}

function oneLineOf(members: readonly Node[], calls: readonly Call[]): string {
  const commands = calls.filter((call) => commandOf(call) !== undefined)
  const failed = commands.filter(failureOf).length
  const { changed, deleted, read } = filesOf(calls)
  const last = members.findLast(({ kind, message }) => kind === 'reply' && textOf(message).trim() !== '')?.message
  const sentences = [
    ...members.filter(({ kind }) => kind === 'prompt').flatMap(sayingsOf),
    commands.length > 0 && `Commands: ${commands.length}${failed > 0 ? `, of which ${failed} failed` : ''}.`,
    read.length > 0 && `Files read: ${read.length}.`,
    changed.length > 0 && `Changed ${listFiles(changed, LINE.files)}.`,
    deleted.length > 0 && `Deleted ${listFiles(deleted, LINE.files)}.`,
    last && `${callsTools(last) ? 'Last said' : 'Answered'} ${quoteStart(textOf(last), LINE.answerTokens)}`,
  ]
  return sentences.filter(Boolean).join(' ')
}

function endingOf({ ending, lastReply }: Material['turn'], members: readonly Node[]): string[] {
  if (!ending || !members.some(({ message }) => message.id === lastReply?.message.id)) return []
  const detail = ending.detail ? `: ${quoteStart(ending.detail, LINE.answerTokens)}` : ''
  return [`${wordEnding(ending)}${detail}.`]
}
