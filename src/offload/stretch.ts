/**
 * Stretches: parts that fold behind one digest.
 *
 * A part is one step, since the host compacts node by node and cannot split one. A digest for each would cost more in
 * tags than it tells. So the first part of a stretch, its lead, holds the digest of all, and the others are empty.
 */
import { depthOf, inOrder, isCompacted, isFolded, leadOf } from '../outline/blocks.ts'
import { textOf } from '../outline/message.ts'
import type { Outline } from '../outline/outline.ts'
import type { BlockRef, Depth, Node, Part, PartRecord, Remark, TurnNumber } from '../outline/types.ts'
import { adjoins } from '../outline/units.ts'
import { estimateTokens } from '../text/tokens.ts'
import { type Draft, draftDigest, sketchDigest } from './digest/digest.ts'
import { namesInView } from './digest/name-index.ts'
import type { Write } from './plan.ts'

/** A work log tells of at most this many steps, so that its node stays small too. */
const MAX_PIECES = 40

/** What is, or becomes, one part. */
export interface Piece {
  /** What its write replaces: the messages themselves, or the part's node. */
  nodes: readonly Node[]
  members: readonly Node[]
  depth: Depth
  blocks: BlockRef[]
  droppedBy?: string | undefined
  remarks?: Remark[] | undefined
}

/** Pieces of one depth, and their digest. */
export interface Stretch {
  pieces: Piece[]
  draft: Draft
}

/** A folded part as it is now. */
export function pieceOf(outline: Outline, part: Part): Piece {
  const { blocks, droppedBy, remarks } = part.record
  return { nodes: [part.node], members: part.members, depth: depthOf(outline, part), blocks, droppedBy, remarks }
}

/**
 * Groups pieces, given in conversation order. A work log tells of neighbouring steps of one block, a line of all that
 * one turn has at that depth, and a marker of all that one cut dropped.
 */
export function groupPieces(
  pieces: readonly Piece[],
  follows: (earlier: Piece, later: Piece) => boolean = adjoins,
): Piece[][] {
  const groups: Piece[][] = []
  const shared = new Map<string, Piece[]>()
  for (const piece of pieces) {
    const { depth, droppedBy, blocks, members } = piece
    const key = depth === 'dropped' ? (droppedBy ?? blocks[0]!.id) : `${depth} ${members[0]!.turn}`
    const group = shared.get(key)
    const last = group?.at(-1)
    const sameLog = last && group!.length < MAX_PIECES && last.blocks[0]!.id === blocks[0]!.id && follows(last, piece)
    if (group && (depth !== 'log' || sameLog)) group.push(piece)
    else {
      groups.push([piece])
      shared.set(key, groups.at(-1)!)
    }
  }
  return groups
}

/** Drafts the digest of one group. With `titled` it shows its block's title, if someone chose that. */
export function draftStretch(
  outline: Outline,
  pieces: Piece[],
  { titled = false, numberOf }: { titled?: boolean; numberOf?: (turn: TurnNumber) => TurnNumber } = {},
): Stretch {
  const { depth, blocks } = pieces[0]!
  const { id, title, named } = blocks.at(-1)!
  const draft = (outline.sketched ? sketchDigest : draftDigest)({
    depth,
    parts: pieces.map(({ members }) => members),
    block: id,
    title: titled && named ? title : undefined,
    remarks: pieces.flatMap(({ remarks }) => remarks ?? []),
    turn: outline.turns[pieces.at(-1)!.members[0]!.turn - 1]!,
    numberOf,
  })
  return { pieces, draft }
}

/** The folded parts that share a digest with one of `parts`, and are not among them. */
export function othersBehind(outline: Outline, parts: readonly Part[]): Part[] {
  if (parts.length === 0) return []
  const [given, leads] = [new Set(parts), new Set(parts.map((part) => leadOf(outline, part)))]
  const from = [...leads].reduce((place, { node }) => Math.min(place, node.place), Infinity)
  const shares = (part: Part): boolean =>
    part.node.place >= from && isFolded(part) && !given.has(part) && leads.has(leadOf(outline, part))
  return inOrder(outline.parts.filter((part) => shares(part) && !isCompacted(part)))
}

/**
 * The writes of stretches that are made together. A lead comes before its followers, so that a failure between two
 * writes leaves nothing untold. A part that is already as it should be gets no write.
 *
 * @param unseen Gives the nodes of the surface that the model will not see; by default, those that the stretches fold.
 */
export function writeStretches(
  outline: Outline,
  stretches: readonly Stretch[],
  unseen = (): ReadonlySet<Node> => new Set(stretches.flatMap(({ pieces }) => pieces.flatMap(({ nodes }) => nodes))),
): Write[] {
  let names: Set<string> | undefined
  const inView = (): Set<string> => {
    if (names) return names
    names = namesInView(outline.surface.tail, unseen())
    for (const { draft } of stretches) for (const name of draft.names?.() ?? []) names.add(name)
    return names
  }
  // Each name is indexed once, in the newest digest that has it.
  const texts = stretches.toReversed().map(({ draft }) => draft.finish(inView))
  const writes: Write[] = []
  for (const { pieces, draft } of stretches) {
    const text = texts.pop()!
    const tokens = outline.sketched ? draft.tokens : estimateTokens(text)
    const ids = pieces.map(idOf)
    pieces.forEach((piece, index) => {
      const write =
        index === 0 ? writeOf(piece, { depth: piece.depth }, text, tokens) : writeOf(piece, { lead: ids[0]! })
      const { part, message } = piece.nodes[0]!
      const same =
        write.effect === 'rewords' && part!.record.blocks === piece.blocks && part!.record.remarks === piece.remarks
      const told = (): boolean =>
        index === 0 ? part!.record.depth === piece.depth && textOf(message) === text : ids.includes(part!.record.lead!)
      if (!same || !told()) writes.push(write)
    })
  }
  return writes
}

function writeOf(piece: Piece, telling: Pick<PartRecord, 'depth' | 'lead'>, text = '', tokens = 0): Write {
  const { nodes, members, blocks, droppedBy, remarks } = piece
  const { part } = nodes[0]!
  const record: PartRecord = { v: 2, id: idOf(piece), open: false, ...telling, blocks }
  if (droppedBy) record.droppedBy = droppedBy
  if (remarks?.length) record.remarks = remarks
  if (!part) record.members = members.map(({ message }) => message.id)
  const stays = part && isFolded(part) && (droppedBy === undefined || droppedBy === part.record.droppedBy)
  const content = text ? [{ type: 'text', text } as const] : []
  return {
    effect: stays ? 'rewords' : 'folds',
    replaces: nodes,
    members,
    content,
    record,
    tokens,
  }
}

function idOf({ nodes, members }: Piece): string {
  return nodes[0]!.part?.record.id ?? members[0]!.message.id
}
