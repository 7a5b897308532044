/** The shapes of DSH's log (format v4), as far as the plugin reads or writes them. */
import { randomUUID } from 'node:crypto'
import type { Notice, NoticeFacts } from '../offload/notices.ts'
import type { Write } from '../offload/plan.ts'
import type { Content, Message } from '../outline/message.ts'
import type { Node, Route } from '../outline/types.ts'
import { firstWords } from '../text/excerpt.ts'
import type { StoredRecord } from './records.ts'

/** The only log format that the plugin reads and writes. */
export const LOG_FORMAT = 4
/** The `source.kind` of the plugin's messages. */
export const OWN_KIND = 'plugin:dsh-context-clip'
/** The plugin's commands. */
export const OWN_COMMANDS = ['klip', 'clip', 'offload', 'restore', 'pin', 'unpin'] as const

const SUMMARY_CHARS = 120

/** A session's header. */
export interface Header {
  version: number
  id: string
  createdAt: number
  cwd?: string
  isSeeded: boolean
  delegationDepth?: number
  agentPreset?: string
  parentSession?: string
  origin?: string
}

/** A message, with what the host and the plugin record on its source. */
export interface HostMessage extends Message {
  source: {
    kind: string
    form?: string
    summary?: string
    compactionId?: string
    sourceCommandId?: string
    senderSessionId?: string
    provider?: string
    model?: string
    part?: StoredRecord
    notice?: NoticeFacts
    /** The turns whose words this notice of ours repeats. */
    quotedTurns?: number[]
    /** In a clip, a goal round that has lost its goal. */
    trigger?: true
  }
}

/** The fields that the plugin reads from the data of events. Each type has only some. */
export interface EventData extends Partial<Route> {
  turn?: number | null
  step?: number
  message?: HostMessage
  usage?: { inputTokens: number; outputTokens: number; cacheReadTokens?: number; cacheWriteTokens?: number }
  stream?: { chunk?: { type: string } }[]
  meta?: { quotedTurns?: number[] }
  content?: readonly Content[]
  name?: string
  rootCallId?: string
  callId?: string
  arguments?: unknown
  isError?: boolean
  commandId?: string
  compactionId?: string
  header?: { config: Route & { maxTokens?: number }; tools?: object[] }
  reason?: unknown
  startsSeries?: true
  contextWindow?: number
  targets?: { seq: number; imageIndexes: number[] }[]
  todos?: { status: string }[]
  active?: boolean
  inherited?: true
  /** On the marker that ends a clip's seed: the turns that its title came from, as a range. */
  contextClip?: { titleTurns: string }
  title?: string
  messageSeqs?: number[]
  source?: { kind: string }
  shadowedRange?: { start: number; end: number }
  shadowedSeqs?: number[]
  shadowedTokenCount?: number
}

/** How an event joins the surface. */
export interface Placement {
  surfaceOp?: 'append' | { op: 'replace'; startSeq: number; endSeq: number }
  sourceEventSeqs?: number[]
}

/** One event of a log. */
export interface HostEvent extends Placement {
  type: string
  seq: number
  time: number
  data: EventData
}

/** The host's own, rough count of a message, which its gauge adds up. */
export type Gauge = (message: Message) => number

/** The message of an event that is on the surface. */
export function messageOf(event: HostEvent): HostMessage {
  return event.type === 'user/message' ? (event.data as HostMessage) : event.data.message!
}

/** `event` with another message. */
export function withMessage(event: HostEvent, message: HostMessage): HostEvent {
  return { ...event, data: event.type === 'user/message' ? message : { ...event.data, message } }
}

function ownMessage(
  content: readonly Content[],
  summary: string,
  facts: Partial<HostMessage['source']> = {},
): HostMessage {
  const source = { kind: OWN_KIND, form: 'notice', summary, ...facts }
  return { id: randomUUID(), role: 'user', content, source }
}

/** The message of a notice. */
export function noticeMessage({ text, facts, quotedTurns }: Notice): HostMessage {
  // A clip stubs the text of a notice that quotes, so its summary must not.
  const summary =
    facts.kind === 'record'
      ? `Record of turns ${facts.range} of ${facts.title}`
      : quotedTurns
        ? 'Candidates for offloading'
        : text
  return ownMessage([{ type: 'text', text }], firstWords(summary, SUMMARY_CHARS), {
    notice: facts,
    ...(quotedTurns && { quotedTurns }),
  })
}

/** The message that a write puts on the surface. `blank` is for a part whose lead holds its digest. */
export function partMessage({ content, record }: Write, blank: readonly Content[] = []): HostMessage {
  const summary = `${record.open ? 'Restored' : 'Offloaded'} ${record.blocks.at(-1)!.id}`
  return ownMessage(record.lead ? blank : content, summary, { part: record })
}

/** Whether the host leaves a message out of requests and out of its gauge. */
export function isEmpty({ content, role }: Message): boolean {
  return content.length === 0 && role !== 'user' && role !== 'tool'
}

/** What the gauge counts for a message. */
export function gauged(gauge: Gauge, message: Message): number {
  return isEmpty(message) ? 0 : gauge(message)
}

/** The price that must come right before a replacement of `covered`, and the replacement's own placement. */
export function replacing(covered: readonly Pick<Node, 'seq' | 'gaugeTokens'>[]): {
  price: EventData
  placement: Placement
} {
  const seqs = covered.map(({ seq }) => seq)
  const [start, end] = [seqs[0]!, seqs.at(-1)!]
  const shadowedTokenCount = covered.reduce((total, { gaugeTokens }) => total + gaugeTokens, 0)
  return {
    price: { shadowedRange: { start, end }, shadowedSeqs: seqs, shadowedTokenCount },
    placement: { surfaceOp: { op: 'replace', startSeq: start, endSeq: end }, sourceEventSeqs: seqs },
  }
}

/** Gives `append` the events of `writes`: for each its price, then its message. */
export function appendWrites(
  writes: readonly Write[],
  blank: readonly Content[],
  append: (type: string, data: EventData, placement?: Placement) => unknown,
): void {
  for (const write of writes) {
    const { price, placement } = replacing(write.replaces)
    append('compaction/prune', price)
    append('user/message', partMessage(write, blank), placement)
  }
}
