/** Plans a cut: which of the chosen units fold, into which blocks, behind which digests. */
import { Refusal } from '../errors.ts'
import { isPlainAnswer } from '../outline/answers.ts'
import { type Block, depthOf, freshBlockIds, groupBlocks, isFolded, refOf } from '../outline/blocks.ts'
import type { Outline } from '../outline/outline.ts'
import { originalsOf, tokensOf, turnsOf } from '../outline/surface.ts'
import type { Author, BlockRef, Depth, Node, Part, Remark } from '../outline/types.ts'
import { adjoins, type Hold, type Unit } from '../outline/units.ts'
import { formatRange } from '../range/format.ts'
import { type Plan, relabel, type Write } from './plan.ts'
import {
  draftStretch,
  groupPieces,
  othersBehind,
  type Piece,
  pieceOf,
  type Stretch,
  writeStretches,
} from './stretch.ts'
import { turnTitle } from './titles.ts'

/** A stretch that frees less stays in place. */
const MIN_GAIN_TOKENS = 20
/** A notice of this size with no step to fold into is not worth a part. */
const SMALL_NOTICE_TOKENS = 100

/** What becomes one block. */
export interface Span {
  units: readonly Unit[]
  title?: string | undefined
  gist?: string | undefined
  note?: string | undefined
  /** Leave only a marker. */
  drop?: boolean | undefined
  /** The holds that the person lifts by naming what they cover. */
  lifts?: readonly Hold[] | undefined
  /** Units up to this place go down to one line a turn, also those that are already folded. */
  linesThrough?: number | undefined
}

/** Whether a unit is an answer that a work log would only repeat. */
export function isTalk({ nodes }: Unit): boolean {
  const members = nodes[0]!.part?.members
  if (!members) return isPlainAnswer(nodes[0]!)
  return !members.some(({ kind }) => kind === 'prompt' || kind === 'result') && isPlainAnswer(members.at(-1)!)
}

/**
 * Plans one block per span. A block that lies wholly inside a span joins the new one, as in a merge.
 *
 * @throws {Refusal} When a span is already offloaded, or when nothing gains.
 */
export function planCut(outline: Outline, spans: readonly Span[], by: Author): Plan {
  const freshId = freshBlockIds(outline)
  const stretches: Stretch[] = []
  const relabels: Write[] = []
  const takenIn: NonNullable<Plan['takenIn']> = []
  for (const span of spans) {
    const cut = cutSpan(outline, span, by, freshId())
    const folded = span.units.flatMap(({ hold, nodes }) => (hold === 'offloaded' ? nodes[0]!.part! : []))
    if (!cut) {
      const blocks = groupBlocks(folded).map(({ ref }) => ref.id)
      if (blocks.length > 0) throw new Refusal('already-offloaded', { blocks })
      continue
    }
    for (const stretch of cut.stretches) stretches.push(stretch)
    if (span.linesThrough !== undefined) continue
    const inner = span.drop
      ? groupBlocks(folded.filter((part) => depthOf(outline, part) !== 'dropped'))
      : wholeBlocks(outline, folded)
    for (const { ref, parts } of inner) {
      takenIn.push({ id: ref.id, turns: turnsOf(parts.map(({ node }) => node)) })
      if (!span.drop) for (const part of parts) relabels.push(relabel(part, [...part.record.blocks, cut.block]))
    }
  }

  const chosen = spans.flatMap(({ units }) => units)
  const pinnedTurns = turnsOf(chosen.filter(({ hold }) => hold === 'pinned'))
  const pieces = stretches.flatMap((stretch) => stretch.pieces)
  const reworded = pieces.flatMap(({ nodes: [node] }) => (node!.part && isFolded(node!.part) ? node!.part : []))
  const others = othersBehind(outline, reworded).map((part) => pieceOf(outline, part))
  for (const group of groupPieces(others)) stretches.push(draftStretch(outline, group))
  stretches.sort((a, b) => a.pieces[0]!.nodes[0]!.place - b.pieces[0]!.nodes[0]!.place)
  const writes = writeStretches(outline, stretches)
  if (writes.length === 0) {
    if (pinnedTurns.length > 0) throw new Refusal('pinned', { turns: pinnedTurns })
    const gone = chosen.every(({ nodes }) => ['summary', 'foreign', 'system'].includes(nodes[0]!.kind))
    throw new Refusal(gone ? 'compacted' : 'no-gain', {})
  }

  const accounted = new Set([...pinnedTurns, ...pieces.map(({ members }) => members[0]!.turn)])
  for (const { hold, turn } of chosen) if (hold === 'offloaded') accounted.add(turn)
  const summaries = chosen.flatMap(({ nodes }) => nodes.filter(({ kind }) => kind === 'summary'))
  const small = chosen.filter(({ hold, turn }) => (!hold || hold === 'words') && !accounted.has(turn))
  return {
    writes: [...writes, ...relabels],
    lifted: spans.flatMap(({ lifts }) => lifts ?? []),
    pinnedTurns,
    smallTurns: turnsOf(small),
    compactedTurns: turnsOf(originalsOf(summaries)).filter((turn) => !accounted.has(turn)),
    takenIn,
  }
}

