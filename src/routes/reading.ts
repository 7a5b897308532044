/** The routes that read and search original text. */
import * as z from 'zod/mini'
import type { ReadingPosts, ReadSource } from '../api.ts'
import { digestOf, find, read } from '../service/reading.ts'
import { block, choose, natural, ofBlock, page, seq, sessionId, text } from './inputs.ts'
import { type Routes, route } from './route.ts'

const turn = z.optional(natural(1))
const source = {
  tombSeq: z.optional(block),
  startSeq: z.optional(seq),
  endSeq: z.optional(seq),
  turn,
  steps: text,
  sentSeq: z.optional(seq),
}
/** The fields of `source` that go together, in its order. */
const SOURCES = ['tombSeq', 'startSeq,endSeq', 'turn', 'turn,steps', 'sentSeq']

/** By name. */
export const READING_POSTS: Routes<ReadingPosts> = {
  read: route(
    {
      sessionId,
      ...source,
      only: z.optional(z.enum(['talk', 'calls'])),
      page,
      at: z.optional(z.strictObject({ seq, piece: natural(0), offset: natural(0) })),
      query: text,
    },
    (host, { sessionId, only, page, at, query, ...named }) => {
      const given = Object.keys(source).filter((field) => field in named)
      if (!SOURCES.includes(given.join())) throw choose('tombSeq; or startSeq and endSeq; or turn; or sentSeq')
      if (page && at) throw choose('page, or at')
      return read(host, sessionId, named as ReadSource, { only, page, at, query })
    },
  ),
  digest: route(ofBlock, async (host, input) => ({ text: await digestOf(host, input.sessionId, input.tombSeq) })),
  search: route(
    { sessionId, query: z.string(), page, scope: z.optional(z.enum(['hidden', 'all'])), turn },
    (host, { sessionId, query, ...options }) => find(host, sessionId, query, options),
  ),
}
