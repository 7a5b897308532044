/** The JSON of the routes that read and search original text. */
import type { BlockInput } from './blocks.ts'

/** One piece of a message. A long one goes on over pages. */
export interface Entry {
  seq: number
  turn: number
  kind: 'prompt' | 'context' | 'reasoning' | 'answer' | 'call' | 'result' | 'error' | 'attachment'
  /** For calls, results and errors: the tool's name and the call's id. */
  tool?: string
  callId?: string
  text: string
  continued?: true
}

/** One page of original text. */
export interface Page {
  page: number
  pages: number
  entries: Entry[]
  /** The entries as one fenced text. */
  text: string
}

/** A passage that matches a search. */
export interface Hit {
  /** Null for text that only the host's compaction hides. */
  block: string | null
  /** The page of that block that holds it. */
  page: number
  turn: number
  seq: number
  kind: Entry['kind']
  passage: string
}

/** The POST routes that read text. None writes. */
export interface ReadingPosts {
  read: { input: (BlockInput | { startSeq: number; endSeq: number }) & { page?: number }; output: Page }
  /** What the model is sent in a block's place. */
  digest: { input: BlockInput; output: { text: string } }
  search: { input: { query: string; page?: number }; output: { hits: Hit[]; more: boolean } }
}