/** Like `planCut`, but undefined where that would refuse. */
export function planCutIfAny(outline: Outline, spans: readonly Span[], by: Author): Plan | undefined {
  try {
    return planCut(outline, spans, by)
  } catch (error) {
    if (error instanceof Refusal) return undefined
    throw error
  }
}

/** A span's block and the stretches that gain; undefined if none does. */
function cutSpan(
  outline: Outline,
  span: Span,
  by: Author,
  id: string,
): { block: BlockRef; stretches: Stretch[] } | undefined {
  // The block is named after the first turn that folds, which is known only once the drafts are weighed.
  const block: BlockRef = { id, title: span.title ?? '', titleTurns: '', by, ...(span.title && { named: true }) }
  const groups = groupPieces(piecesOf(outline, span, block))
  const gaining = groups
    .map((group) => draftStretch(outline, group))
    .filter((stretch) => span.drop || gainOf(stretch) >= MIN_GAIN_TOKENS)
  const [first, ...rest] = gaining
  if (!first) return undefined

  const own = turnsOf(gaining.flatMap(({ pieces }) => pieces.map(({ members }) => members[0]!)))
  // The model has read every turn so far, and may repeat any of them.
  const sources = by === 'model' ? `1..${outline.turns.length}` : formatRange(own)
  block.title ||= turnTitle(outline, own[0]!)
  block.titleTurns = span.title ? sources : `${own[0]}`
  const remarks = (['gist', 'note'] as const).flatMap((kind): Remark[] =>
    span[kind] ? [{ kind, text: span[kind], turns: sources, block: id }] : [],
  )
  if (remarks.length === 0 && !span.title) return { block, stretches: gaining }

  const [lead, ...followers] = first.pieces
  const remarked = { ...lead!, remarks: [...(lead!.remarks ?? []), ...remarks] }
  const stretches = [draftStretch(outline, [remarked, ...followers], { titled: true }), ...rest]
  return span.drop || stretches.reduce((total, each) => total + gainOf(each), 0) > 0 ? { block, stretches } : undefined
}

function gainOf({ pieces, draft }: Stretch): number {
  return pieces.reduce((total, { nodes }) => total + tokensOf(nodes), -draft.tokens)
}

/**
 * One piece for each step, with the notices that came in for it, and one for each prompt that the person names. No host
 * will compact a sketch, so there the neighbouring steps of a turn are one piece.
 */
function piecesOf(outline: Outline, { units, drop, lifts, linesThrough = -1 }: Span, block: BlockRef): Piece[] {
  const blocks = [block]
  const pieces: Piece[] = []
  /** The piece that more may join: notices that wait for their step's reply. */
  let open: (Piece & { nodes: Node[] }) | undefined
  for (const unit of units) {
    const first = unit.nodes[0]!
    const depth: Depth = drop ? 'dropped' : first.place <= linesThrough ? 'line' : 'log'
    if (unit.hold === 'offloaded') {
      const piece = pieceOf(outline, first.part!)
      if (depth === 'log' || piece.depth === 'dropped') continue
      pieces.push({ ...piece, depth, ...(drop && { blocks: [...piece.blocks, block], droppedBy: block.id }) })
      continue
    }
    if ((unit.hold && !lifts?.includes(unit.hold)) || (depth === 'log' && isTalk(unit))) continue
    const alone = first.part !== undefined || first.kind === 'prompt'
    const head = open?.depth === depth ? open.nodes[0]! : undefined
    const joins = head?.turn === unit.turn && (outline.sketched || head.step === unit.step)
    if (joins && !alone && adjoins(open!, unit)) open!.nodes.push(...unit.nodes)
    else {
      const nodes = [...unit.nodes]
      open = { nodes, members: first.part?.members ?? nodes, depth, blocks }
      pieces.push(open)
    }
    if (alone || (first.kind === 'reply' && !outline.sketched)) open = undefined
  }
  const isTrifle = ({ members }: Piece): boolean =>
    members.every(({ kind }) => kind === 'notice' || kind === 'snapshot') && tokensOf(members) <= SMALL_NOTICE_TOKENS
  return pieces.filter((piece) => piece.depth !== 'log' || !isTrifle(piece))
}

/** The blocks of `parts` that hide nothing elsewhere. */
function wholeBlocks(outline: Outline, parts: readonly Part[]): Block[] {
  const inside = new Set(parts)
  return groupBlocks(parts).filter(({ ref }) =>
    [...outline.partsByBlock.get(ref.id)!].every(
      (part) => inside.has(part) || refOf(part).id !== ref.id || !isFolded(part),
    ),
  )
}
