/** The JSON of the routes that read and search original text. */
import type { Only, Source } from '../recall/sources.ts'
import type { Found, Page, Place } from '../recall/types.ts'
import type { BlockInput } from './blocks.ts'

export type { Entry, Excerpt, Found, Hit, Mark, Page, Place } from '../recall/types.ts'

/** What to read: recorded messages, or one message of the next request in the form in which it is sent. */
export type ReadSource = Source | { sentSeq: number }

/** How to read it. */
export interface ReadOptions {
  only?: Only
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
