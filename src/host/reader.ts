/** Reads DSH's events into an outline. */
import type { Outline } from '../outline/outline.ts'
import type { NodeKind } from '../outline/types.ts'
import { estimateTokens } from '../text/tokens.ts'
import { type Header, type HostEvent, type HostMessage, messageOf, OWN_KIND } from './events.ts'

const kinds = (kind: NodeKind, ...sources: string[]): [string, NodeKind][] => sources.map((source) => [source, kind])

/** User-role messages by their producer. One that is not listed is never hidden. */
const KIND_BY_SOURCE = new Map([
  ...kinds('prompt', 'user'),
  ...kinds('trigger', 'goal', 'schedule', 'agent-message', 'user-question-reply', 'webhook', 'im'),
  ...kinds('snapshot', 'runtime-context', 'todo-reminder'),
  ...kinds('summary', 'compact-checkpoint'),
  ...kinds(
    'notice',
    OWN_KIND,
    'time-context',
    'tmux-context',
    'user-approval',
    'model-selection',
    'plan-mode',
    'retry',
    'working-directory',
    'repeat-tool-reminder',
    'tool-goal',
    'tool-jobs',
    'subagent-settled',
    'session-reference',
    'plugin-reference',
    'subagent-user-message',
    'cua-activity',
    'cua-inputs-released',
  ),
])

/** Applies the log's next event. */
export function readEvent(outline: Outline, event: HostEvent, header: Partial<Header>): void {
  const { data } = event
  const { requests } = outline
  if (event.surfaceOp) readMessage(outline, event)
  switch (event.type) {
    case 'turn/start':
      outline.startTurn(event.seq, event.time)
      break
    case 'turn/end':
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
      if (data.name === 'skill') outline.skillSteps.add(outline.step)
      if (data.name === 'load_context') outline.currentTurn.recalls = true
      break
    case 'todo/write':
      outline.todoStep = data.todos?.some(({ status }) => status !== 'completed') ? outline.step : undefined
      break
    case 'image/offload':
      for (const { seq, imageIndexes } of data.targets!) outline.dropImages(seq, imageIndexes)
      break
    case 'request/header':
      requests.useRoute(data.header!.config)
      if (data.reason === 'series' || data.startsSeries) requests.toolsChanged = false
      if (data.reason !== 'series' || outline.toolTokens === 0)
        outline.toolTokens = estimateTokens(JSON.stringify(data.header!.tools) ?? '')
      break
    case 'developer/message':
      requests.toolsChanged = true
      break
    case 'request/context':
      outline.windowTokens = data.contextWindow
      break
    case 'model/selection':
      requests.picked = { provider: data.provider!, model: data.model!, reasoningEffort: data.reasoningEffort }
      break
    case 'plan/mode':
      requests.plan.now = data.active === true
      break
    case 'compaction/start':
    case 'compaction/end':
      outline.compacting = event.type === 'compaction/start'
      break
    case 'session/title':
      outline.title = data.title!
      outline.titleSeq = data.source?.kind === 'fallback' ? data.messageSeqs?.[0] : undefined
      break
    case 'session/end-seed':
      outline.compacting = false
      if (!data.inherited) break
      outline.inheritedTurns = outline.turns.length
      // Newer hosts do not name a fork's parent. Its marker has the time of the event before it, and a clip's is new.
      outline.forked = event.time !== header.createdAt
      requests.inherit(outline.forked)
  }
}

function readMessage(outline: Outline, event: HostEvent): void {
  const { seq, surfaceOp, data } = event
  const message = messageOf(event)
  const arrival = { seq, kind: kindOf(event, message), message }
  if (event.type === 'system/message' && message.content.length > 0 && (surfaceOp !== 'append' || outline.step <= 1)) {
    outline.requests.plan.head = outline.requests.plan.now
  }
  if (typeof surfaceOp === 'object') {
    const record = message.source.kind === OWN_KIND && message.source.part?.v === 1 ? message.source.part : undefined
    // A replacement that is not one of our parts stands for other messages, as the host's summary does.
    if (event.type === 'user/message') arrival.kind = 'summary'
    outline.replace(arrival, surfaceOp.startSeq, surfaceOp.endSeq, record)
    return
  }
  if (arrival.kind === 'reply') {
    const { usage } = data
    outline.answer(
      seq,
      event.time,
      usage && { hit: usage.cacheReadTokens, miss: usage.inputTokens + (usage.cacheWriteTokens ?? 0) },
    )
  }
  outline.append(arrival)
}

function kindOf({ type }: HostEvent, { source }: HostMessage): NodeKind {
  if (type === 'assistant/message') return 'reply'
  if (type === 'tool/result') return 'result'
  if (type === 'system/message') return 'system'
  if (source.kind === OWN_KIND && source.trigger) return 'trigger'
  return (type === 'user/message' && KIND_BY_SOURCE.get(source.kind)) || 'standing'
}
