/** The ordered nodes that the model is sent. A linked list, so that a replacement costs only its own length. */
import type { Node, Seq } from './types.ts'

/** The surface, and every node that was ever on it. */
export class Surface {
  /** Every node that was ever on it, once, in the order in which they joined it. */
  readonly recorded: Node[] = []

  private readonly bySeq: Node[] = []
  private first: Node | undefined
  private last: Node | undefined
  private listed: Node[] | undefined

  /** The nodes in the order in which they are sent. */
  get nodes(): readonly Node[] {
    this.listed ??= between(this.first, this.last)
    return this.listed
  }

  get head(): Node | undefined {
    return this.first
  }

  /** The newest node, from which `previous` leads back through all. */
  get tail(): Node | undefined {
    return this.last
  }

  /** The node that has, or ever had, this seq. */
  at(seq: Seq): Node | undefined {
    return this.bySeq[seq]
  }

  /** The nodes from one seq to another, which the host has checked to be on the surface in this order. */
  slice(startSeq: Seq, endSeq: Seq): Node[] {
    return between(this.at(startSeq), this.at(endSeq))
  }

  append(node: Node): void {
    this.link(this.last, node, undefined)
    this.listed?.push(node)
  }

  /** Puts `node` in the place of what it covers. */
  replace(node: Node, covered: Node[]): void {
    this.link(covered[0]!.previous, node, covered.at(-1)!.next)
    node.covers = covered
    for (const hidden of covered) hidden.coveredBy = node
    this.listed = undefined
  }

  /** Gives `node` a new seq; its old ones still name it. */
  renumber(node: Node, seq: Seq): void {
    node.seq = seq
    this.bySeq[seq] = node
  }

  private link(previous: Node | undefined, node: Node, next: Node | undefined): void {
    node.previous = previous
    node.next = next
    if (previous) previous.next = node
    else this.first = node
    if (next) next.previous = node
    else this.last = node
    this.bySeq[node.seq] = node
    this.recorded.push(node)
  }
}

function between(first: Node | undefined, last: Node | undefined): Node[] {
  const nodes: Node[] = []
  for (let node = first; node; node = node === last ? undefined : node.next) nodes.push(node)
  return nodes
}

/** The recorded messages under `nodes`, with every replacement undone. System prompts belong to no turn and are left out. */
export function originalsOf(nodes: readonly Node[]): Node[] {
  const originals: Node[] = []
  const visit = (node: Node): void => {
    if (node.kind === 'system') return
    if (node.covers) node.covers.forEach(visit)
    else originals.push(node)
  }
  nodes.forEach(visit)
  return originals
}

/** The messages that a node stands for: a part's members, or else itself. */
export function membersOf(node: Node): readonly Node[] {
  return node.part?.members ?? [node]
}

/** The size of `nodes`. */
export function tokensOf(nodes: readonly { tokens: number }[]): number {
  return nodes.reduce((total, node) => total + node.tokens, 0)
}

/** The distinct turns of `items`, ascending. */
export function turnsOf(items: readonly { turn: number }[]): number[] {
  return [...new Set(items.map((item) => item.turn))].sort((a, b) => a - b)
}

/** The distinct steps of the replies among `nodes`, ascending. */
export function stepsIn(nodes: readonly Node[]): number[] {
  return [...new Set(nodes.flatMap(({ kind, step }) => (kind === 'reply' ? step : [])))].sort((a, b) => a - b)
}
