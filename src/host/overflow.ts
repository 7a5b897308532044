/** Makes restored parts give way when a request no longer fits. The host's own recovery cannot see inside them. */
import { refoldNotice } from '../offload/notices.ts'
import { type Plan, plannedBlocks } from '../offload/plan.ts'
import { planRefold } from '../offload/restore.ts'
import type { Context, Session } from './context.ts'
import { type HostEvent, type HostMessage, noticeMessage, partMessage } from './events.ts'
import type { Log, Logs } from './logs.ts'
import { compactionLimit } from './window.ts'
import { commit } from './writer.ts'

const OVERFLOW = 'CONTEXT_WINDOW_EXCEEDED'
/** The least share of a request that one overflow takes off, so that a few retries are enough. */
const OVERFLOW_SHARE = 0.25

/** By the event that started a compaction. */
const standIns = new WeakMap<HostEvent, Map<string, HostMessage>>()

/** The digests that the running compaction reads in the place of open parts, by the id of the part's message. */
export function standInsOf({ events }: Log): Map<string, HostMessage> {
  const start = events.findLast(({ type }) => type === 'compaction/start')!
  if (!standIns.has(start)) standIns.set(start, new Map())
  return standIns.get(start)!
}

/** Listens to the overflows of turns and of compactions. */
export function recoverOverflows(ctx: Context, logs: Logs): void {
  const refold = async (session: Session): Promise<boolean> => {
    const log = logs.peek(session)
    if (!log || log.outline.openParts.size === 0) return false
    const limit = await compactionLimit(ctx, log.outline)
    const { surface, sentTokens } = log.outline
    const parts = surface.nodes.flatMap((node) => node.part ?? [])
    const plan = planRefold(log.outline, parts, Math.max(sentTokens - limit, sentTokens * OVERFLOW_SHARE))
    if (plan.writes.length === 0) return false
    await commit(ctx, log, plan.writes)
    announce(session, plan)
    return true
  }
  const warn = (error: unknown): undefined => void ctx.logger.warn(`context-clip: ${error}`)

  ctx.on(
    'agent/request-error',
    async ({ agent, failure, signal }, next) => {
      const folded = failure.code === OVERFLOW && !signal.aborted && (await refold(agent.session).catch(warn))
      return folded ? { kind: 'retry' } : next()
    },
    { prepend: true },
  )

  // The range of a compaction must not change while it runs, so the digests stand in without being written.
  ctx.on('compaction/summary-error', ({ session, sourceEventSeqs, error }, next) => {
    const log = error?.code === OVERFLOW ? logs.peek(session) : undefined
    if (!log) return next()
    const { outline } = log
    const digests = standInsOf(log)
    const nodes = sourceEventSeqs.flatMap((seq) => outline.surface.at(seq) ?? [])
    const parts = nodes.flatMap(({ part, message }) => (part && !digests.has(message.id) ? part : []))
    const plan = planRefold(outline, parts, outline.sentTokens * OVERFLOW_SHARE)
    if (plan.writes.length === 0) return next()
    for (const write of plan.writes) digests.set(write.replaces[0]!.message.id, partMessage(write))
    announce(session, plan)
    return true
  })
}

function announce(session: Session, plan: Plan): void {
  const blocks = plannedBlocks(plan).map(({ id }) => id)
  const message = noticeMessage({ text: refoldNotice(blocks), facts: { kind: 'refold', blocks } })
  session.append('user/message', message, { surfaceOp: 'append' })
}
