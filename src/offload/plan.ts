/** A plan: the writes that one operation makes, checked whole before the first. */
import type { Change } from '../api.ts'
import type { Content } from '../outline/message.ts'
import type { BlockRef, Node, Part, PartRecord } from '../outline/types.ts'

/** One replacement of surface nodes by a part's node. */
export interface Write {
  replaces: readonly Node[]
  content: readonly Content[]
  record: PartRecord
  /** What the model is sent for the new node. */
  tokens: number
  /** The size of the part's members. */
  originalTokens: number
  /** The model's text stays the same. */
  relabels?: true
}

/** What an operation writes, and what it leaves of that which was chosen. */
export interface Plan {
  writes: Write[]
  pinnedTurns?: number[]
  /** Turns of spans that were too small to gain, or that the host has compacted. */
  smallTurns?: number[]
  compactedTurns?: number[]
}

/** A part's record without what only its first write holds. */
export function laterRecord({ record: { members, ...record } }: Part): PartRecord {
  return record
}

/** Moves a part to other blocks and leaves its text as it is. */
export function relabel(part: Part, blocks: BlockRef[]): Write {
  const { node } = part
  const record = { ...laterRecord(part), blocks }
  return {
    replaces: [node],
    content: node.message.content,
    record,
    tokens: node.tokens,
    originalTokens: part.tokens,
    relabels: true,
  }
}

/** The blocks that a plan writes to, as far as it touches them. */
export function plannedBlocks({ writes }: Plan): Change['blocks'] {
  const blocks = new Map<string, Change['blocks'][number]>()
  for (const { record, replaces, originalTokens } of writes) {
    const { id, title } = record.blocks.at(-1)!
    const block = blocks.get(id) ?? { id, title, turns: [], tokens: 0 }
    block.turns.push(replaces[0]!.turn)
    block.tokens += originalTokens
    blocks.set(id, block)
  }
  return [...blocks.values()].map((block) => ({ ...block, turns: [...new Set(block.turns)].sort((a, b) => a - b) }))
}
