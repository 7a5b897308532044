/** Blocks, gathered from their parts, and found by id or by seq. */
import type { BlockView } from '../api.ts'
import { Refusal } from '../errors.ts'
import type { Outline } from './outline.ts'
import { tokensOf, turnsOf } from './surface.ts'
import type { BlockRef, Node, Part, Seq } from './types.ts'

/** The parts that share a block id, in conversation order: the folded ones or, once all are restored, the open ones. */
export interface Block {
  ref: BlockRef
  parts: Part[]
}

/** Whether `text` has the form of a block id, which no range has. */
export function isBlockId(text: string): boolean {
  return /^b\d+$/i.test(text)
}

/** Gives a function that hands out the ids of new blocks. Ids are never used twice. */
export function freshBlockIds(outline: Outline): () => string {
  let highest = 0
  for (const id of outline.partsByBlock.keys()) highest = Math.max(highest, Number(id.slice(1)))
  return () => `b${++highest}`
}

/** The block that a part is in now. */
export function refOf(part: Part): BlockRef {
  return part.record.blocks.at(-1)!
}

/** Whether the model gets the part's digest, or a summary of that. */
export function isFolded(part: Part): boolean {
  return !part.record.open
}

/** Whether the host's summary has replaced the part, so that nothing can be written in its place. */
export function isCompacted(part: Part): boolean {
  return part.node.coveredBy !== undefined
}

/** The seq of the first recorded message under a node. */
export function firstSeqOf(node: Node): Seq {
  return node.covers ? firstSeqOf(node.covers[0]!) : node.seq
}

/** Groups parts into their blocks, in conversation order. */
export function groupBlocks(parts: readonly Part[]): Block[] {
  const blocks = new Map<string, Block & { namedAt: Seq }>()
  for (const part of parts.toSorted((a, b) => firstSeqOf(a.node) - firstSeqOf(b.node))) {
    const ref = refOf(part)
    const block: Block & { namedAt: Seq } = blocks.get(ref.id) ?? { ref, parts: [], namedAt: -1 }
    // A compacted part cannot be rewritten, so the newest write has the title.
    if (part.node.seq > block.namedAt) Object.assign(block, { ref, namedAt: part.node.seq })
    block.parts.push(part)
    blocks.set(ref.id, block)
  }
  return [...blocks.values()]
}

/** The blocks that hide something. */
export function blocksOf(outline: Outline): Block[] {
  return groupBlocks(outline.parts.filter(isFolded))
}

/** The block that an id names, or any seq that one of its nodes ever had. It may be restored. */
export function findBlock(outline: Outline, name: string | number): Block | undefined {
  const text = String(name).normalize('NFKC').trim().toLowerCase()
  const bySeq = /^\d+$/.test(text) ? outline.surface.at(Number(text))?.part : undefined
  const named = [...(outline.partsByBlock.get(bySeq ? refOf(bySeq).id : text) ?? [])]
  const folded = named.filter(isFolded)
  const part = folded.find((each) => each === bySeq || refOf(each).id === text) ?? folded[0] ?? named[0]
  if (!part) return undefined
  const { id } = refOf(part)
  const siblings = [...outline.partsByBlock.get(id)!].filter((each) => refOf(each).id === id)
  return groupBlocks(siblings.filter((each) => isFolded(each) === isFolded(part)))[0]
}

/** Like `findBlock`, but refuses a name that is unknown. */
export function requireBlock(outline: Outline, name: string | number): Block {
  const block = findBlock(outline, name)
  if (!block) throw new Refusal('block-not-found', { block: String(name).slice(0, 40) })
  return block
}

/** Like `requireBlock`, but also refuses a block that has been restored. */
export function requireFoldedBlock(outline: Outline, name: string | number): Block {
  const block = requireBlock(outline, name)
  if (!block.parts.some(isFolded)) throw new Refusal('not-offloaded', {})
  return block
}

/** A block as the front doors show it. */
export function blockView({ ref, parts }: Block): BlockView {
  const nodes = parts.map((part) => part.node)
  return {
    id: ref.id,
    tombSeq: nodes[0]!.seq,
    title: ref.title,
    tokens: tokensOf(parts),
    digestTokens: tokensOf(nodes),
    turns: turnsOf(nodes),
    firstSeq: firstSeqOf(nodes[0]!),
    by: ref.by,
    merged: parts.some((part) => part.record.blocks.length > 1),
    compacted: parts.some(isCompacted),
  }
}
