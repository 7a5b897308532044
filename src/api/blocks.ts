/** The JSON of the routes that change blocks and pins. */
import type { Quote } from './money.ts'

/** Who made a cut. */
export type Author = 'user' | 'model' | 'auto'

/** What one cut hides now. */
export interface BlockView {
  id: string
  tombSeq: number
  title: string
  /** The size of the originals. */
  tokens: number
  digestTokens: number
  turns: number[]
  /** The seq of its first hidden message. */
  firstSeq: number
  by: Author
  /** It holds other blocks, which `unmerge` gives back. */
  merged: boolean
  /** The host's summary has replaced some of it, which can be read but not restored. */
  compacted: boolean
}

/** Turns in the range language, or a stretch of the surface. */
export type SpanInput = ({ range: string } | { startSeq: number; endSeq: number }) & { title?: string }

/** A block, by its id or by any seq that one of its nodes ever had. */
export interface BlockInput {
  tombSeq: number | string
}

/** The outcome of a cut, a restore, a rename, a merge or an unmerge. */
export interface Change {
  dryRun: boolean
  /** The turns that it touches. */
  turns: number[]
  /** Chosen turns that stay because they are pinned. */
  pinnedTurns: number[]
  /** The blocks that it makes, changes or restores. */
  blocks: Pick<BlockView, 'id' | 'title' | 'turns' | 'tokens'>[]
  quote: Quote
  warnings: string[]
}

/** The POST routes that change blocks and pins. */
export interface BlockPosts {
  /** Each span becomes one block. */
  offload: { input: (SpanInput | { spans: SpanInput[] }) & { dryRun?: boolean }; output: Change }
  /**
   * Restores a block, turns, those turns of a block, or `all`. `undo` takes back the cuts that made these block ids:
   * older blocks that they took in stay offloaded.
   */
  cancel: {
    input: Partial<BlockInput> & { range?: string; all?: true; undo?: string[]; dryRun?: boolean }
    output: Change
  }
  rename: { input: BlockInput & { title: string; dryRun?: boolean }; output: Change }
  /** `with` names a neighbouring block; the default is the previous one. */
  merge: { input: BlockInput & { with?: number | string; dryRun?: boolean }; output: Change }
  unmerge: { input: BlockInput & { dryRun?: boolean }; output: Change }
  pin: { input: { range: string }; output: { pinned: number[] } }
  unpin: { input: { range: string }; output: { pinned: number[] } }
  'ask-ai': { input: SpanInput | { spans: SpanInput[] }; output: { candidates: number; text: string } }
}
