/** Turns what a reader names into recorded messages, and those into entries. */
import { Refusal } from '../errors.ts'
import { resolveChoice } from '../offload/select.ts'
import { type BlockName, findBlock, requireBlock } from '../outline/blocks.ts'
import { callsOf } from '../outline/calls.ts'
import { callsTools, messageTokens } from '../outline/message.ts'
import type { Outline } from '../outline/outline.ts'
import { originalsOf } from '../outline/surface.ts'
import type { Node, Seq, TurnNumber } from '../outline/types.ts'
import { callView } from './calls.ts'
import { entriesIn, shareOf } from './pages.ts'
import { boundsAround } from './passage.ts'
import { isStandingInView, type Recorded, recordedIn } from './recorded.ts'
import type { Entry, Place } from './types.ts'

/** How much is shown around a place. */
const AROUND_CHARS = 3000

/**
 * What to read: a block or one message; the messages from one seq to another; or a turn, the running one too, or the
 * steps of it that a range names.
 */
export type Source =
  { tombSeq: BlockName } | { startSeq: Seq; endSeq: Seq } | { turn: TurnNumber; steps?: string | undefined }

/** A short view of some messages. `talk`: the person's words and the final answers. `calls`: one line for each call. */
export type Only = 'talk' | 'calls'

/** The recorded messages that `source` names. */
export function messagesOf(outline: Outline, source: Source): Recorded[] {
  const { surface } = outline
  if ('tombSeq' in source) {
    const name = source.tombSeq
    const message = findBlock(outline, name) ? undefined : surface.at(Number(name || Number.NaN))
    const named = new Set(originalsOf(message ? [message] : requireBlock(outline, name).parts.map(({ node }) => node)))
    const messages = recordedIn(surface.nodes).filter(({ node }) => named.has(node))
    if (messages.length === 0) throw new Refusal('block-not-found', { block: String(name) })
    return messages
  }
  if ('turn' in source) {
    const { turn, steps } = source
    const { turns, takes } = resolveChoice(outline, { range: `${turn}`, steps }, outline.turns.length)
    return recordedIn(surface.nodes).filter(
      (each) => each.node.turn === turns[0] && takes(each.node) && !isStandingInView(each),
    )
  }
  // A replacement has a late seq, and stands where its originals do.
  const last = surface.at(source.endSeq)
  const start = surface.at(source.startSeq)?.place ?? source.startSeq
  const end = (last && originalsOf([last]).at(-1)?.seq) ?? source.endSeq
  if (start > end) throw new Refusal('bad-input', { detail: 'startSeq > endSeq' })
  const messages = recordedIn(surface.nodes).filter(({ node: { seq } }) => seq >= start && seq <= end)
  if (messages.length === 0) throw new Refusal('seq-not-found', { seq: source.startSeq })
  return messages
}

/** The entries of `messages`, or of one view of them. */
export function entriesFor(messages: readonly Recorded[], only?: Only): Entry[] {
  const nodes = messages.map(({ node }) => node)
  if (only === 'calls') return callLists(nodes)
  if (!only) return entriesIn(nodes)
  const answered = new Set<string | undefined>(nodes.flatMap(({ facts }) => facts?.answered ?? []))
  const said = nodes.filter(({ kind, message }) =>
    kind === 'reply' ? !callsTools(message) : kind === 'prompt' || kind === 'trigger',
  )
  const seqs = new Set(said.map(({ seq }) => seq))
  return entriesIn(nodes).filter(
    ({ seq, kind, callId }) => (seqs.has(seq) && kind !== 'reasoning') || answered.has(callId),
  )
}

/** The text around `place`, within its piece, and that piece's length. */
export function entryAround(outline: Outline, { seq, piece, offset }: Place): { entry: Entry; length: number } {
  const all = recordedIn(outline.surface.nodes).map(({ node }) => node)
  const { turn, step } = all.find((node) => node.seq === seq) ?? {}
  // A result takes its tool's name from the reply of its step.
  const entries = entriesIn(all.filter((node) => node.turn === turn && node.step === step))
  const whole = entries.find((entry) => entry.seq === seq && entry.piece === piece)
  if (!whole) throw new Refusal('seq-not-found', { seq })
  const { text, kind } = whole
  const at = Math.min(offset, text.length)
  return { entry: shareOf(whole, boundsAround(text, kind === 'call', [at, at], AROUND_CHARS)), length: text.length }
}

/** The place from which `entryAround` shows what follows `end` or, going back, what precedes it. */
export function offsetBeyond(edge: number, forward: boolean): number {
  // A third of what is shown precedes the place. The tenth that overlaps leaves room for edges to move to line ends.
  return Math.max(0, Math.round(edge + AROUND_CHARS * (forward ? 1 / 3 - 0.1 : 0.1 - 2 / 3)))
}

/** One entry for each turn, with a line for each of its calls. */
function callLists(nodes: readonly Node[]): Entry[] {
  const lists = new Map<TurnNumber, Entry>()
  for (const call of callsOf(nodes)) {
    const { seq, turn, step } = call.reply
    const { tool, target, failed } = callView(call)
    const size = call.result
      ? `${messageTokens({ ...call.reply.message, content: call.result.content })} tokens`
      : 'no result'
    const line = `Step ${step}: ${tool}${target && ` ${JSON.stringify(target)}`}, ${failed ? 'failed, ' : ''}${size}`
    const list = lists.get(turn)
    if (list) list.text += `\n${line}`
    else lists.set(turn, { seq, piece: 0, offset: 0, turn, step, kind: 'context', text: line })
  }
  return [...lists.values()]
}
