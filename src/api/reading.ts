/** The JSON of the routes that read and search original text. */
import type { Found, Page, Place } from '../recall/types.ts'
import type { BlockInput } from './blocks.ts'

export type { Entry, Found, Hit, Mark, Page, Place } from '../recall/types.ts'

/**
 * What to read: a block or one message; the messages from one seq to another; a turn, or the steps of it that a range
 * names; or one message of the next request, in the form in which it is sent.
 */
export type ReadSource =
  BlockInput | { startSeq: number; endSeq: number } | { turn: number; steps?: string } | { sentSeq: number }

/** How to read it. */
export interface ReadOptions {
  /** `talk`: the prompts and final answers alone. `calls`: one line for each call. */
  only?: 'talk' | 'calls'
  page?: number
  /** In place of `page`: the page that holds this place, such as a hit's. */
  at?: Place
  /** Marks this query's matches in the entries. */
  query?: string
}

/** The POST routes that read text. None writes. */
export interface ReadingPosts {
  read: { input: ReadSource & ReadOptions; output: Page }
  /** What the model is sent in a block's place. */
  digest: { input: BlockInput; output: { text: string } }
  /** Searches offloaded and compacted text; with `scope: 'all'`, what is sent too. `turn` narrows it to one turn. */
  search: { input: { query: string; page?: number; scope?: 'hidden' | 'all'; turn?: number }; output: Found }
}
