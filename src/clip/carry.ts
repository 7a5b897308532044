/** Decides what a clip's surface holds: which replacements come along, and which messages become stubs. */

import { namesIn } from '../offload/digest/name-index.ts'
import type { Write } from '../offload/plan.ts'
import { draftStretch, groupPieces, type Piece, pieceOf, writeStretches } from '../offload/stretch.ts'
import { turnTitle } from '../offload/titles.ts'
import { inOrder, refOf } from '../outline/blocks.ts'
import { type Message, messageTokens } from '../outline/message.ts'
import type { Outline } from '../outline/outline.ts'
import { originalsOf, tokensOf, turnsOf } from '../outline/surface.ts'
import type { BlockRef, Node, Part, TurnNumber } from '../outline/types.ts'
import { formatRange } from '../range/format.ts'
import { parseRange } from '../range/parse.ts'

const STUB = '[Left out of this clip: it quoted turns that the clip does not hold.]'

/** The child's surface, in terms of the source's nodes. */
export interface Carried {
  /** Replacements that come along, with the nodes that each covers in the child. */
  replacements: Map<Node, Node[]>
  /** The fresh write of each folded part among them. */
  writes: Map<Node, Write>
  /** The size of the child's messages, its system prompt aside. */
  tokens: number
  /** Chosen turns whose summary stays behind, and the size of what comes in its place. */
  expandedTurns: TurnNumber[]
  expandedTokens: number
}

/** `message` with a line in the place of its content. */
export function stubOf<Stubbed extends Message>(message: Stubbed): Stubbed {
  return { ...message, content: [{ type: 'text', text: STUB }] }
}

/**
 * Parts of chosen turns stay folded, with digests written afresh; open ones become their originals. Any other
 * replacement comes only if every original under it is chosen and unchanged.
 *
 * @param stubbed Whether a message quotes a turn that is left out.
 */
export function planCarry(
  outline: Outline,
  turns: readonly TurnNumber[],
  stubbed: (message: Message) => boolean,
): Carried {
  const childTurn = new Map(turns.map((turn, index) => [turn, index + 1]))
  const replacements = new Map<Node, Node[]>()
  const expanded: Node[] = []

  const inChild = (node: Node): Node[] => {
    if (node.kind === 'system') return []
    if (!node.covers) return childTurn.has(node.turn) ? [node] : []
    const inner = node.covers.flatMap(inChild)
    if (inner.length === 0 || node.part?.record.open) return inner
    const intact = (original: Node): boolean => childTurn.has(original.turn) && !stubbed(original.message)
    if (node.part || node.kind === 'result' || originalsOf([node]).every(intact)) {
      replacements.set(node, inner)
      return [node]
    }
    for (const each of inner) expanded.push(each)
    return inner
  }
  const surface = outline.surface.nodes.flatMap(inChild)

  const sent = (node: Node): Node => {
    if (!stubbed(node.message)) return node
    const message = stubOf(node.message)
    return { ...node, message, tokens: messageTokens(message) }
  }
  const parts = [...replacements.keys()].flatMap((node) => node.part ?? [])
  const writes = rewriteParts(outline, parts, childTurn, surface.map(sent), sent)
  const sized = (nodes: readonly Node[]): number => tokensOf(nodes.map((node) => writes.get(node) ?? sent(node)))
  return {
    replacements,
    writes,
    tokens: sized(surface),
    expandedTurns: turnsOf(expanded),
    expandedTokens: sized([...new Set(expanded)]),
  }
}

function rewriteParts(
  outline: Outline,
  parts: readonly Part[],
  childTurn: ReadonlyMap<TurnNumber, TurnNumber>,
  surface: readonly Node[],
  sent: (node: Node) => Node,
): Map<Node, Write> {
  if (parts.length === 0) return new Map()
  // A title, a gist or a note comes along only with all the turns that it came from.
  const held = new Map<string, boolean>([['', true]])
  const holds = (range: string): boolean => {
    if (!held.has(range))
      held.set(
        range,
        parseRange(range, outline.turns.length).every((turn) => childTurn.has(turn)),
      )
    return held.get(range)!
  }
  const numberOf = (turn: TurnNumber): TurnNumber => childTurn.get(turn)!
  const renumbered = (range: string): string =>
    range && formatRange(parseRange(range, outline.turns.length).map(numberOf))
  const refs = new Map<string, BlockRef[]>()
  const sources = new Map<readonly Node[], Node>()
  const pieces = inOrder(parts).map((part): Piece => {
    const { id, by, ...ref } = refOf(part)
    const { turn } = part.node
    if (!refs.has(id)) {
      const title = holds(ref.titleTurns)
        ? { ...ref, titleTurns: renumbered(ref.titleTurns) }
        : { title: turnTitle(outline, turn), titleTurns: `${numberOf(turn)}` }
      refs.set(id, [{ id, by, ...title }])
    }
    const remarks = part.record.remarks
      ?.filter(({ turns }) => holds(turns))
      .map((remark) => ({ ...remark, turns: renumbered(remark.turns), block: id }))
    const members = part.members.map(sent)
    sources.set(members, part.node)
    return { nodes: members, members, depth: pieceOf(outline, part).depth, blocks: refs.get(id)!, remarks }
  })
  const follows = (earlier: Piece, later: Piece): boolean =>
    sources.get(earlier.nodes)!.next === sources.get(later.nodes)
  const titled = new Set<string>()
  const stretches = groupPieces(pieces, follows).map((group) => {
    const { id } = group[0]!.blocks[0]!
    return draftStretch(outline, group, { numberOf, titled: !titled.has(id) && Boolean(titled.add(id)) })
  })
  const inView = new Set(surface.flatMap((node) => (node.part ? [] : namesIn(node.message))))
  return new Map(writeStretches(outline, stretches, inView).map((write) => [sources.get(write.replaces)!, write]))
}
