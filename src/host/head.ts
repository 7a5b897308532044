/**
 * Follows what DSH will do to the system prompt, for the price of a change.
 *
 * When the prompt changes in mid-session, as with `/plan` or another model, DSH sends the new one as a later message, and likewise a
 * change of the tools. After any replacement it moves them into the head, and the request differs from its first byte.
 */
import { textOf } from '../outline/message.ts'
import type { Outline } from '../outline/outline.ts'
import type { SystemPrompt } from '../outline/route-cache.ts'
import { tokensOf } from '../outline/surface.ts'
import type { Node } from '../outline/types.ts'
import type { HostEvent } from './events.ts'

interface Head {
  /** The system messages on the surface, in order. */
  systems: Node[]
  /** Plan mode now, in the last request, and in the system prompt at the head. */
  plan: { now: boolean; sent: boolean; head: boolean }
  toolsChanged: boolean
}

const heads = new WeakMap<Outline, Head>()

/** Call it after the outline has taken in `event`. */
export function readHead(outline: Outline, event: HostEvent): void {
  let head = heads.get(outline)
  if (!head) {
    head = { systems: [], plan: { now: false, sent: false, head: false }, toolsChanged: false }
    heads.set(outline, head)
  }
  const { plan } = head
  const { type, seq, data } = event
  if (type === 'system/message') {
    const node = outline.surface.at(seq)!
    const at = head.systems.findIndex(({ coveredBy }) => coveredBy === node)
    if (at < 0) head.systems.push(node)
    else head.systems[at] = node
    if (head.systems[0] === node) plan.head = plan.now
  } else if (type === 'plan/mode') plan.now = data.active === true
  else if (type === 'developer/message') head.toolsChanged = true
  else if (type === 'request/header' && (data.reason === 'series' || data.startsSeries)) head.toolsChanged = false
  else if (type === 'assistant/message' && plan.sent !== plan.now) plan.sent = plan.now
  else if (type !== 'compaction/end') return
  outline.requests.prompt = promptOf(head)
}

function promptOf({ systems, plan, toolsChanged }: Head): SystemPrompt {
  const [first, ...later] = systems.filter(({ coveredBy, tokens }) => !coveredBy && tokens > 0)
  const latest = later.at(-1)
  const prompt = { variant: plan.now ? 'plan' : '', head: first ? textOf(first.message) : '' }
  // Hosts that record a prompt by sections send only its changes, and never move them.
  if (!first || 'sections' in first.message.source) {
    return { ...prompt, rewritesFrom: toolsChanged ? 'head' : undefined, freedTokens: 0 }
  }
  const differs = plan.now === plan.sent ? latest && textOf(latest.message) !== prompt.head : plan.now !== plan.head
  return {
    ...prompt,
    rewritesFrom: differs || toolsChanged ? 'head' : later[0],
    freedTokens: tokensOf(later) + (differs && latest ? first.tokens - latest.tokens : 0),
  }
}
