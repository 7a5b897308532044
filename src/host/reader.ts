/** Reads DSH's events into an outline. */
import { type Content, type Message, toolOf } from '../outline/message.ts'
import type { Outline } from '../outline/outline.ts'
import type { Ending, Node } from '../outline/types.ts'
import { estimateTokens } from '../text/tokens.ts'
import { bindsReasoning, isDeepSeek } from './catalog.ts'
import { type Gauge, gauged, type Header, type HostEvent, messageOf, OWN_KIND } from './events.ts'
import { readHead } from './head.ts'
import { holdsAnswer, kindOf } from './kinds.ts'
import { readRecord } from './records.ts'

/** What a log's events do not say themselves. */
export interface Surroundings {
  header: Partial<Header>
  gauge: Gauge
  /** Where the host keeps an attachment. */
  pathOf?(content: Content): string | undefined
  /** The message's node in another reading of the same log, which saves measuring it again. */
  measured?(event: HostEvent): Node | undefined
}

/** The host's gauge takes this many characters for a token. */
const GAUGE_CHARS = 4

/** Applies the log's next event. */
export function readEvent(outline: Outline, event: HostEvent, around: Surroundings): void {
  const { data } = event
  const { requests } = outline
  if (event.surfaceOp) readMessage(outline, event, around)
  switch (event.type) {
    case 'turn/start':
      outline.startTurn(event.seq, event.time)
      break
    case 'turn/end':
      outline.currentTurn.ending = endingOf(data.reason)
      outline.turnRunning = false
      break
    case 'step/start':
      outline.startStep()
      break
    case 'step/end':
      outline.stepRunning = false
      outline.inFlight = undefined
      break
    case 'assistant/attempt':
      outline.inFlight = undefined
      break
    case 'tool/call':
    case 'tool/ptc-dispatch':
      readCall(outline, event)
      break
    case 'todo/write': {
      const open = data.todos?.some(({ status }) => status !== 'completed')
      outline.todoReply = open ? outline.currentTurn.lastReply : undefined
      break
    }
    case 'image/offload':
      for (const { seq, imageIndexes } of data.targets!) outline.dropImages(seq, imageIndexes)
      break
    case 'request/header':
      requests.useRoute(data.header!.config)
      if (data.reason !== 'series' || outline.toolTokens === 0) {
        const schemas = JSON.stringify(data.header!.tools) ?? ''
        outline.sizes.tools = { tokens: estimateTokens(schemas), gaugeTokens: Math.ceil(schemas.length / GAUGE_CHARS) }
      }
      readRoute(outline)
      break
    case 'request/context':
      outline.windowTokens = data.contextWindow
      break
    case 'model/selection':
      requests.picked = { provider: data.provider!, model: data.model!, reasoningEffort: data.reasoningEffort }
      readRoute(outline)
      break
    case 'compaction/start':
    case 'compaction/end':
      outline.compacting = event.type === 'compaction/start'
      break
    case 'session/title':
      outline.title = data.title!
      break
    case 'session/end-seed':
      outline.compacting = false
      if (!data.inherited) break
      outline.inheritedTurns = outline.turns.length
      // A clip's marker says so. One that 0.1.0 made has the time at which its session was created.
      outline.forked = !data.contextClip && event.time !== around.header.createdAt
      requests.inherit(outline.forked)
  }
  readHead(outline, event)
}

function readMessage(outline: Outline, event: HostEvent, around: Surroundings): void {
  const { seq, surfaceOp, data } = event
  const message = messageOf(event)
  const kind = kindOf(event, message, around.header)
  const twin = around.measured?.(event)
  const known = twin?.message === message && !twin.part ? twin : undefined
  const gaugeTokens = known?.gaugeTokens ?? gauged(around.gauge, message)
  const arrival = {
    seq,
    kind,
    message,
    gaugeTokens,
    paths: known ? known.paths : pathsOf(message, around),
    tokens: known?.tokens,
  }
  if (typeof surfaceOp === 'object') {
    const record = message.source.kind === OWN_KIND ? readRecord(message.source.part, outline.turns.length) : undefined
    if (record?.lead && message.content.length > 0) arrival.message = { ...message, content: [] }
    outline.replace(arrival, surfaceOp.startSeq, surfaceOp.endSeq, record)
    return
  }
  if (kind === 'reply') {
    const { usage } = data
    const billed = usage && { hit: usage.cacheReadTokens, miss: usage.inputTokens + (usage.cacheWriteTokens ?? 0) }
    outline.answer(seq, event.time, billed)
  }
  if (kind === 'result') {
    const id = message.toolCallId!
    const reply = outline.currentTurn.lastReply?.message
    if (holdsAnswer(reply && toolOf(reply, id), message)) noteAnswer(outline, id)
  }
  outline.append(arrival)
}

/** Notes what a call, the model's own or a program's, means for its step. */
function readCall(outline: Outline, { type, data }: HostEvent): void {
  if (data.name === 'skill') outline.stepFacts.skill = true
  if (data.name === 'load_context') outline.stepFacts.recalls = true
  if (type === 'tool/call') return
  const result = { content: data.content ?? [], isError: data.isError }
  const facts = outline.stepFacts
  facts.inner ??= []
  facts.inner.push({ rootId: data.rootCallId!, name: data.name!, input: data.arguments, result })
  if (holdsAnswer(data.name, result)) noteAnswer(outline, data.rootCallId!)
}

function noteAnswer({ stepFacts }: Outline, callId: string): void {
  stepFacts.answered = [...(stepFacts.answered ?? []), callId]
}

function pathsOf({ content }: Message, { pathOf }: Surroundings): Record<string, string> | undefined {
  let paths: Record<string, string> | undefined
  for (const piece of content) {
    const path = 'attachment' in piece && pathOf?.(piece)
    if (path) paths = Object.assign(paths ?? {}, { [piece.attachment.attachmentId]: path })
  }
  return paths
}

function endingOf(reason: unknown): Ending | undefined {
  const { kind = 'completed', error } = (reason ?? {}) as { kind?: string; error?: { message?: string } }
  if (kind === 'completed') return undefined
  if (kind === 'aborted' || kind === 'interrupted' || kind === 'forked') return { kind: 'stopped' }
  return { kind: 'failed', detail: error?.message ?? kind }
}

/** DeepSeek's own adapters send every model's reasoning. All other providers go through one that drops other models'. */
function readRoute(outline: Outline): void {
  const route = outline.requests.nextRoute!
  outline.sendReasoningOf(isDeepSeek(route) ? undefined : route)
  outline.bindsReasoning = bindsReasoning(route.model)
}
