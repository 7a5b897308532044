/** The routes that clip and export turns. */
import * as z from 'zod/mini'
import type { ClipGets, ClipPosts } from '../api.ts'
import { clip, workspacesFor } from '../service/clip.ts'
import { fileOf } from '../service/export.ts'
import { block, choose, dryRun, flag, sessionId, text } from './inputs.ts'
import { type Routes, route } from './route.ts'

const redact = z.optional(z.union([z.boolean(), z.array(z.string())]))

/** By name. */
export const CLIP_GETS: Routes<ClipGets> = {
  workspaces: route({ sessionId }, async (host, input) => ({ workspaces: workspacesFor(host, input.sessionId) })),
}

/** By name. */
export const CLIP_POSTS: Routes<ClipPosts> = {
  klip: route(
    {
      sessionId,
      range: text,
      find: text,
      title: text,
      redact,
      full: flag,
      lean: flag,
      workspace: text,
      into: text,
      dryRun,
    },
    (host, input) => {
      if ((input.range ?? input.find) === undefined) throw choose('range, find or both')
      return clip(host, input.sessionId, input)
    },
  ),
  export: route(
    {
      sessionId,
      range: text,
      tombSeq: z.optional(block),
      format: z.enum(['markdown', 'json']),
      detail: z.optional(z.enum(['talk', 'log', 'all'])),
      redact,
    },
    (host, { sessionId, range, tombSeq, ...how }) => {
      if (range !== undefined && tombSeq === undefined) return fileOf(host, sessionId, { range, ...how })
      if (range === undefined && tombSeq !== undefined) return fileOf(host, sessionId, { tombSeq, ...how })
      throw choose('range or tombSeq')
    },
  ),
}
