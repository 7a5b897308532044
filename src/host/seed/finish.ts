/** The last pass of a clip: adds what is the child's own, and closes the seed. */
import type { ClipTitle } from '../../clip/title.ts'
import { freedBy, type Write } from '../../offload/plan.ts'
import { isFolded } from '../../outline/blocks.ts'
import { type Content, messageTokens } from '../../outline/message.ts'
import type { Outline } from '../../outline/outline.ts'
import { turnsOf } from '../../outline/surface.ts'
import type { Route } from '../../outline/types.ts'
import { appendWrites, type Gauge, gauged, type HostEvent, LOG_FORMAT, messageOf, noticeMessage } from '../events.ts'
import { Log } from '../logs.ts'
import type { Permissions } from '../permissions.ts'

/** What a clip has that its source has not. */
export interface Ending {
  title: ClipTitle
  gauge: Gauge
  /** It goes to another folder, with these permissions if they are not the source's. */
  move?: { to: string; permissions: Permissions | undefined } | undefined
  /** Plans a cut of the child, which it is to start with. */
  cut?: ((child: Outline) => readonly Write[]) | undefined
}

/**
 * Appends to the renumbered `events`, whose request has `tokens`. Gives that request's size afterwards and, after a
 * cut, the child's turns that are folded.
 */
export function finish(
  events: HostEvent[],
  tokens: number,
  route: Route | undefined,
  { title, gauge, move, cut }: Ending,
  blank: readonly Content[],
): { tokens: number; foldedTurns?: number[] } {
  const time = Date.now()
  const append = (type: string, data: object, placement = {}): number =>
    events.push({ type, seq: events.length, time, data, ...placement })
  const outcome: ReturnType<typeof finish> = { tokens }

  if (route) {
    const { provider, model, reasoningEffort } = route
    append('model/selection', { provider, model, ...(reasoningEffort && { reasoningEffort }) })
  }
  if (cut) {
    const child = new Log({ version: LOG_FORMAT, id: '', createdAt: time, isSeeded: true }, events, undefined, {
      gauge,
    })
    const writes = cut(child.outline)
    outcome.tokens -= freedBy(writes)
    appendWrites(writes, blank, append)
    outcome.foldedTurns = turnsOf(child.outline.parts.filter(isFolded).map(({ node }) => node))
  }
  if (move) {
    const notice = noticeMessage({ text: movedNotice(move.to), facts: { kind: 'moved', folder: move.to } })
    outcome.tokens += messageTokens(notice)
    append('user/message', notice, { surfaceOp: 'append' })
  }
  if (move?.permissions) {
    append('permission/preset', { preset: move.permissions.preset })
    append('sandbox/mode', { mode: move.permissions.sandbox })
    append('approval/policy', { policy: move.permissions.approval })
  }
  append('session/title', { title: title.text, messageSeqs: [], source: { kind: 'user' } })
  append('session/end-seed', { inherited: true, contextClip: { titleTurns: title.turns } })
  setGauge(events, outcome.tokens, gauge)
  return outcome
}

function movedNotice(folder: string): string {
  return `The working folder has changed to ${JSON.stringify(folder)}. The conversation so far took place in another folder: its paths, files and instructions were that one's.`
}

/** The host's gauge starts from the last reply's usage and adds what follows. This makes it end at `tokens`. */
function setGauge(events: HostEvent[], tokens: number, gauge: Gauge): void {
  const last = events.findLast(({ type }) => type === 'assistant/message')
  if (!last) return
  let inputTokens = tokens
  for (const event of events.slice(last.seq)) {
    inputTokens += (event.data.shadowedTokenCount ?? 0) - (event.surfaceOp ? gauged(gauge, messageOf(event)) : 0)
  }
  last.data = { ...last.data, usage: { inputTokens: Math.max(0, inputTokens), outputTokens: 0 } }
}
