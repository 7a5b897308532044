/** Blocks as the front doors show them. */
import { type Block, blocksOf, depthOf, isCompacted } from '../outline/blocks.ts'
import type { Outline } from '../outline/outline.ts'
import { tokensOf, turnsOf } from '../outline/surface.ts'
import type { Author, Depth, Seq, StepNumber, TurnNumber } from '../outline/types.ts'
import { canRestore } from './restore.ts'
import type { Limits } from './room.ts'
import { someSteps } from './summary.ts'

/** What one cut hides now. */
export interface BlockView {
  id: string
  tombSeq: Seq
  title: string
  /** The size of the originals. */
  tokens: number
  digestTokens: number
  turns: TurnNumber[]
  /** If it holds only some steps of one turn, those. */
  steps: StepNumber[]
  /** It holds nothing but prompts. */
  promptsOnly: boolean
  /** That of its first digest. */
  depth: Depth
  /** The person's notes on it. */
  note: string | null
  /** The seq of its first hidden message. */
  firstSeq: Seq
  by: Author
  /** It holds other blocks, which `unmerge` gives back. */
  merged: boolean
  /** The host's summary has replaced some of it, which can be read but not restored. */
  compacted: boolean
  compactedTurns: TurnNumber[]
  /** What would not be refused. `merge` is with the block before it. */
  can: Record<'restore' | 'rename' | 'merge' | 'unmerge', boolean>
}

/** The blocks that hide something, in conversation order. In a session that is `readOnly`, nothing can be done to them. */
export function blockViews(outline: Outline, limits: Limits, readOnly = false): BlockView[] {
  const views = blocksOf(outline).map((block) => viewOf(outline, block, limits))
  for (const [index, view] of views.entries()) view.can.merge &&= index > 0 && !views[index - 1]!.compacted
  const can = { restore: false, rename: false, merge: false, unmerge: false }
  return readOnly ? views.map((view) => ({ ...view, can })) : views
}

function viewOf(outline: Outline, { ref, parts }: Block, limits: Limits): BlockView {
  const nodes = parts.map(({ node }) => node)
  const turns = turnsOf(nodes)
  const reachable = parts.filter((part) => !isCompacted(part))
  const merged = parts.filter(({ record }) => record.blocks.length > 1)
  const notes = parts.flatMap(({ record }) => record.remarks ?? []).filter(({ kind }) => kind === 'note')
  const compacted = reachable.length < parts.length
  return {
    id: ref.id,
    tombSeq: nodes[0]!.seq,
    title: ref.title,
    tokens: tokensOf(parts),
    digestTokens: tokensOf(nodes),
    turns,
    steps:
      turns.length === 1
        ? someSteps(
            outline,
            parts.flatMap(({ members }) => members),
          )
        : [],
    promptsOnly: parts.every(({ members }) => members.every(({ kind }) => kind === 'prompt')),
    depth: depthOf(outline, parts[0]!),
    note: notes.map(({ text }) => text).join(' ') || null,
    firstSeq: nodes[0]!.place,
    by: ref.by,
    merged: merged.length > 0,
    compacted,
    compactedTurns: compacted ? turnsOf(nodes.filter(({ coveredBy }) => coveredBy)) : [],
    can: {
      restore: canRestore(outline, reachable, limits),
      rename: reachable.length > 0,
      merge: !compacted,
      unmerge: merged.length > 0 && !merged.some(isCompacted),
    },
  }
}
