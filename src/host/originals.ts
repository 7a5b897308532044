/**
 * Sends the originals in the place of each open part, and leaves out the blanks.
 *
 * An open part's node holds the same content as a transcript, so whatever fails here, the model loses nothing.
 */
import type { Chunk, Context, Session, StreamOptions } from './context.ts'
import { type HostMessage, isEmpty, OWN_KIND } from './events.ts'
import { need } from './features.ts'
import type { Log, Logs } from './logs.ts'
import { standInsOf } from './overflow.ts'
import { refusesStaleReasoning, withoutStaleReasoning } from './reasoning.ts'

/** What is known of a session's requests since the start of its running step. */
interface Track {
  /** The surface has changed since the step began, so the step's request may have been built before the change. */
  changed: boolean
  /** The last request that showed the surface as it still is: its length, and what was sent if that was different. */
  last?: { length: number; message: HostMessage | undefined; sent: HostMessage[] | undefined } | undefined
}

/** Listens to the host's requests. A step costs the time of its new messages, and one copy of a list. */
export function sendOriginals(ctx: Context, logs: Logs): void {
  const tracks = new WeakMap<Session, Track>()
  /** Our own requests, and whether each has come through the host's route. */
  const resent = new WeakMap<object, boolean>()

  ctx.on('session/event', (session, { type, surfaceOp }) => {
    if (type === 'step/start') tracks.set(session, { changed: false, last: tracks.get(session)?.last })
    else if (typeof surfaceOp === 'object' || type === 'image/offload') tracks.set(session, { changed: true })
  })

  ctx.on('llm/stream', (options, next) => {
    const { sessionId, messages } = options
    if (resent.has(messages)) {
      resent.set(messages, true)
      return next()
    }
    const session = sessionId ? ctx.get('sessions')?.get(sessionId) : undefined
    if (!session) return next()

    // A change of the surface replaces the track, so that what is noted here after it is never read.
    const track = options.purpose ? undefined : tracks.get(session)
    const known = track?.last && messages[track.last.length - 1] === track.last.message ? track.last : undefined
    const fresh = messages.slice(known?.length)
    const note = <Sent extends HostMessage[] | undefined>(sent: Sent): Sent => {
      if (track && !track.changed) track.last = { length: messages.length, message: messages.at(-1), sent }
      return sent
    }
    const rewrites = fresh.some(isRewritten)
    const strict = refusesStaleReasoning(options)
    const extended = rewrites ? undefined : note(known?.sent?.concat(fresh))
    if (!rewrites && !extended && !strict) return next()

    return resend(options, next, async () => {
      const before = (): HostMessage[] => known?.sent ?? messages.slice(0, known?.length ?? 0)
      const sent = rewrites ? note(before().concat(await rewrite(logs, session, fresh))) : (extended ?? [...messages])
      return strict ? withoutStaleReasoning((await logs.read(session.id)).outline, sent) : sent
    })
  })

  async function* resend(
    options: StreamOptions,
    next: () => AsyncIterable<Chunk>,
    messagesOf: () => Promise<readonly HostMessage[]>,
  ): AsyncIterable<Chunk> {
    let messages: readonly HostMessage[] = []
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

function isOpenPart(message: HostMessage): boolean {
  return message.source?.kind === OWN_KIND && message.source.part?.open === true
}

/** A folded part whose digest another part carries. */
function isBlank({ source }: HostMessage): boolean {
  return source?.kind === OWN_KIND && source.part?.v === 2 && source.part.lead !== undefined
}

function isRewritten(message: HostMessage): boolean {
  return isOpenPart(message) || isBlank(message)
}

async function rewrite(logs: Logs, session: Session, messages: readonly HostMessage[]): Promise<HostMessage[]> {
  const whole = messages.some(isOpenPart) ? expand(await logs.read(session.id), messages) : messages
  return whole.filter((message) => !isBlank(message))
}

function expand(log: Log, messages: readonly HostMessage[]): HostMessage[] {
  const { openParts, parts, compacting } = log.outline
  const standIns = compacting ? standInsOf(log) : undefined
  return messages.flatMap((message) => {
    if (!isOpenPart(message)) return message
    // A part that was written again after the request was built is no longer known by this message.
    const part = openParts.get(message.id) ?? parts.find(({ record }) => record.id === message.source.part!.id)
    const originals = part?.members.map((node) => node.message).filter((each) => !isEmpty(each))
    return standIns?.get(message.id) ?? originals ?? message
  })
}
