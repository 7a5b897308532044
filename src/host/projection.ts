/** Tells the page when a session's picture has changed, through the host's own push channel. */
import * as z from 'zod/mini'
import type { Context } from './context.ts'
import type { HostEvent } from './events.ts'

/** A reply is one, so that a step shows while its tools still run. */
const MOMENTS = new Set([
  'turn/start',
  'turn/end',
  'assistant/message',
  'step/end',
  'compaction/end',
  'model/selection',
  'session/title',
])

/** Registers `contextClip`: the seq of the last event that changed turns, steps or blocks. */
export function pushChanges(ctx: Context): void {
  ctx.inject(['sessionProjections'], async ({ sessionProjections }) => {
    try {
      await sessionProjections.register({
        key: 'contextClip',
        stateVersion: 2,
        stateSchema: z.number(),
        init: () => 0,
        apply: (state: number, { type, seq, surfaceOp }: HostEvent) =>
          MOMENTS.has(type) || typeof surfaceOp === 'object' ? seq : state,
        wire: { viewSchema: z.number(), view: (state: number) => state, summary: false },
      })
    } catch (error) {
      ctx.logger.warn(`context-clip: the page will update by polling only: ${error}`)
    }
  })
}
