/** A turn opened to its prompt, its steps and its answer. */

import { isTalk } from '../offload/cut.ts'
import { canRestore } from '../offload/restore.ts'
import type { Limits } from '../offload/room.ts'
import { depthOf } from '../outline/blocks.ts'
import { callsOf } from '../outline/calls.ts'
import { callsTools, describeAttachment, textOf } from '../outline/message.ts'
import type { Outline } from '../outline/outline.ts'
import { membersOf, tokensOf } from '../outline/surface.ts'
import type { Node, TurnNumber } from '../outline/types.ts'
import { holdOf, isMixed, type Protection } from '../outline/units.ts'
import { type CallView, callView } from '../recall/calls.ts'
import { isSent, type Recorded, recordedIn } from '../recall/recorded.ts'
import { firstWords } from '../text/excerpt.ts'
import { type Actions, PREVIEW_CHARS, type Status } from './turns.ts'

/** A prompt, a step, the final answer, or a message from the host such as instructions or a notice. */
export interface StepView {
  kind: 'prompt' | 'step' | 'answer' | 'context'
  /** The step that it is, or that it came before. */
  step: number
  /** Its recorded messages, which `read` takes. */
  startSeq: number
  endSeq: number
  /** The first words of its text. */
  preview: string
  calls: CallView[]
  /** Its size as recorded. */
  tokens: number
  /** What the model is sent for it now. A digest counts at the first step that it stands for. */
  sentTokens: number
  status: Exclude<Status, 'deleted'>
  /** The block that hides it, if one does. */
  block: string | null
  /** Why it cannot be offloaded, though it is sent. `standing`: instructions, a skill or an open todo list. */
  stays: 'standing' | 'running' | 'pinned' | null
  can: Actions
}

/** The rows of one turn, in order. What another plugin has deleted has none. */
export function stepsOf(
  outline: Outline,
  turn: TurnNumber,
  { protection, limits, readOnly }: { protection: Protection; limits: Limits; readOnly: boolean },
): StepView[] {
  const rows: Recorded[][] = []
  for (const each of recordedIn(outline.surface.nodes)) {
    if (each.node.turn !== turn) continue
    const row = rows.at(-1)
    if (each.node.kind === 'result' && row?.[0]?.node.step === each.node.step) row.push(each)
    else rows.push([each])
  }

  return rows.map((row): StepView => {
    const { node, block } = row[0]!
    const nodes = row.map((each) => each.node)
    const kind = kindOf(node)
    const top = topOf(node)
    const hold = top.kind === 'summary' ? undefined : holdOf(outline, protection, top)
    const status = top.kind === 'summary' ? 'compacted' : hold === 'offloaded' || hold === 'running' ? hold : 'sent'
    const stays = hold === 'standing' || hold === 'running' || hold === 'pinned' ? hold : null
    // Notices go with their step, and a part that holds several steps folds only as a whole.
    const nameable = !readOnly && kind !== 'context'
    const cuttable = nameable && !isMixed(membersOf(top)) && !protection.pins.has(turn)
    const free = cuttable && status === 'sent' && !stays
    const offload =
      free && !(kind === 'answer' && isTalk({ nodes: [top], turn, step: top.step, tokens: top.tokens, hold }))
    const redrop = cuttable && status === 'offloaded' && depthOf(outline, top.part!) !== 'dropped'
    return {
      kind,
      step: node.step,
      startSeq: node.seq,
      endSeq: nodes.at(-1)!.seq,
      preview: previewOf(node),
      calls: callsOf(nodes).map(callView),
      tokens: tokensOf(nodes),
      sentTokens: nodes.reduce((total, each) => total + sentTokensOf(each), 0),
      status,
      block,
      stays,
      can: {
        offload,
        drop: free || redrop,
        restore: nameable && status === 'offloaded' && canRestore(outline, [top.part!], limits),
      },
    }
  })
}

/** The first words of a message's text or, if it has none, the name of its attachment. */
export function previewOf({ message }: Node): string {
  const attached = message.content.find((piece) => 'attachment' in piece)
  return firstWords(textOf(message) || (attached ? describeAttachment(attached) : ''), PREVIEW_CHARS)
}

function kindOf({ kind, message }: Node): StepView['kind'] {
  if (kind === 'reply') return callsTools(message) ? 'step' : 'answer'
  return kind === 'prompt' ? kind : kind === 'result' ? 'step' : 'context'
}

/** The node on the surface that holds `node`. */
function topOf(node: Node): Node {
  return node.coveredBy ? topOf(node.coveredBy) : node
}

/** What is sent for a message: itself, or the digest or trimmed result that begins in its place. */
function sentTokensOf(node: Node): number {
  const { coveredBy } = node
  if (isSent(node)) return node.tokens
  if (!coveredBy || coveredBy.kind === 'summary' || coveredBy.part?.record.open) return 0
  return coveredBy.place === node.place ? sentTokensOf(coveredBy) : 0
}
