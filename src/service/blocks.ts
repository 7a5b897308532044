/** The use cases that change blocks: offload, restore, rename, merge and unmerge. */
import type { Author, SpanInput } from '../api.ts'
import { Refusal } from '../errors.ts'
import type { Host } from '../host/host.ts'
import { checkLimit, lineOf } from '../limits.ts'
import { planCut } from '../offload/cut.ts'
import { ROOMY } from '../offload/digest.ts'
import { planMerge, planRename, planUnmerge } from '../offload/regroup.ts'
import { planRestore, planUndo } from '../offload/restore.ts'
import { selectAll } from '../offload/select.ts'
import { requireBlock, requireFoldedBlock } from '../outline/blocks.ts'
import type { Outline } from '../outline/outline.ts'
import type { Part } from '../outline/types.ts'
import { parseRange } from '../range/parse.ts'
import { type Commitment, change, type Outcome } from './change.ts'
import { pinsOf } from './pins.ts'

/** A block's id, or any seq that one of its nodes ever had. */
type BlockName = string | number

/** Offloads each span as one block. */
export async function offload(
  host: Host,
  sessionId: string,
  spans: readonly (SpanInput & { gist?: string | undefined })[],
  by: Author,
  commitment: Commitment,
): Promise<Outcome> {
  checkLimit('spans', spans.length)
  const labels = spans.map(({ title, gist }) => ({ title: lineOf('title', title), gist: lineOf('gist', gist) }))
  const { pins, warnings } = await pinsOf(host, sessionId)
  // Only the user can judge a cut while the pins are unknown.
  if (warnings[0] && by !== 'user') throw warnings[0]
  const planner = (outline: Outline): ReturnType<typeof planCut> => {
    const selected = selectAll(outline, pins, spans)
    return planCut(
      outline,
      selected.map((units, index) => ({ units, ...labels[index] })),
      by,
      ROOMY,
    )
  }
  const outcome = await change(host, sessionId, planner, commitment)
  return { ...outcome, warnings: [...warnings, ...outcome.warnings] }
}

/** What to restore: blocks, turns, those turns of the blocks, all, or the cuts that made the ids in `undo`. */
export interface Restoring {
  blocks?: readonly BlockName[] | undefined
  range?: string | undefined
  undo?: readonly string[] | undefined
}

/** Restores what is named or, if nothing is, all that can be. */
export async function restore(
  host: Host,
  sessionId: string,
  what: Restoring,
  commitment: Commitment,
): Promise<Outcome> {
  const limit = await host.compactionLimit((await host.logs.read(sessionId)).outline)
  const { undo } = what
  return change(
    host,
    sessionId,
    (outline) => (undo ? planUndo(outline, undo, limit) : planRestore(outline, partsOf(outline, what), limit)),
    commitment,
  )
}

function partsOf(outline: Outline, { blocks, range }: Restoring): readonly Part[] {
  const parts = blocks ? [...new Set(blocks.flatMap((name) => requireBlock(outline, name).parts))] : outline.parts
  if (range === undefined) return parts
  const turns = new Set(parseRange(range, outline.finishedTurns))
  return parts.filter(({ node }) => turns.has(node.turn))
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
  const planner = (outline: Outline): ReturnType<typeof planMerge> => {
    const neighbour = other === undefined ? undefined : requireFoldedBlock(outline, other)
    return planMerge(outline, requireFoldedBlock(outline, block), neighbour)
  }
  return change(host, sessionId, planner, commitment)
}

/** Gives back the blocks that were merged into one. */
export function unmerge(host: Host, sessionId: string, block: BlockName, commitment: Commitment): Promise<Outcome> {
  return change(host, sessionId, (outline) => planUnmerge(requireFoldedBlock(outline, block)), commitment)
}
