/** Finds the plugin's own tool results and notices that quote a turn which a clip leaves out. */
import type { Message } from '../outline/message.ts'
import { type HostEvent, messageOf, OWN_KIND } from './events.ts'

/** Such messages, and such calls made by a program. Quoting a turn that holds one counts too. */
export function findLeaks(
  events: readonly HostEvent[],
  chosen: ReadonlySet<number>,
): { has(message: Message): boolean; dispatches: Set<HostEvent> } {
  const ids = new Set<string>()
  const dispatches = new Set<HostEvent>()
  const rootCalls = new Set<string | undefined>()
  const tainted = new Set<number>()
  const leaks = (turns: number[] | undefined): boolean =>
    turns?.some((turn) => !chosen.has(turn) || tainted.has(turn)) ?? false

  let turn = 0
  let between = true
  for (const event of events) {
    const { type, data } = event
    if (type === 'turn/start' || type === 'turn/end') {
      turn = data.turn!
      between = type === 'turn/end'
    } else if (type === 'tool/ptc-dispatch' && leaks(data.meta?.quotedTurns)) {
      // The program that made the call may have printed what it got.
      dispatches.add(event)
      rootCalls.add(data.rootCallId)
    } else if (event.surfaceOp === 'append') {
      const { id, source, toolCallId } = messageOf(event)
      const quoted = source.kind === OWN_KIND ? source.quotedTurns : data.meta?.quotedTurns
      if (!leaks(quoted) && !(toolCallId && rootCalls.has(toolCallId))) continue
      ids.add(id)
      tainted.add(turn + Number(between))
    }
  }
  return { has: ({ id }) => ids.has(id), dispatches }
}
