/** Plans restores, undoes cuts, and folds restored parts again when they no longer fit. */
import { Refusal } from '../errors.ts'
import { groupBlocks, isCompacted, isFolded, refOf } from '../outline/blocks.ts'
import type { Outline } from '../outline/outline.ts'
import { turnsOf } from '../outline/surface.ts'
import { fenced, piecesOf } from '../outline/transcript.ts'
import type { Part } from '../outline/types.ts'
import { foldWrites } from './cut.ts'
import { draftDigest, ROOMY } from './digest.ts'
import { namesInView } from './in-view.ts'
import { laterRecord, type Plan, relabel } from './plan.ts'

/**
 * Opens the folded ones of `parts`.
 *
 * @param limitTokens The size at which the host compacts. Its pruner cannot see inside an open part.
 * @throws {Refusal} When nothing can be opened, or the request would pass the limit.
 */
export function planRestore(outline: Outline, parts: readonly Part[], limitTokens: number): Plan {
  const folded = groupBlocks(parts.filter(isFolded)).flatMap((block) => block.parts)
  if (folded.length === 0) throw new Refusal('not-offloaded', {})
  const opening = folded.filter((part) => !isCompacted(part))
  if (opening.length === 0) throw new Refusal('compacted', {})

  const tokens = opening.reduce((total, part) => total + growthOf(part), outline.sentTokens)
  if (tokens >= limitTokens) {
    const fits = turnsThatFit(opening, limitTokens - outline.sentTokens)
    throw new Refusal('over-window', { tokens, limit: limitTokens, fits })
  }
  return {
    writes: opening.map((part) => ({
      replaces: [part.node],
      content: fenced(piecesOf(part.members)),
      record: { ...laterRecord(part), open: true },
      tokens: part.tokens,
      originalTokens: part.tokens,
    })),
    compactedTurns: turnsOf(folded.filter(isCompacted).map((part) => part.node)),
  }
}

/** The folded parts that the cut with this block id made, whichever block they are in now. */
export function partsCutAs(outline: Outline, id: string): Part[] {
  return [...(outline.partsByBlock.get(id) ?? [])].filter((part) => isFolded(part) && part.record.blocks[0]!.id === id)
}

/** Takes back the cuts that made `ids`: their parts open, and blocks that they took in stand alone again. */
export function planUndo(outline: Outline, ids: readonly string[], limitTokens: number): Plan {
  const undone = new Set(ids)
  const plan = planRestore(
    outline,
    [...undone].flatMap((id) => partsCutAs(outline, id)),
    limitTokens,
  )
  for (const part of outline.parts) {
    const { blocks } = part.record
    if (isFolded(part) && !isCompacted(part) && undone.has(refOf(part).id) && !undone.has(blocks[0]!.id)) {
      plan.writes.push(relabel(part, blocks.slice(0, -1)))
    }
  }
  return plan
}

/** Folds open ones of `parts` into their own blocks again, oldest first, until `excessTokens` are gone. */
export function planRefold(outline: Outline, parts: readonly Part[], excessTokens: number): Plan {
  let left = excessTokens
  const folds = parts
    .filter((part) => !isFolded(part))
    .flatMap((part) => {
      if (left <= 0) return []
      const draft = draftDigest(part.members, ROOMY)
      left -= draft.gainTokens
      return { ...draft, nodes: [part.node], block: refOf(part), turn: part.node.turn, gist: part.record.gist }
    })
  const leaving = folds.flatMap((fold) => fold.nodes)
  return { writes: foldWrites(folds, namesInView(outline, leaving)) }
}

function growthOf(part: Part): number {
  return part.tokens - part.node.tokens
}

/** The newest turns whose parts fit in `roomTokens` together. */
function turnsThatFit(parts: readonly Part[], roomTokens: number): number[] {
  const growth = new Map<number, number>()
  for (const part of parts) growth.set(part.node.turn, (growth.get(part.node.turn) ?? 0) + growthOf(part))
  let room = roomTokens
  const fits: number[] = []
  for (const [turn, tokens] of [...growth].sort(([a], [b]) => b - a)) {
    if (tokens >= room) continue
    room -= tokens
    fits.push(turn)
  }
  return fits.reverse()
}
