/** The JSON of the routes that change blocks and pins. */
import type { Choice, TurnChoice } from '../offload/select.ts'
import type { Summary } from '../offload/summary.ts'
import type { Quote } from './money.ts'

export type { BlockView } from '../offload/block-view.ts'
export type { Author, Depth } from '../outline/types.ts'

/** What to cut as one block. With `drop`, only a marker and the `note` are left, and the person's own words go too. */
export type SpanInput = Choice & { title?: string; note?: string; drop?: boolean }

/** A block, by its id or by any seq that one of its nodes ever had. */
export interface BlockInput {
  tombSeq: number | string
}

/** The outcome of a cut, a restore, a rename, a merge or an unmerge. */
export interface Change extends Summary {
  dryRun: boolean
  quote: Quote
  warnings: string[]
}

/** The POST routes that change blocks and pins. */
export interface BlockPosts {
  /** Each span becomes one block. */
  offload: { input: (SpanInput | { spans: SpanInput[] }) & { dryRun?: boolean }; output: Change }
  /**
   * Restores a block, turns (or their `steps` or `prompt`), those of a block, or `all`. `undo` takes back the cuts that made these block ids:
   * older blocks that they took in stay offloaded.
   */
  cancel: {
    input: Partial<BlockInput & TurnChoice> & { all?: true; undo?: string[]; dryRun?: boolean }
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
