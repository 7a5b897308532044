/** Writes logs in the host's format without a host: for property tests, and for sessions too long to play. */
import { blankOf } from '../src/host/blanks.ts'
import { appendWrites, type HostEvent, LOG_FORMAT, messageOf, replacing } from '../src/host/events.ts'
import { Log } from '../src/host/logs.ts'
import type { Write } from '../src/offload/plan.ts'
import { type Message, textOf } from '../src/outline/message.ts'
import type { Outline } from '../src/outline/outline.ts'
import type { Node } from '../src/outline/types.ts'

const ROUTE = { provider: 'deepseek-official', model: 'deepseek-flash' }

/** One reply that calls tools. A result may be an error. */
export interface StepScript {
  reasoning?: string
  text?: string
  calls: { name: string; input: object; result: string; isError?: boolean }[]
}

/** One turn: a prompt, steps of parallel calls, and an answer. */
export interface TurnScript {
  prompt: string
  /** Messages from other producers, after the prompt. */
  injected?: { kind: string; text: string }[]
  steps?: StepScript[]
  /** Without one, the turn was stopped or, with `error`, it failed. */
  answer?: string | undefined
  error?: string
}

/** What the host's gauge counts: a token for four characters, and a few for each piece and message. */
export const roughGauge = ({ content }: Message): number =>
  content.reduce((total, piece) => {
    const text = 'text' in piece ? piece.text : 'arguments' in piece ? piece.arguments : ''
    return total + Math.ceil(text.length / 4) + 4
  }, 4)

/** A log that grows, with its outline. */
export class LogWriter {
  readonly events: HostEvent[]
  /** The log as the plugin holds a live session's. */
  readonly log: Log
  /** The time of each event. By default every event has a later one than the last, in 2023. */
  now = (): number => 1.7e12 + this.serial
  private turns = 0
  private serial = 0

