/** Reads sessions through the host. An outline lives exactly as long as the host holds its session. */
import { type Found, plainSecrets } from '../clip/redact.ts'
import { asRefusal, Refusal } from '../errors.ts'
import { wordsOf } from '../outline/message.ts'
import { Outline } from '../outline/outline.ts'
import { attachmentPath } from './attachments.ts'
import type { Context, Session } from './context.ts'
import { type Header, type HostEvent, LOG_FORMAT, messageOf } from './events.ts'
import { need } from './features.ts'
import { readEvent, type Surroundings } from './reader.ts'
import { gaugeOf } from './writer.ts'

const NO_SECRETS: readonly Found[] = []

/** One session's events and their outline. New events are applied when the outline is next asked for. */
export class Log {
  /** The last attempt to make the plugin's writes durable failed. */
  unsaved = false
  /** Why automatic mode's last check failed, if it did. */
  autoFailure: Refusal | undefined

  private readonly read = new Outline()
  private readonly around: Surroundings
  private cursor = 0
  /** By seq, for the messages that have been asked about. */
  private readonly secrets: (readonly Found[])[] = []

  constructor(
    readonly header: Header,
    readonly events: HostEvent[],
    /** Only while the session is live. */
    readonly session?: Session,
    host: Omit<Surroundings, 'header'> = { gauge: () => 0 },
  ) {
    this.around = { ...host, header }
  }

  /** The outline of some of this log's events, which may have been edited. */
  outlineOf(events: readonly HostEvent[]): Outline {
    const { surface } = this.outline
    const around: Surroundings = { ...this.around, measured: ({ seq }) => surface.at(seq) }
    const outline = new Outline()
    for (const event of events) readEvent(outline, event, around)
    return outline
  }

  /** When the first turn began. It needs no outline. */
  get startedAt(): number | undefined {
    return this.events.find(({ type }) => type === 'turn/start')?.time
  }

  /** The seq of the marker up to which the log is another session's; -1 if it is all its own. */
  get seedEnd(): number {
    return this.events.findLastIndex(({ type, data }) => type === 'session/end-seed' && data.inherited)
  }

  /** The secrets that the message of an event plainly holds. Each message is read once. */
  secretsAt(seq: number): readonly Found[] {
    if (!this.secrets[seq]) {
      const found = wordsOf(messageOf(this.events[seq]!)).flatMap(plainSecrets)
      this.secrets.length = this.events.length
      this.secrets[seq] = found.length > 0 ? found : NO_SECRETS
    }
    return this.secrets[seq]
  }

  get outline(): Outline {
    for (; this.cursor < this.events.length; this.cursor++) readEvent(this.read, this.events[this.cursor]!, this.around)
    return this.read
  }
}

/** The logs of the sessions that the plugin has been asked about. */
export class Logs {
  private readonly live = new WeakMap<Session, { events: HostEvent[]; log: Promise<Log>; loaded?: Log }>()
  /** By the events that the host caches for a stored session. */
  private readonly stored = new WeakMap<object, Log>()

  constructor(private readonly ctx: Context) {
    ctx.on('session/event', (session, event) => void this.live.get(session)?.events.push(event))
  }

  /** A session's log. Reading one that is not live does not wake it. */
  async read(id: string): Promise<Log> {
    const sessions = need(this.ctx, 'sessions', 'get')
    const session = sessions.get(id)
    if (session) return this.follow(session)
    const { header, events } = await this.observe(id)
    if (sessions.get(id)) return this.read(id)
    const log = this.stored.get(events) ?? new Log(header, [...events], undefined, this.surroundings())
    this.stored.set(events, log)
    return log
  }

  /** The log of a live session, if it has been read. */
  peek(session: Session): Log | undefined {
    return this.live.get(session)?.loaded
  }

  /** A session's log, woken if need be, so that it can be written. */
  async wake(id: string): Promise<Log> {
    const session = need(this.ctx, 'sessions', 'get').get(id)
    if (session) return this.follow(session)
    const found = await need(this.ctx, 'sessionController', 'resolveAgent').resolveAgent(id)
    if ('error' in found) throw asRefusal(found.error, 'session-unavailable')
    return this.follow(found.agent.session)
  }

  /** Changes with every event of a live session, and loads nothing. */
  revision(id: string): number {
    return need(this.ctx, 'sessions', 'get').get(id)?.seq ?? -1
  }

  private follow(session: Session): Promise<Log> {
    const known = this.live.get(session)
    if (known) return known.log
    const load = async (): Promise<Log> => {
      const { header, events } = await this.observe(session.id)
      // Events that arrived during the read may or may not be in it.
      entry.events = events.concat(entry.events.filter(({ seq }) => seq >= events.length))
      entry.loaded = new Log(header, entry.events, session, this.surroundings())
      return entry.loaded
    }
    const entry: NonNullable<ReturnType<typeof this.live.get>> = { events: [], log: load() }
    this.live.set(session, entry)
    entry.log.catch(() => this.live.delete(session))
    return entry.log
  }

  /** Reading needs neither service: a host that lacks the gauge is refused when it comes to writing. */
  private surroundings(): Omit<Surroundings, 'header'> {
    const estimate = this.ctx.get('tokenMeter')?.estimateMessage
    return { gauge: estimate ? gaugeOf(this.ctx) : () => 0, pathOf: (content) => attachmentPath(this.ctx, content) }
  }

  private async observe(id: string): Promise<{ header: Header; events: readonly HostEvent[] }> {
    const observation = await need(this.ctx, 'sessionQuery', 'observeSession')
      .observeSession(id, { projectionMode: 'none' })
      .catch((error: { code?: string }) => {
        if (error.code !== 'SESSION_QUERY_SESSION_NOT_FOUND') throw asRefusal(error, 'session-unavailable')
        throw new Refusal('session-not-found', { sessionId: id })
      })
    const { header, events } = observation
    observation[Symbol.dispose]()
    if (header.version !== LOG_FORMAT) throw new Refusal('unknown-format', { version: header.version })
    return { header, events }
  }
}
