/** Reads a session's log a second time, with other cuts than it had. Nothing is written. */
import type { Write } from '../offload/plan.ts'
import { type Arrival, Outline } from '../outline/outline.ts'
import type { Node, Usage } from '../outline/types.ts'
import { type EventData, type Gauge, type HostEvent, messageOf, OWN_KIND, type Placement } from './events.ts'
import type { Upcoming } from './host.ts'
import type { Log } from './logs.ts'
import { readEvent, type Surroundings } from './reader.ts'

/** The events after which nothing more joins a step's request. */
const STEP_ANSWERED = new Set(['assistant/message', 'assistant/attempt', 'step/end'])

/** What differs in a replay. `index` is the request's place in the session's own `requests.list`. */
export interface Director {
  /** The cut before a request. */
  cut(outline: Outline, index: number, upcoming: Omit<Upcoming, 'sessionId'>): readonly Write[]
  /** What that request is billed. */
  usage(outline: Outline, index: number): Usage
}

/** A replay, which can go on as its log grows. */
export class Replay {
  readonly outline = new Outline(true)
  /** How many of the session's own requests it has made, and how many cuts. */
  answered = 0
  cuts = 0

  /** The replay's seq for each of the log's. */
  private readonly seqs: number[] = []
  private nextSeq = 0
  /** The log's replacements that the replay does not make. */
  private readonly skipped = new Set<number>()
  /** Up to here the log is a parent's, and is only copied. */
  private readonly seedEnd: number
  private readonly around: Surroundings

  constructor(
    private readonly log: Log,
    gauge: Gauge,
  ) {
    this.seedEnd = log.seedEnd
    this.around = { header: log.header, gauge, measured: () => log.outline.surface.at(this.seqs.length - 1) }
  }

  /** Reads on to the next reply. Call it only if the log has one. */
  answer(director: Director): void {
    const { outline, seqs } = this
    const { events } = this.log
    for (;;) {
      const event = events[seqs.length]!
      const own = event.seq > this.seedEnd
      const index = this.answered
      if (own && event.type === 'step/start') {
        const upcoming = { opensTurn: outline.currentTurn.steps === 0, incomingTokens: incoming(this.log, event.seq) }
        const writes = director.cut(outline, index, upcoming)
        if (writes.length > 0) this.cuts++
        for (const write of writes) this.fold(write)
      }
      seqs.push(this.nextSeq)
      if (typeof event.surfaceOp === 'object') this.replace(event, event.surfaceOp, own)
      else if (own && event.type === 'assistant/message') {
        const { hit, miss } = director.usage(outline, index)
        const usage = { inputTokens: miss, cacheReadTokens: hit, outputTokens: 0 }
        this.read(event, { message: messageOf(event), usage }, 'append')
        this.answered++
        return
      } else if (event.type !== 'image/offload') this.read(event, event.data, event.surfaceOp)
    }
  }

  private fold({ replaces, content, record, tokens }: Write): void {
    const message = { id: record.id, role: 'user', content, source: { kind: OWN_KIND } }
    const gaugeTokens = tokens + this.around.gauge(message)
    const arrival: Arrival = { seq: this.nextSeq++, kind: 'part', message, gaugeTokens, paths: undefined, tokens }
    this.outline.replace(arrival, replaces[0]!.seq, replaces.at(-1)!.seq, record)
  }

  /** Leaves out our own cuts, and what the host did for lack of room. The person's `/compact` is made again. */
  private replace(event: HostEvent, { startSeq, endSeq }: { startSeq: number; endSeq: number }, own: boolean): void {
    const { turnRunning, compacting } = this.outline
    const forRoom = own && turnRunning && (compacting || event.type === 'tool/result')
    if (forRoom || messageOf(event).source.kind === OWN_KIND) this.skipped.add(event.seq)
    else {
      const [start, end] = [this.sentFor(startSeq, 'startSeq'), this.sentFor(endSeq, 'endSeq')]
      this.read(event, event.data, { op: 'replace', startSeq: start.seq, endSeq: end.seq })
    }
  }

  /** The replay's surface node that holds the first or the last message of the log's node at `seq`. */
  private sentFor(seq: number, edge: 'startSeq' | 'endSeq'): Node {
    let at = seq
    while (this.skipped.has(at)) at = (this.log.events[at]!.surfaceOp as Record<typeof edge, number>)[edge]
    let node = this.outline.surface.at(this.seqs[at]!)!
    while (node.coveredBy) node = node.coveredBy
    return node
  }

  private read({ type, time }: HostEvent, data: EventData, surfaceOp: Placement['surfaceOp']): void {
    readEvent(this.outline, { type, seq: this.nextSeq++, time, data, surfaceOp }, this.around)
  }
}

/** The size of the messages that open the step which starts at `seq`. */
function incoming({ events, outline }: Log, seq: number): number {
  let tokens = 0
  for (let at = seq + 1; at < events.length && !STEP_ANSWERED.has(events[at]!.type); at++) {
    const event = events[at]!
    if (event.type === 'user/message' && event.surfaceOp === 'append') tokens += outline.surface.at(at)!.tokens
  }
  return tokens
}
