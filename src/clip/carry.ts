/** Decides what a clip's surface holds: which replacements come along, and which messages become stubs. */

import { foldWrites, turnTitle } from '../offload/cut.ts'
import { draftDigest, ROOMY } from '../offload/digest.ts'
import { nameTexts } from '../offload/in-view.ts'
import type { Write } from '../offload/plan.ts'
import { isFolded, refOf } from '../outline/blocks.ts'
import { type Message, messageTokens } from '../outline/message.ts'
import type { Outline } from '../outline/outline.ts'
import { originalsOf, tokensOf, turnsOf } from '../outline/surface.ts'
import type { BlockRef, Node, Part, TurnNumber } from '../outline/types.ts'
import { autoLimits } from '../policy/auto.ts'
import { DEFAULT_AUTO } from '../policy/settings.ts'
import { findNames } from '../text/names.ts'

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
  // The title and the gist of a block that loses a turn may speak of that turn, unless the user chose the words.
  const broken = new Set<string>()
  for (const [id, named] of outline.partsByBlock)
    if ([...named].some(({ node }) => !childTurn.has(node.turn))) broken.add(id)
  const refs = new Map<string, BlockRef>()
  const folds = parts.filter(isFolded).map((part) => {
    const ref = refOf(part)
    const { node, members, record } = part
    const retitled = broken.has(ref.id) && !ref.named
    const block = refs.get(ref.id) ?? (retitled ? { ...ref, title: turnTitle(outline, node.turn) } : ref)
    refs.set(ref.id, block)
    const draft = draftDigest(members.map(sent), record.blocks[0]!.by === 'auto' ? autoLimits(DEFAULT_AUTO) : ROOMY)
    const gist = broken.has(record.blocks[0]!.id) ? undefined : record.gist
    return { ...draft, node, nodes: members, block, gist, turn: childTurn.get(node.turn)! }
  })
  const inView = new Set(surface.flatMap((node) => (node.part ? [] : nameTexts(node.message).flatMap(findNames))))
  return new Map(foldWrites(folds, inView).map((write, index) => [folds[index]!.node, write]))
}
