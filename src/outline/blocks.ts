/** Blocks, gathered from their parts, and found by id or by seq. */
import { Refusal } from '../errors.ts'
import type { Outline } from './outline.ts'
import type { BlockRef, Depth, Part, Seq } from './types.ts'

/** The parts that share a block id, in conversation order: the folded ones or, once all are restored, the open ones. */
export interface Block {
  ref: BlockRef
  parts: Part[]
}

/** A block's id, or any seq that one of its nodes ever had. */
export type BlockName = string | number

/** Whether `text` has the form of a block id, which no range has. */
export function isBlockId(text: string): boolean {
  return /^b\d+$/i.test(text)
}

/** Gives a function that hands out the ids of new blocks. An id is never used for a second cut. */
export function freshBlockIds(outline: Outline): () => string {
  let highest = 0
  for (const id of outline.partsByBlock.keys()) highest = Math.max(highest, Number(id.slice(1)))
  return () => `b${++highest}`
}

/** The block that a part is in now. */
export function refOf(part: Part): BlockRef {
  return part.record.blocks.at(-1)!
}

/** Whether the model gets a digest for the part, or a summary of that. */
export function isFolded(part: Part): boolean {
  return !part.record.open
}

/** Whether something has replaced the part, such as the host's summary, so that nothing can be written in its place. */
export function isCompacted(part: Part): boolean {
  return part.node.coveredBy !== undefined
}

/** The part that holds a folded part's digest, which may be the part itself. */
export function leadOf(outline: Outline, part: Part): Part {
  const lead = part.record.lead && outline.partsById.get(part.record.lead)
  return lead && lead.node.place < part.node.place ? leadOf(outline, lead) : part
}

/** The depth of a folded part's digest. */
export function depthOf(outline: Outline, part: Part): Depth {
  return leadOf(outline, part).record.depth ?? 'log'
}

/** `parts` in conversation order. */
export function inOrder(parts: Iterable<Part>): Part[] {
  return [...parts].sort((a, b) => a.node.place - b.node.place)
}

/** Groups parts into their blocks, in conversation order. */
export function groupBlocks(parts: readonly Part[]): Block[] {
  const blocks = new Map<string, Block & { namedAt: Seq }>()
  for (const part of inOrder(parts)) {
    const ref = refOf(part)
    const block: Block & { namedAt: Seq } = blocks.get(ref.id) ?? { ref, parts: [], namedAt: -1 }
    // A compacted part cannot be rewritten, so the newest write has the title.
    if (part.node.seq > block.namedAt) {
      block.ref = ref
      block.namedAt = part.node.seq
    }
    block.parts.push(part)
    blocks.set(ref.id, block)
  }
  return [...blocks.values()]
}

/** The blocks that hide something. */
export function blocksOf(outline: Outline): Block[] {
  return groupBlocks(outline.parts.filter(isFolded))
}

/**
 * Exactly the block that `name` names: what it still hides, also inside a block that has taken it in. If it hides
 * nothing any more, all that it once held.
 */
export function findBlock(outline: Outline, name: BlockName): Block | undefined {
  const text = String(name).normalize('NFKC').trim().toLowerCase()
  const id = /^\d+$/.test(text) ? outline.blockBySeq[Number(text)] : text
  const ever = inOrder(outline.partsByBlock.get(id ?? '') ?? [])
  const refIn = (part: Part): BlockRef | undefined => part.record.blocks.find((ref) => ref.id === id)
  const hidden = ever.filter((part) => isFolded(part) && refIn(part))
  const parts = hidden.length > 0 ? hidden : ever
  if (parts.length === 0) return undefined
  const newest = parts.reduce((a, b) => (b.node.seq > a.node.seq ? b : a))
  return { ref: refIn(newest) ?? { ...refOf(newest), id: id! }, parts }
}

/** Like `findBlock`, but refuses a name that is unknown. */
export function requireBlock(outline: Outline, name: BlockName): Block {
  const block = findBlock(outline, name)
  if (!block) throw new Refusal('block-not-found', { block: String(name).slice(0, 40) })
  return block
}

/** The parts that a block hides. None, once it has been restored, even if a later cut hides them again. */
export function hiddenBy({ ref, parts }: Block): Part[] {
  return parts.filter((part) => isFolded(part) && part.record.blocks.some(({ id }) => id === ref.id))
}

/** The listed block that holds what `name` hides: that block itself, or the one that has taken it in. */
export function requireFoldedBlock(outline: Outline, name: BlockName): Block {
  const [part] = hiddenBy(requireBlock(outline, name))
  if (!part) throw new Refusal('not-offloaded', {})
  const { id } = refOf(part)
  return groupBlocks([...outline.partsByBlock.get(id)!].filter((each) => isFolded(each) && refOf(each).id === id))[0]!
}
