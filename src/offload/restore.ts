/** Plans restores, and the undoing of cuts. */
import { Refusal } from '../errors.ts'
import { groupBy } from '../group.ts'
import { groupBlocks, inOrder, isCompacted, isFolded } from '../outline/blocks.ts'
import type { Outline } from '../outline/outline.ts'
import { turnsOf } from '../outline/surface.ts'
import { fenced, piecesOf } from '../outline/transcript.ts'
import type { Part, TurnNumber } from '../outline/types.ts'
import { type Plan, relabel, type Write } from './plan.ts'
import { fits, type Growth, growthOf, type Limits, pressureOf } from './room.ts'
import { draftStretch, groupPieces, othersBehind, type Piece, pieceOf, writeStretches } from './stretch.ts'

/**
 * Opens the folded ones of `parts`. Parts that shared a digest with them get a new one.
 *
 * @param changed Parts that stay folded, but no longer as they are.
 * @throws {Refusal} When nothing can be opened, or the host would compact the request.
 */
export function planRestore(
  outline: Outline,
  parts: readonly Part[],
  limits: Limits,
  changed = new Map<Part, Piece>(),
): Plan {
  const folded = inOrder(parts.filter(isFolded))
  if (folded.length === 0 && changed.size === 0) throw new Refusal('not-offloaded', {})
  const opening = folded.filter((part) => !isCompacted(part))
  if (opening.length === 0 && changed.size === 0) throw new Refusal('compacted', {})
  const growth = netGrowth(opening)
  if (!fits(outline, limits, growth)) {
    const { tokens, limit } = pressureOf(outline, limits, growth)
    throw new Refusal('over-window', { tokens, limit, fits: turnsThatFit(outline, opening, limits) })
  }

  const staying = passOnRemarks(outline, opening, new Map(changed))
  for (const part of othersBehind(outline, [...opening, ...staying.keys()])) staying.set(part, pieceOf(outline, part))
  const groups = groupPieces(inOrder(staying.keys()).map((part) => staying.get(part)!))
  const stretches = groups.map((group) => draftStretch(outline, group))
  return {
    // A digest goes only after all that it tells of is open or told elsewhere, so a failure midway hides nothing.
    writes: [...writeStretches(outline, stretches), ...opening.toReversed().map(openingOf)],
    compactedTurns: turnsOf(folded.filter(isCompacted).map(({ node }) => node)),
  }
}

/** Whether `parts`, which are folded and on the surface, could be restored together. */
export function canRestore(outline: Outline, parts: readonly Part[], limits: Limits): boolean {
  return parts.length > 0 && fits(outline, limits, netGrowth(parts))
}

/** What opening all of `parts` adds, less the digests that go with them. */
function netGrowth(parts: readonly Part[]): Growth {
  const digests = parts.map(({ node }) => node)
  return growthOf(parts, digests)
}

/** The folded parts that the cut with this block id made or dropped, whichever block they are in now. */
export function partsCutAs(outline: Outline, id: string): Part[] {
  return [...(outline.partsByBlock.get(id) ?? [])].filter(
    (part) => isFolded(part) && (part.record.blocks[0]!.id === id || part.record.droppedBy === id),
  )
}

/** Takes back the cuts that made `ids`: their parts open, and blocks that they took in are again as they were. */
export function planUndo(outline: Outline, ids: readonly string[], limits: Limits): Plan {
  const undone = new Set(ids)
  const touched = [...new Set(ids.flatMap((id) => [...(outline.partsByBlock.get(id) ?? [])]))].filter(isFolded)
  const own = touched.filter(({ record }) => undone.has(record.blocks[0]!.id))
  const inner = touched.filter(
    (part) =>
      !undone.has(part.record.blocks[0]!.id) &&
      !isCompacted(part) &&
      part.record.blocks.some(({ id }) => undone.has(id)),
  )
  const without = (part: Part): Piece['blocks'] => part.record.blocks.filter(({ id }) => !undone.has(id))
  const undropped = new Map<Part, Piece>()
  for (const part of inner.filter(({ record }) => undone.has(record.droppedBy ?? ''))) {
    const remarks = part.record.remarks?.filter(({ block }) => !undone.has(block))
    undropped.set(part, {
      ...pieceOf(outline, part),
      depth: 'log',
      droppedBy: undefined,
      blocks: without(part),
      remarks,
    })
  }

  const plan = planRestore(outline, own, limits, undropped)
  const writes = new Map(plan.writes.map((write) => [write.replaces[0]!, write]))
  const relabels: Write[] = []
  for (const part of inner) {
    const write = writes.get(part.node)
    if (write) write.record.blocks = without(part)
    else relabels.push(relabel(part, without(part)))
  }
  const released = groupBlocks(inner.map((part) => ({ ...part, record: { ...part.record, blocks: without(part) } })))
  const takenIn = released.map(({ ref, parts }) => ({ id: ref.id, turns: turnsOf(parts.map(({ node }) => node)) }))
  // The parts open last, so that an undo which fails midway can be repeated.
  return { ...plan, writes: [...relabels, ...plan.writes], takenIn }
}

function openingOf({ node, members, tokens, record: { id, blocks } }: Part): Write {
  const content = fenced(piecesOf(members))
  return { effect: 'opens', replaces: [node], members, content, record: { v: 2, id, open: true, blocks }, tokens }
}

/** A gist or a note stays in view while its cut hides anything, so it moves to the first part that stays folded. */
function passOnRemarks(outline: Outline, opening: readonly Part[], staying: Map<Part, Piece>): Map<Part, Piece> {
  const leaving = new Set(opening)
  for (const remark of opening.flatMap(({ record }) => record.remarks ?? [])) {
    const heirs = partsCutAs(outline, remark.block).filter((part) => !leaving.has(part) && !isCompacted(part))
    const [heir] = inOrder(
      heirs.filter((part) => staying.get(part)?.blocks.some(({ id }) => id === remark.block) ?? true),
    )
    if (!heir) continue
    const piece = staying.get(heir) ?? pieceOf(outline, heir)
    staying.set(heir, { ...piece, remarks: [...(piece.remarks ?? []), remark] })
  }
  return staying
}

/** The newest turns whose parts fit together. */
function turnsThatFit(outline: Outline, parts: readonly Part[], limits: Limits): TurnNumber[] {
  const byTurn = groupBy(parts, ({ node }) => node.turn)
  let total: Growth = { tokens: 0, gaugeTokens: 0 }
  const turns: TurnNumber[] = []
  for (const [turn, ofTurn] of [...byTurn].reverse()) {
    const { tokens, gaugeTokens } = netGrowth(ofTurn)
    const grown = { tokens: total.tokens + tokens, gaugeTokens: total.gaugeTokens + gaugeTokens }
    if (!fits(outline, limits, grown)) continue
    total = grown
    turns.push(turn)
  }
  return turns.reverse()
}
