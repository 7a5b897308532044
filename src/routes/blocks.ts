/** The routes that change blocks and pins. */
import * as z from 'zod/mini'
import type { BlockPosts } from '../api.ts'
import { merge, offload, rename, restore, unmerge } from '../service/blocks.ts'
import { setPins } from '../service/pins.ts'
import { askAi } from '../service/state.ts'
import { block, choose, dryRun, ofBlock, ofRange, sessionId, spans, spansIn, turns } from './inputs.ts'
import { type Routes, route } from './route.ts'

/** By name. */
export const BLOCK_POSTS: Routes<BlockPosts> = {
  offload: route({ sessionId, ...spans, dryRun }, (host, input) =>
    offload(host, input.sessionId, spansIn(input), 'user', input),
  ),
  cancel: route(
    {
      sessionId,
      tombSeq: z.optional(block),
      ...turns,
      all: z.optional(z.literal(true)),
      undo: z.optional(z.array(z.string()).check(z.minLength(1))),
      dryRun,
    },
    (host, { sessionId, tombSeq, range, steps, prompt, all, undo, dryRun }) => {
      const ways = [tombSeq ?? range, all, undo].filter((way) => way !== undefined)
      if (ways.length !== 1) throw choose('tombSeq, range or both; or all; or undo')
      if (range === undefined && (steps ?? prompt) !== undefined) throw choose('a range with steps or prompt')
      const blocks = tombSeq === undefined ? undefined : [tombSeq]
      const turns = range === undefined ? undefined : { range, steps, prompt }
      return restore(host, sessionId, { blocks, turns, undo }, { dryRun })
    },
  ),
  rename: route({ ...ofBlock, title: z.string(), dryRun }, (host, input) =>
    rename(host, input.sessionId, input.tombSeq, input.title, input),
  ),
  merge: route({ ...ofBlock, with: z.optional(block), dryRun }, (host, input) =>
    merge(host, input.sessionId, input.tombSeq, input.with, input),
  ),
  unmerge: route({ ...ofBlock, dryRun }, (host, input) => unmerge(host, input.sessionId, input.tombSeq, input)),
  pin: route(ofRange, async (host, input) => ({ pinned: await setPins(host, input.sessionId, input.range, true) })),
  unpin: route(ofRange, async (host, input) => ({ pinned: await setPins(host, input.sessionId, input.range, false) })),
  'ask-ai': route({ sessionId, ...spans }, (host, input) => askAi(host, input.sessionId, spansIn(input))),
}
