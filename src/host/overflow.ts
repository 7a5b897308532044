/** Tells the service of requests that were too large. The host's own recovery cannot see inside a restored part. */
import type { Context } from './context.ts'
import { type HostEvent, type HostMessage, noticeMessage, partMessage } from './events.ts'
import { presetService } from './features.ts'
import type { Host } from './host.ts'
import type { Log, Logs } from './logs.ts'

const OVERFLOW = 'CONTEXT_WINDOW_EXCEEDED'

/** By the event that started a compaction. */
const standIns = new WeakMap<HostEvent, Map<string, HostMessage>>()

/** The digests that the running compaction reads in the place of open parts, by the id of the part's message. */
export function standInsOf({ events }: Log): Map<string, HostMessage> {
  const start = events.findLast(({ type }) => type === 'compaction/start')!
  if (!standIns.has(start)) standIns.set(start, new Map())
  return standIns.get(start)!
}

/** Lets `recover` make room before the host does, when a turn's request overflows. */
export function onOverflow(ctx: Context, recover: Parameters<Host['onOverflow']>[0]): void {
  ctx.on(
    'agent/request-error',
    async ({ agent, failure, signal }, next) => {
      const outcome = failure.code === OVERFLOW && !signal.aborted && (await recover(agent.id))
      if (!outcome) return next()
      if (outcome !== true) agent.session.append('user/message', noticeMessage(outcome), { surfaceOp: 'append' })
      return { kind: 'retry' }
    },
    { prepend: true },
  )
}

/** Runs the host's pruner, unless the session has none or the person has switched the host's compaction off. */
export async function trimResults(ctx: Context, sessionId: string): Promise<boolean> {
  const session = ctx.get('sessions')?.get(sessionId)
  if (!session || presetService(ctx, sessionId, 'compaction')?.config?.auto === false) return false
  const before = session.seq
  await presetService(ctx, sessionId, 'toolResultPruner')?.pruneSession?.(session)
  return session.seq > before
}

/** The range of a compaction must not change while it runs, so what `plan` gives stands in without being written. */
export function onSummaryOverflow(ctx: Context, logs: Logs, plan: Parameters<Host['onSummaryOverflow']>[0]): void {
  ctx.on('compaction/summary-error', ({ session, sourceEventSeqs, error }, next) => {
    const log = error?.code === OVERFLOW ? logs.peek(session) : undefined
    if (!log) return next()
    const digests = standInsOf(log)
    const nodes = sourceEventSeqs.flatMap((seq) => log.outline.surface.at(seq) ?? [])
    const writes = plan(
      log.outline,
      nodes.filter(({ message }) => !digests.has(message.id)),
    )
    for (const write of writes) digests.set(write.replaces[0]!.message.id, partMessage(write))
    return writes.length > 0 || next()
  })
}