  constructor(seed?: readonly HostEvent[], id = 'written') {
    this.events = [...(seed ?? [])]
    const header = { version: LOG_FORMAT, id, createdAt: 0, isSeeded: Boolean(seed) }
    const append = (...event: Parameters<LogWriter['add']>): HostEvent => this.events[this.add(...event)]!
    this.log = new Log(header, this.events, { id, header, seq: 0, append }, { gauge: roughGauge })
    if (seed) {
      this.turns = this.outline.turns.length
      this.serial = seed.reduce((latest, { time }) => Math.max(latest, time % 1e9), 0) + seed.length
      // The seed's ids may have run ahead of its clock, and none may be given out again.
      for (const [, taken] of JSON.stringify(seed).matchAll(/"(?:message-|compaction-|call_)(\d+)/g))
        this.serial = Math.max(this.serial, Number(taken) + 1)
      return
    }
    this.add('permission/preset', { preset: 'workspace-write' })
    this.add('sandbox/mode', { mode: 'workspace-write' })
    this.add('approval/policy', { policy: 'ask' })
  }

  get outline(): Outline {
    return this.log.outline
  }

  add(type: string, data: object, placement: object = {}): number {
    const seq = this.events.length
    this.serial++
    this.events.push({ type, seq, time: this.now(), data, ...placement })
    return seq
  }

  /** Writes a whole turn. */
  turn(script: TurnScript): this {
    Array.from(this.playing(script))
    return this
  }

  /** Writes a turn step by step. It yields each step's number before that begins, where the host lets plugins act. */
  *playing({ prompt, injected = [], steps = [], answer, error }: TurnScript): Generator<number> {
    const turn = ++this.turns
    const opener = this.message('user', prompt, { kind: 'user' })
    this.add('agent/inbox/spliced', { target: 'next-turn', start: 0, inserted: [opener] })
    this.add('turn/start', { turn })
    this.add('agent/inbox/spliced', { target: 'next-turn', start: 0, removedCount: 1, inserted: [] })
    for (const [index, { reasoning = 'Next.', text, calls }] of [...steps, { calls: [] } as StepScript].entries()) {
      yield index + 1
      const at = { turn, step: index + 1 }
      this.add('step/start', at)
      if (index === 0) this.open(at, opener, injected)
      const pieces = calls.map(({ name, input }) => ({
        id: `call_${++this.serial}`,
        name,
        arguments: JSON.stringify(input),
      }))
      const said = calls.length > 0 ? text : answer
      const content = [
        ...(said ? [{ type: 'text', text: said }] : []),
        ...pieces.map((piece) => ({ type: 'tool-call', ...piece })),
      ]
      if (calls.length > 0 || answer) {
        const message = {
          ...this.message('assistant', '', { kind: 'model', ...ROUTE }),
          content: [{ type: 'reasoning', text: reasoning }, ...content],
        }
        this.add('assistant/message', { ...at, message, stream: [] }, { surfaceOp: 'append' })
      }
      const seqs = pieces.map(({ id, ...call }) => this.add('tool/call', { ...at, callId: id, ...call }))
      pieces.forEach(({ id }, call) => {
        const message = {
          ...this.message('tool', calls[call]!.result, { kind: 'tool', callId: id }),
          toolCallId: id,
          isError: calls[call]!.isError ?? false,
        }
        this.add('tool/result', { ...at, message }, { surfaceOp: 'append', sourceEventSeqs: [seqs[call]] })
      })
      this.add('step/end', at)
    }
    const unfinished = error
      ? { kind: 'error', error: { message: error, code: 'UNKNOWN' } }
      : { kind: 'aborted', reason: { kind: 'user' } }
    this.add('turn/end', { turn, reason: answer ? { kind: 'completed' } : unfinished })
  }

  /** Replaces a result with its start, as the host's pruner does while a turn is open. */
  trim(node: Node, chars: number): void {
    const { price, placement } = replacing([node])
    const content = [{ type: 'text', text: `${textOf(node.message).slice(0, chars)} [trimmed]` }]
    this.add('compaction/prune', price)
    this.add('tool/result', { ...this.events[node.seq]!.data, message: { ...node.message, content } }, placement)
  }

  /** Appends what the plugin would for a plan. */
  commit(writes: readonly Write[]): void {
    appendWrites(writes, blankOf(this.outline), (...event) => this.add(...event))
  }

  /** Replaces `nodes` with a summary, as `/compact` does. */
  compact(nodes: readonly Node[], text: string): void {
    const ids = { compactionId: `compaction-${++this.serial}` }
    const { price, placement } = replacing(nodes)
    const summary = [{ type: 'text', text }]
    const cited = [
      this.add('compaction/start', { ...ids, turn: null }),
      this.add('compaction/summary', { ...ids, ...price, ...ROUTE, summary }),
    ]
    const checkpoint = this.message('user', text, { kind: 'compact-checkpoint', ...ids })
    this.add('user/message', checkpoint, { ...placement, sourceEventSeqs: [...cited, ...placement.sourceEventSeqs!] })
    this.add('compaction/end', { ...ids, turn: null })
  }

  private open(at: { turn: number }, opener: object, injected: NonNullable<TurnScript['injected']>): void {
    const append = { surfaceOp: 'append' }
    if (at.turn === 1)
      this.add(
        'system/message',
        { ...at, message: this.message('system', 'You are an agent.', { kind: 'system-prompt' }) },
        append,
      )
    this.add('user/message', opener, append)
    for (const { kind, text } of injected) this.add('user/message', this.message('user', text, { kind }), append)
    if (at.turn > 1) return
    this.add('request/header', { header: { config: ROUTE }, reason: 'initial' })
    this.add('request/context', { ...ROUTE, contextWindow: 1_000_000 })
  }

  private message(role: string, text: string, source: object): object {
    return { id: `message-${++this.serial}`, role, content: [{ type: 'text', text }], source }
  }
}

/**
 * The messages that a log sends, worked out from its events alone and with none of the plugin's code: the surface,
 * with each open part in the form of what it first replaced, and without the folded ones that name a lead.
 */
export function sentBy(events: readonly HostEvent[]): Message[] {
  const surface: { seq: number; message: Message; originals?: Message[] }[] = []
  for (const event of events) {
    const { surfaceOp, seq } = event
    if (!surfaceOp) continue
    const message = messageOf(event)
    if (surfaceOp === 'append') {
      surface.push({ seq, message })
      continue
    }
    const start = surface.findIndex((node) => node.seq === surfaceOp.startSeq)
    const end = surface.findIndex((node) => node.seq === surfaceOp.endSeq)
    if (start < 0 || end < start) throw new Error(`Event ${seq} replaces what is not on the surface`)
    const covered = surface.slice(start, end + 1)
    const originals = covered.flatMap((node) => node.originals ?? node.message)
    surface.splice(start, covered.length, { seq, message, ...(message.source.part && { originals }) })
  }
  return surface.flatMap(({ seq, message, originals }) => {
    const { part } = messageOf(events[seq]!).source
    return part?.open ? originals! : message.content.length === 0 || (part && 'lead' in part) ? [] : message
  })
}
