/** Writes logs in the host's format without a host: for property tests, and for sessions too long to play. */
import { appendWrites, type HostEvent, LOG_FORMAT, messageOf, replacing } from '../src/host/events.ts'
import { Log } from '../src/host/logs.ts'
import type { Write } from '../src/offload/plan.ts'
import type { Message } from '../src/outline/message.ts'
import type { Outline } from '../src/outline/outline.ts'
import type { Node } from '../src/outline/types.ts'

const ROUTE = { provider: 'deepseek-official', model: 'deepseek-flash' }

/** One turn: a prompt, steps of parallel calls, and an answer. */
export interface TurnScript {
  prompt: string
  /** Messages from other producers, after the prompt. */
  injected?: { kind: string; text: string }[]
  steps?: { reasoning?: string; calls: { name: string; input: object; result: string }[] }[]
  /** Without one, the turn was aborted. */
  answer?: string | undefined
}

/** A stand-in for the host's rough count, which never exceeds it. */
export const roughGauge = ({ content }: Message): number =>
  content.reduce((total, piece) => total + ('text' in piece ? piece.text.length >> 2 : 0), 0)

/** A log that grows, with its outline. */
export class LogWriter {
  readonly events: HostEvent[]
  private readonly log: Log
  private turns = 0
  private serial = 0

  constructor(seed?: readonly HostEvent[]) {
    this.events = [...(seed ?? [])]
    this.log = new Log({ version: LOG_FORMAT, id: 'written', createdAt: 0, isSeeded: Boolean(seed) }, this.events)
    if (seed) {
      this.turns = this.outline.turns.length
      this.serial = seed.length + Math.max(...seed.map(({ time }) => time % 1e9))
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
    this.events.push({ type, seq, time: 1.7e12 + ++this.serial, data, ...placement })
    return seq
  }

  turn({ prompt, injected = [], steps = [], answer }: TurnScript): this {
    const turn = ++this.turns
    const opener = this.message('user', prompt, { kind: 'user' })
    this.add('agent/inbox/spliced', { target: 'next-turn', start: 0, inserted: [opener] })
    this.add('turn/start', { turn })
    this.add('agent/inbox/spliced', { target: 'next-turn', start: 0, removedCount: 1, inserted: [] })
    for (const [index, { reasoning = 'Next.', calls }] of [...steps, { calls: [] }].entries()) {
      const at = { turn, step: index + 1 }
      this.add('step/start', at)
      if (index === 0) this.open(at, opener, injected)
      const pieces = calls.map(({ name, input }) => ({
        id: `call_${++this.serial}`,
        name,
        arguments: JSON.stringify(input),
      }))
      const content =
        calls.length > 0 ? pieces.map((piece) => ({ type: 'tool-call', ...piece })) : [{ type: 'text', text: answer }]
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
          isError: false,
        }
        this.add('tool/result', { ...at, message }, { surfaceOp: 'append', sourceEventSeqs: [seqs[call]] })
      })
      this.add('step/end', at)
    }
    this.add('turn/end', {
      turn,
      reason: answer ? { kind: 'completed' } : { kind: 'aborted', reason: { kind: 'user' } },
    })
    return this
  }

  /** Appends what the plugin would for a plan. */
  commit(writes: readonly Write[]): void {
    appendWrites(writes, roughGauge, (...event) => this.add(...event))
  }

  /** Replaces `nodes` with a summary, as `/compact` does. */
  compact(nodes: readonly Node[], text: string): void {
    const ids = { compactionId: `compaction-${++this.serial}` }
    const { price, placement } = replacing(nodes, roughGauge)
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
 * with each open part in the form of what it first replaced.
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
  return surface.flatMap(({ seq, message, originals }) =>
    messageOf(events[seq]!).source.part?.open ? originals! : message,
  )
}
