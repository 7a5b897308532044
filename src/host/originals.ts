/**
 * Sends the originals in the place of each open part, and gives way when they no longer fit.
 *
 * An open part's node holds the same content as a transcript, so whatever fails here, the model loses nothing.
 */
import { refoldNotice } from '../offload/notices.ts'
import { type Plan, plannedBlocks } from '../offload/plan.ts'
import { planRefold } from '../offload/restore.ts'
import type { Chunk, Context, Session, StreamOptions } from './context.ts'
import { type HostMessage, isEmpty, noticeMessage, OWN_KIND, partMessage } from './events.ts'
import { need } from './features.ts'
import type { Log, Logs } from './logs.ts'
import { compactionLimit } from './window.ts'
import { commit } from './writer.ts'

const OVERFLOW = 'CONTEXT_WINDOW_EXCEEDED'
/** The least share of a request that one overflow takes off, so that a few retries are enough. */
const OVERFLOW_SHARE = 0.25

/** Digests that a running compaction reads in the place of open parts, by the id of the part's message. */
type StandIns = { compaction: unknown; digests: Map<string, HostMessage> }

/** Listens to the host's requests and to their overflows. */
export function sendOriginals(ctx: Context, logs: Logs): void {
  const standIns = new WeakMap<Log, StandIns>()
  /** Our own requests, and whether each has come through the host's route. */
  const resent = new WeakMap<object, boolean>()
  const warn = (error: unknown): undefined => void ctx.logger.warn(`context-clip: restored text: ${error}`)

  const expand = (log: Log, messages: readonly HostMessage[]): HostMessage[] => {
    const { openParts } = log.outline
    const digests = log.outline.compacting ? standInsOf(log).digests : undefined
    const expanded: HostMessage[] = []
    for (const message of messages) {
      const part = isOpenPart(message) ? openParts.get(message.id) : undefined
      if (!part || digests?.has(message.id)) expanded.push(digests?.get(message.id) ?? message)
      else for (const member of part.members) if (!isEmpty(member.message)) expanded.push(member.message)
    }
    return expanded
  }

  const standInsOf = (log: Log): StandIns => {
    const compaction = log.events.findLast(({ type }) => type === 'compaction/start')
    if (standIns.get(log)?.compaction !== compaction) standIns.set(log, { compaction, digests: new Map() })
    return standIns.get(log)!
  }

  async function* resend(options: StreamOptions, next: () => AsyncIterable<Chunk>): AsyncIterable<Chunk> {
    let messages: HostMessage[] = []
    try {
      messages = expand(await logs.read(options.sessionId!), options.messages)
      resent.set(messages, false)
      // The host does not promise this route. Until a request has come through it, a failure is the route's.
      for await (const chunk of need(ctx, 'llm', 'stream').stream({ ...options, messages })) {
        if (!resent.get(messages) && chunk.reason?.kind === 'error') throw new Error('the host refused the request')
        resent.set(messages, true)
        yield chunk
      }
    } catch (error) {
      if (resent.get(messages)) throw error
      warn(error)
      yield* next()
    }
  }

  // Only a replacement opens a part, so until the next one a request is looked at from where the last one ended.
  const seen = new WeakMap<Session, { length: number; last: HostMessage | undefined }>()
  ctx.on('session/event', (session, { surfaceOp }) => void (typeof surfaceOp === 'object' && seen.delete(session)))
  const hasOpenPart = (session: Session, messages: readonly HostMessage[]): boolean => {
    const known = seen.get(session)
    const start = known && messages[known.length - 1] === known.last ? known.length : 0
    if (messages.slice(start).some(isOpenPart)) return true
    seen.set(session, { length: messages.length, last: messages.at(-1) })
    return false
  }

  ctx.on('llm/stream', (options, next) => {
    const { sessionId, messages } = options
    const session = sessionId ? ctx.get('sessions')?.get(sessionId) : undefined
    if (resent.has(messages)) resent.set(messages, true)
    else if (session && hasOpenPart(session, messages)) return resend(options, next)
    return next()
  })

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

  // Ahead of the host's own recovery, which cannot see inside an open part.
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
    const { digests } = standInsOf(log)
    const nodes = sourceEventSeqs.flatMap((seq) => outline.surface.at(seq) ?? [])
    const parts = nodes.flatMap(({ part, message }) => (part && !digests.has(message.id) ? part : []))
    const plan = planRefold(outline, parts, outline.sentTokens * OVERFLOW_SHARE)
    if (plan.writes.length === 0) return next()
    for (const write of plan.writes) digests.set(write.replaces[0]!.message.id, partMessage(write))
    announce(session, plan)
    return true
  })
}

function isOpenPart({ source }: HostMessage): boolean {
  return source?.kind === OWN_KIND && source.part?.open === true
}

function announce(session: Session, plan: Plan): void {
  const blocks = plannedBlocks(plan).map(({ id }) => id)
  const message = noticeMessage({ text: refoldNotice(blocks), facts: { kind: 'refold', blocks } })
  session.append('user/message', message, { surfaceOp: 'append' })
}
