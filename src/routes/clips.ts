/** The routes that clip and export turns. */
import * as z from 'zod/mini'
import type { ClipGets, ClipPosts } from '../api.ts'
import { clip, workspacesFor } from '../service/clip.ts'
import { fileOf } from '../service/export.ts'
import { dryRun, ofBlock, ofRange, sessionId, text } from './inputs.ts'
import { type Routes, route } from './route.ts'

/** By name. */
export const CLIP_GETS: Routes<ClipGets> = {
  workspaces: route({ sessionId }, async (host, input) => ({ workspaces: workspacesFor(host, input.sessionId) })),
}

/** By name. */
export const CLIP_POSTS: Routes<ClipPosts> = {
  klip: route({ ...ofRange, title: text, dryRun }, (host, input) => clip(host, input.sessionId, input)),
  export: route({ ...ofBlock, format: z.enum(['markdown', 'json']) }, (host, input) =>
    fileOf(host, input.sessionId, input.tombSeq, input.format),
  ),
}
