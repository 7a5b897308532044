/** Leaves reasoning out of a request where the provider would refuse it because a cut has changed its history. */
import type { Outline } from '../outline/outline.ts'
import type { Route } from '../outline/types.ts'
import { staleReplies } from '../policy/reasoning.ts'
import { bindsReasoning } from './catalog.ts'
import type { HostMessage } from './events.ts'
import { unsigned } from './signatures.ts'

/** The host asks these to drop such reasoning themselves. */
const DROPPING_PROVIDERS = ['anthropic', 'amazon-bedrock', 'openrouter']

/** Whether a route answers 400 to reasoning whose history has changed. */
export function refusesStaleReasoning({ provider, model }: Route): boolean {
  return bindsReasoning(model) && !DROPPING_PROVIDERS.includes(provider)
}

/** `messages` without that reasoning; the same array if there is none, or if nothing was ever cut. */
export function withoutStaleReasoning(outline: Outline, messages: readonly HostMessage[]): readonly HostMessage[] {
  const stale = new Set(outline.parts.length > 0 ? staleReplies(outline).map(({ message }) => message.id) : [])
  return stale.size > 0 ? messages.map((message) => (stale.has(message.id) ? unsigned(message) : message)) : messages
}
