/** The JSON of the routes that clip and export turns. */
import type { BlockInput } from './blocks.ts'

/** The outcome of a clip. */
export interface Clip {
  /** The new session; null for a dry run. */
  sessionId: string | null
  title: string
  turns: number[]
  /** The size of its first request, and of the source's next one. */
  tokens: number
  sourceTokens: number
  /** Turns that come as originals because their summary also covers a turn that is left out, and their size. */
  expandedTurns: number[]
  expandedTokens: number
  warnings: string[]
}

/** The POST routes that take turns elsewhere. */
export interface ClipPosts {
  klip: { input: { range: string; title?: string; dryRun?: boolean }; output: Clip }
  export: { input: BlockInput & { format: 'markdown' | 'json' }; output: { filename: string; text: string } }
}
