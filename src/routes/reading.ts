/** The routes that read and search original text. */
import * as z from 'zod/mini'
import type { ReadingPosts } from '../api.ts'
import { digestOf, find, read } from '../service/reading.ts'
import { block, choose, ofBlock, page, seq, sessionId } from './inputs.ts'
import { type Routes, route } from './route.ts'

/** By name. */
export const READING_POSTS: Routes<ReadingPosts> = {
  read: route(
    { sessionId, tombSeq: z.optional(block), startSeq: z.optional(seq), endSeq: z.optional(seq), page },
    (host, { sessionId, tombSeq, startSeq, endSeq, page }) => {
      if (tombSeq !== undefined && (startSeq ?? endSeq) === undefined) return read(host, sessionId, { tombSeq }, page)
      if (tombSeq !== undefined || startSeq === undefined || endSeq === undefined)
        throw choose('tombSeq, or startSeq and endSeq')
      return read(host, sessionId, { startSeq, endSeq }, page)
    },
  ),
  digest: route(ofBlock, async (host, input) => ({ text: await digestOf(host, input.sessionId, input.tombSeq) })),
  search: route({ sessionId, query: z.string(), page }, (host, input) =>
    find(host, input.sessionId, input.query, input.page),
  ),
}
