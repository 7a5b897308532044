/** The signatures by which providers vouch for a reply's reasoning. */
import { type HostEvent, type HostMessage, messageOf, withMessage } from './events.ts'

/** Whether `event` is a reply that holds its provider's signatures. */
export function isSigned(event: HostEvent): boolean {
  return event.type === 'assistant/message' && 'replayState' in messageOf(event).source
}

/** A reply without them. The host then sends it as it would another model's. */
export function unsigned(message: HostMessage): HostMessage {
  const { replayState: _, ...source } = message.source as HostMessage['source'] & { replayState?: unknown }
  return { ...message, source }
}

/** `event` without them, if it is a reply. Its stream holds them too. */
export function unsignedEvent(event: HostEvent): HostEvent {
  if (!isSigned(event)) return event
  return withMessage({ ...event, data: { ...event.data, stream: [] } }, unsigned(messageOf(event)))
}
