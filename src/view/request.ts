/** The next request, message by message, as the model will be sent it. */
import { Refusal } from '../errors.ts'
import { isFolded, refOf } from '../outline/blocks.ts'
import { textOf } from '../outline/message.ts'
import type { Outline } from '../outline/outline.ts'
import { tokensOf } from '../outline/surface.ts'
import type { Node, Seq } from '../outline/types.ts'
import type { CacheForecast } from '../policy/cache.ts'
import { unsentReasoning } from '../policy/reasoning.ts'
import { firstWords } from '../text/excerpt.ts'
import { previewOf } from './steps.ts'
import { PREVIEW_CHARS } from './turns.ts'

/** One message of the next request. */
export interface SentMessage {
  /** `read` takes it as `sentSeq`. */
  seq: number
  /** `summary` is the host's compaction; `context` is instructions, notices and what other plugins put there. */
  kind: 'system' | 'prompt' | 'reply' | 'result' | 'digest' | 'summary' | 'context'
  /** Null for the system prompt and for summaries. */
  turn: number | null
  step: number | null
  tokens: number
  /** The first words of its text, or the tools that it calls. */
  preview: string
  /** For a digest: its block, and its whole text. */
  block?: string
  text?: string
}

/** The next request, its new prompt aside. */
export interface NextRequest {
  /** All of it, with `toolTokens`. */
  tokens: number
  /** The tool schemas, which come before the messages. */
  toolTokens: number
  messages: SentMessage[]
  cache: {
    /** How much of the request's start the provider's cache should serve. */
    cachedTokens: number
    /** The index of the first message that it will not serve; null if it serves them all. */
    breaksAt: number | null
    /** `cold`: nothing is cached, or the route has no cache. `changed`: messages that were cached have changed. `new`: only new ones miss. */
    reason: 'cold' | 'changed' | 'new'
  }
}

/** The next request, with `forecast` saying how much of its end misses the cache. */
export function nextRequest(outline: Outline, forecast: Pick<CacheForecast, 'state' | 'missTokens'>): NextRequest {
  const { sentTokens, toolTokens } = outline
  const nodes = sentNodes(outline)
  const unsent = unsentReasoning(outline)
  const sizeOf = (node: Node): number => node.tokens - (unsent.get(node) ?? 0)
  // The forecast counts the reasoning that is not sent.
  let cachedTokens = Math.max(0, sentTokens - forecast.missTokens)
  let offset = toolTokens
  const first = nodes.findIndex((node) => {
    offset += node.tokens
    return offset > cachedTokens
  })
  for (const node of first < 0 ? nodes : nodes.slice(0, first)) cachedTokens -= unsent.get(node) ?? 0
  // Only what came with the last reply, or after it, has never been in a request.
  const isOld = first >= 0 && nodes[first]!.place < outline.requests.lastSeq
  const reason = forecast.state === 'cold' || forecast.state === 'absent' ? 'cold' : isOld ? 'changed' : 'new'
  const cache = { cachedTokens, breaksAt: first < 0 ? null : first, reason } as const
  const messages = nodes.map((node) => messageOf(node, sizeOf(node)))
  return { tokens: toolTokens + tokensOf(messages), toolTokens, messages, cache }
}

/** The message of the next request that has this seq. */
export function sentNode(outline: Outline, seq: Seq): Node {
  const node = sentNodes(outline).find((each) => each.seq === seq)
  if (!node) throw new Refusal('seq-not-found', { seq })
  return node
}

/** The surface with each open part in the form of its members. An empty message is sent only as a tool's result. */
function sentNodes({ surface }: Outline): Node[] {
  return surface.nodes
    .flatMap((node) => (node.part && !isFolded(node.part) ? node.part.members : node))
    .filter(({ kind, message }) => kind === 'result' || message.content.length > 0)
}

function messageOf(node: Node, tokens: number): SentMessage {
  const { seq, kind, turn, step, part, message } = node
  const preview = previewOf(node) || toolsOf(node)
  if (part) return { seq, kind: 'digest', turn, step, tokens, preview, block: refOf(part).id, text: textOf(message) }
  if (kind === 'system' || kind === 'summary') return { seq, kind, turn: null, step: null, tokens, preview }
  return {
    seq,
    kind: kind === 'prompt' || kind === 'reply' || kind === 'result' ? kind : 'context',
    turn,
    step,
    tokens,
    preview,
  }
}

function toolsOf({ message }: Node): string {
  return firstWords(
    message.content.flatMap((piece) => (piece.type === 'tool-call' ? piece.name : [])).join(', '),
    PREVIEW_CHARS,
  )
}
