/**
 * Sends the originals in the place of each open part.
 *
 * An open part's node holds the same content as a transcript, so whatever fails here, the model loses nothing.
 */
import type { Chunk, Context, Session, StreamOptions } from './context.ts'
import { type HostMessage, isEmpty, OWN_KIND } from './events.ts'
import { need } from './features.ts'
import type { Log, Logs } from './logs.ts'
import { standInsOf } from './overflow.ts'

/** A session's last request: its length, its last message and, if it had open parts, what was sent for it. */
interface Seen {
  length: number
  last: HostMessage | undefined
  sent: HostMessage[] | undefined
}

/** Listens to the host's requests. A step costs the time of its new messages, and one copy of a list. */
export function sendOriginals(ctx: Context, logs: Logs): void {
  const seen = new WeakMap<Session, Seen>()
  /** Our own requests, and whether each has come through the host's route. */
  const resent = new WeakMap<object, boolean>()

  ctx.on('session/event', (session, { type, surfaceOp }) => {
    if (typeof surfaceOp === 'object' || type === 'image/offload') seen.delete(session)
  })

  ctx.on('llm/stream', (options, next) => {
    const { sessionId, messages } = options
    if (resent.has(messages)) {
      resent.set(messages, true)
      return next()
    }
    const session = sessionId ? ctx.get('sessions')?.get(sessionId) : undefined
    if (!session) return next()

    const last = seen.get(session)
    const known = last && !options.purpose && messages[last.length - 1] === last.last ? last : undefined
    const fresh = messages.slice(known?.length)
    const note = <Sent extends Seen['sent']>(sent: Sent): Sent => {
      if (!options.purpose) seen.set(session, { length: messages.length, last: messages.at(-1), sent })
      return sent
    }
    if (fresh.some(isOpenPart)) {
      const before = known?.sent ?? messages.slice(0, known?.length ?? 0)
      return resend(options, next, async () => note(before.concat(expand(await logs.read(session.id), fresh))))
    }
    const sent = note(known?.sent?.concat(fresh))
    return sent ? resend(options, next, async () => sent) : next()
  })

  async function* resend(
    options: StreamOptions,
    next: () => AsyncIterable<Chunk>,
    messagesOf: () => Promise<HostMessage[]>,
  ): AsyncIterable<Chunk> {
    let messages: HostMessage[] = []
    try {
      messages = await messagesOf()
      resent.set(messages, false)
      // The host does not promise this route. Until a request has come through it, a failure is the route's.
      for await (const chunk of need(ctx, 'llm', 'stream').stream({ ...options, messages })) {
        if (!resent.get(messages) && chunk.reason?.kind === 'error') throw new Error('the host refused the request')
        resent.set(messages, true)
        yield chunk
      }
    } catch (error) {
      if (resent.get(messages)) throw error
      ctx.logger.warn(`context-clip: restored text goes as a transcript: ${error}`)
      yield* next()
    }
  }
}

function isOpenPart({ source }: HostMessage): boolean {
  return source?.kind === OWN_KIND && source.part?.open === true
}

function expand(log: Log, messages: readonly HostMessage[]): HostMessage[] {
  const { openParts, compacting } = log.outline
  const standIns = compacting ? standInsOf(log) : undefined
  return messages.flatMap((message) => {
    const members = openParts.get(message.id)?.members
    if (!members) return message
    return standIns?.get(message.id) ?? members.map((node) => node.message).filter((each) => !isEmpty(each))
  })
}
