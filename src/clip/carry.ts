/** Decides what a clip's surface holds: which replacements come along, and what each of them says there. */
import type { Write } from '../offload/plan.ts'
import { isFolded } from '../outline/blocks.ts'
import { type Content, messageTokens } from '../outline/message.ts'
import { turnsOf } from '../outline/surface.ts'
import type { Node, TurnNumber } from '../outline/types.ts'
import { type Chosen, numberingOf } from './chosen.ts'
import { rewriteParts } from './parts.ts'

/** What stands in a clip for a message that it must not hold. */
export const STUB: readonly Content[] = [
  { type: 'text', text: '[Left out of this clip: it quoted turns that the clip does not hold.]' },
]

/** How the chosen turns come. */
export interface CarryOptions {
  /** As they were recorded, with no digest and no summary. */
  full?: boolean | undefined
  /** Whether a message stays behind although its turn is chosen. */
  omits(node: Node): boolean
}

/** The child's surface, in terms of the source's nodes. */
export interface Carried {
  /** Replacements that come along, with the nodes that each covers in the child. */
  replacements: Map<Node, Node[]>
  /** The fresh write of each folded part among them. */
  writes: Map<Node, Write>
  /** Those among them that become stubs. */
  stubs: Set<Node>
  /** The size of the child's messages, its system prompt aside. */
  tokens: number
  /** Turns of which the child is sent a digest. */
  foldedTurns: TurnNumber[]
  /** Chosen turns whose summary stays behind, and the size of what comes in its place. */
  expandedTurns: TurnNumber[]
  expandedTokens: number
}

/**
 * Folded parts of chosen turns stay folded, and open ones become their originals. A summary comes only with all
 * that it was made from. What another plugin has replaced stays so: the person may have deleted it.
 */
export function planCarry(chosen: Chosen, { full, omits }: CarryOptions): Carried {
  const numbering = numberingOf(chosen)
  const replacements = new Map<Node, Node[]>()
  const stubs = new Set<Node>()
  const expanded = new Set<Node>()
  /** Whether all that a replacement was made from comes along. A digest may show words that came from other turns. */
  const isIntact = ({ kind, covers, part, turn, message }: Node): boolean => {
    if (kind === 'system') return true
    if (!covers) return numbering.holds(turn) && !chosen.isStub(message)
    const { blocks = [], remarks = [] } = part && isFolded(part) ? part.record : {}
    const ranges = [...blocks.map(({ titleTurns }) => titleTurns), ...remarks.map(({ turns }) => turns)]
    return ranges.every((range) => numbering.inChild(range) !== undefined) && covers.every(isIntact)
  }

  const inChild = (node: Node): Node[] => {
    const { kind, covers, part } = node
    if (kind === 'system') return []
    if (!covers) return numbering.holds(node.turn) && !omits(node) ? [node] : []
    const inner = covers.flatMap(inChild)
    if (inner.length === 0 || part?.record.open || (full && kind !== 'foreign')) return inner
    if (kind === 'summary' && !isIntact(node)) {
      for (const each of inner) expanded.add(each)
      return inner
    }
    if (kind === 'foreign' && !isIntact(node)) stubs.add(node)
    replacements.set(node, inner)
    return [node]
  }
  const surface = chosen.outline.surface.nodes.flatMap(inChild)

  const parts = [...replacements.keys()].flatMap((node) => node.part ?? [])
  const writes = rewriteParts(chosen, numbering, parts, surface)
  const sizeOf = (node: Node): number =>
    stubs.has(node) ? messageTokens({ ...node.message, content: STUB }) : (writes.get(node) ?? node).tokens
  const sized = (nodes: readonly Node[]): number => nodes.reduce((total, node) => total + sizeOf(node), 0)
  return {
    replacements,
    writes,
    stubs,
    tokens: sized(surface),
    foldedTurns: turnsOf(surface.filter(({ part }) => part)),
    expandedTurns: turnsOf([...expanded]),
    expandedTokens: sized([...expanded]),
  }
}
