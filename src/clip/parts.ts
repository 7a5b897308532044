/** Writes the folded parts of a clip: with its turn numbers, and with no word that came from another turn. */
import type { Draft } from '../offload/digest/digest.ts'
import type { Write } from '../offload/plan.ts'
import { draftStretch, groupPieces, type Piece, writeStretches } from '../offload/stretch.ts'
import { turnTitle } from '../offload/titles.ts'
import { depthOf, inOrder, refOf } from '../outline/blocks.ts'
import { textOf } from '../outline/message.ts'
import type { BlockRef, Node, Part, TurnNumber } from '../outline/types.ts'
import type { Chosen, Numbering } from './chosen.ts'

/** The write of each of `parts`, by its node, in a child that is sent `surface`. */
export function rewriteParts(
  chosen: Chosen,
  { numberOf, inChild }: Numbering,
  parts: readonly Part[],
  surface: readonly Node[],
): Map<Node, Write> {
  if (parts.length === 0) return new Map()
  const { outline, original } = chosen

  const refIn = (ref: BlockRef, turn: TurnNumber): BlockRef => {
    const titleTurns = inChild(ref.titleTurns)
    // A default title is the start of a prompt, and may end in the middle of what has since been taken out of that.
    if (titleTurns !== undefined && (ref.named || outline === original)) return { ...ref, titleTurns }
    return { id: ref.id, by: ref.by, title: turnTitle(outline, turn), titleTurns: `${numberOf(turn)}` }
  }

  const refs = new Map<string, BlockRef[]>()
  const nodes = new Map<readonly Node[], Node>()
  const pieces = inOrder(parts).map((part): Piece => {
    const { node, members, record } = part
    const { id } = refOf(part)
    if (!refs.has(id)) refs.set(id, [refIn(refOf(part), node.turn)])
    const remarks = record.remarks?.flatMap((remark) => {
      const turns = inChild(remark.turns)
      return turns === undefined ? [] : { ...remark, turns, block: id }
    })
    nodes.set(members, node)
    // The lead of a dropped part may lie in another turn.
    const depth = depthOf(original, original.surface.at(node.seq)!.part!)
    return { nodes: members, members, depth, blocks: refs.get(id)!, remarks }
  })

  const follows = (earlier: Piece, later: Piece): boolean => nodes.get(earlier.nodes)!.next === nodes.get(later.nodes)
  const followers = new Map<string | undefined, number>()
  for (const { record } of original.parts) followers.set(record.lead, (followers.get(record.lead) ?? 0) + 1)
  const seen = new Set<string>()
  const stretches = groupPieces(pieces, follows).map((group) => {
    const { id } = group[0]!.blocks[0]!
    const titled = !seen.has(id)
    seen.add(id)
    const own = group.map((piece) => nodes.get(piece.nodes)!.part!)
    const plain = !(titled && group[0]!.blocks[0]!.named) && own.every((part) => isUnedited(chosen, part))
    const draft = plain && keptDraft(own, followers, `block=${id} turn=${numberOf(own[0]!.node.turn)}`)
    return draft ? { pieces: group, draft } : draftStretch(outline, group, { numberOf, titled })
  })
  const writes = writeStretches(outline, stretches, () => {
    const sent = new Set(surface)
    return new Set(outline.surface.nodes.filter((node) => node.part || !sent.has(node)))
  })
  return new Map(writes.map((write) => [nodes.get(write.replaces)!, write]))
}

/**
 * Whether a part's digest, and all that it was written from, is as in the source. A program's calls, attachments' paths
 * and a turn's ending are not in a message's content, so a part that may tell of those counts as edited.
 */
function isUnedited({ outline, original }: Chosen, { node, members }: Part): boolean {
  const isSame = ({ seq, message, facts, paths }: Node): boolean =>
    message.content === original.surface.at(seq)!.message.content && !facts?.inner && !paths
  return outline === original || (!outline.turns[node.turn - 1]!.ending && isSame(node) && members.every(isSame))
}

/** The opening tag of a digest of one turn that shows no title. */
const PLAIN_TAG = /^(<\S+ )block=b\d+ turn=\d+(?=(?: steps=[\d.,]+)?>)/

/**
 * The digest that `parts` have in the source, under new `labels`, if it tells of just these parts and holds no word
 * from elsewhere. Most do, and writing them all again would take longer than the rest of a clip.
 *
 * @param followers How many parts name each lead.
 */
function keptDraft(
  parts: readonly Part[],
  followers: ReadonlyMap<string | undefined, number>,
  labels: string,
): Draft | undefined {
  const [{ node, record }, ...rest] = parts as [Part, ...Part[]]
  const same = rest.length === (followers.get(record.id) ?? 0) && rest.every((part) => part.record.lead === record.id)
  const text = textOf(node.message)
  if (!same || parts.some((part) => part.record.remarks) || !PLAIN_TAG.test(text)) return undefined
  return { tokens: node.tokens, finish: () => text.replace(PLAIN_TAG, `$1${labels}`) }
}
