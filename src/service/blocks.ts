/** The use cases that change blocks: offload, restore, rename, merge and unmerge. */
import type { SpanInput } from '../api.ts'
import { Refusal } from '../errors.ts'
import type { Host } from '../host/host.ts'
import { checkLimit, lineOf } from '../limits.ts'
import { planCut, type Span } from '../offload/cut.ts'
import { planMerge, planRename, planUnmerge } from '../offload/regroup.ts'
import { planRestore, planUndo } from '../offload/restore.ts'
import { selectAll, selectParts, type TurnChoice } from '../offload/select.ts'
import { type BlockName, hiddenBy, requireBlock, requireFoldedBlock } from '../outline/blocks.ts'
import type { Outline } from '../outline/outline.ts'
import type { Author, Part } from '../outline/types.ts'
import { type Hold, type Unit, unitsOf } from '../outline/units.ts'
import { type Commitment, change, type Outcome, type Planner } from './change.ts'

/** Offloads each span as one block. */
export async function offload(
  host: Host,
  sessionId: string,
  spans: readonly (SpanInput & { gist?: string | undefined })[],
  by: Author,
  commitment: Commitment,
): Promise<Outcome> {
  checkLimit('spans', spans.length)
  const orders = spans.map((span): Omit<Span, 'units'> => {
    const words = {
      title: lineOf('title', span.title),
      gist: lineOf('gist', span.gist),
      note: lineOf('note', span.note),
    }
    return { ...words, drop: span.drop, lifts: liftedBy(span) }
  })
  const planner: Planner = (outline, { protection }) => {
    // A pin keeps a turn's digests from being dropped too.
    const pinned = (unit: Unit): Unit =>
      unit.hold === 'offloaded' && protection.pins.has(unit.turn) ? { ...unit, hold: 'pinned' } : unit
    const selected = selectAll(outline, unitsOf(outline, protection), spans).map((units, index) => ({
      units: orders[index]!.drop ? units.map(pinned) : units,
      ...orders[index],
    }))
    return planCut(outline, selected, by)
  }
  return change(host, sessionId, planner, { ...commitment, by })
}

/** The holds that a span lifts by naming what they cover. */
function liftedBy(span: SpanInput): Hold[] {
  const { steps, prompt } = 'range' in span ? span : { steps: undefined, prompt: false }
  return [...(span.drop || prompt ? ['words' as const] : []), ...(span.drop || steps ? ['tool' as const] : [])]
}

/** What to restore: blocks, turns, those turns of the blocks, all, or the cuts that made the ids in `undo`. */
export interface Restoring {
  blocks?: readonly BlockName[] | undefined
  turns?: TurnChoice | undefined
  undo?: readonly string[] | undefined
}

/** Restores what is named or, if nothing is, all that can be. */
export function restore(host: Host, sessionId: string, what: Restoring, commitment: Commitment): Promise<Outcome> {
  const planner: Planner = (outline, { limits }) =>
    what.undo ? planUndo(outline, what.undo, limits) : planRestore(outline, partsOf(outline, what), limits)
  return change(host, sessionId, planner, commitment)
}

function partsOf(outline: Outline, { blocks, turns }: Restoring): readonly Part[] {
  const parts = blocks ? [...new Set(blocks.flatMap((name) => hiddenBy(requireBlock(outline, name))))] : outline.parts
  return turns ? selectParts(outline, parts, turns) : parts
}

/** Gives a block another title. */
export function rename(
  host: Host,
  sessionId: string,
  block: BlockName,
  title: string,
  commitment: Commitment,
): Promise<Outcome> {
  const line = lineOf('title', title)
  if (!line) throw new Refusal('bad-input', { detail: 'title: empty' })
  return change(host, sessionId, (outline) => planRename(requireFoldedBlock(outline, block), line), commitment)
}

/** Joins a block and a neighbour, by default the previous block. */
export function merge(
  host: Host,
  sessionId: string,
  block: BlockName,
  other: BlockName | undefined,
  commitment: Commitment,
): Promise<Outcome> {
  const planner: Planner = (outline) => {
    const neighbour = other === undefined ? undefined : requireFoldedBlock(outline, other)
    return planMerge(outline, requireFoldedBlock(outline, block), neighbour)
  }
  return change(host, sessionId, planner, commitment)
}

/** Gives back the blocks that were merged into one. */
export function unmerge(host: Host, sessionId: string, block: BlockName, commitment: Commitment): Promise<Outcome> {
  return change(host, sessionId, (outline) => planUnmerge(requireFoldedBlock(outline, block)), commitment)
}
