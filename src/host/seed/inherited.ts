/** What changes in an event when a clip inherits it. */
import { type HostEvent, messageOf, OWN_KIND, withMessage } from '../events.ts'
import type { Quotes } from '../quotes.ts'

/** `event` without the source's bill and goal. A report says which turns it repeats, for a clip of the clip. */
export function inherited(event: HostEvent, quotes: Quotes): HostEvent {
  if (event.data.usage || event.data.stream?.length) return unbilled(event)
  const quotedTurns = quotes.reported.get(event.seq)
  if (event.type !== 'user/message') {
    return quotedTurns ? { ...event, data: { ...event.data, meta: { ...event.data.meta, quotedTurns } } } : event
  }
  const message = messageOf(event)
  // The host checks each goal round against the goal and the rounds before it, which the clip does not have.
  const round = message.source.kind === 'goal'
  if (!round && !quotedTurns) return event
  const source = round
    ? { kind: OWN_KIND, form: 'notice', summary: 'Goal round', trigger: true as const }
    : message.source
  return withMessage(event, { ...message, source: { ...source, ...(quotedTurns && { quotedTurns }) } })
}

function unbilled(reply: HostEvent): HostEvent {
  const { usage, ...data } = reply.data
  data.stream &&= data.stream.filter(({ chunk }) => chunk?.type !== 'usage')
  return { ...reply, data }
}
