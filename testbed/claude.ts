/** Anthropic's side of the Messages protocol: a cache of whole requests, and signed thinking. */
import { createHash } from 'node:crypto'
import { pieces, type WireBlock, type WireBody } from './wire.ts'

/** A breakpoint finds an earlier one at most this many blocks back. */
const LOOK_BACK_BLOCKS = 20

/** Models that tie each thinking block to all that came before it. */
const BINDS_THINKING = /(opus|sonnet|haiku)-5[-.]5|fable-5[-.]1/

/** A request as pi-ai writes it. */
export interface ClaudeBody extends Omit<WireBody, 'system' | 'messages'> {
  system?: WireBlock[]
  messages: { role: string; content: string | WireBlock[] }[]
}

/** The request in the shape of DeepSeek's: without cache markers, and without the empty messages that set the effort. */
export function plainBody(body: ClaudeBody): WireBody {
  const unmarked = <Block extends object>({ cache_control, ...block }: Block & { cache_control?: unknown }): Block =>
    block as Block
  const blocksOf = (content: string | WireBlock[]): WireBlock[] =>
    typeof content === 'string'
      ? [{ type: 'text', text: content }]
      : content.map((block) => ({ ...unmarked(block), ...(block.content && { content: blocksOf(block.content) }) }))
  return {
    ...body,
    system: body.system?.map(({ text }) => text).join('\n'),
    tools: body.tools?.map(unmarked),
    messages: body.messages
      .filter(({ role, content }) => role !== 'system' || content.length > 0)
      .map(({ role, content }) => ({ role, content: blocksOf(content) })),
  }
}

/** The signature of thinking that answers `body`: a hash of its text, and one of the history. */
export function sign(thinking: string, body: WireBody): string {
  return `${hash([thinking])}.${hash(pieces(body))}`
}

/**
 * The request as the model reads it, or why it is refused. Thinking whose text was altered is always refused. Thinking
 * whose history has changed is dropped, with all later thinking, if the request asks for that, and else refused.
 */
export function checkThinking(body: WireBody): { body: WireBody; rejected?: string } {
  const drops = body.thinking?.block_binding?.prefix_mismatch_behavior === 'drop_block'
  const read: WireBody = { ...body, messages: [] }
  for (const [index, { role, content }] of body.messages.entries()) {
    const kept: WireBlock[] = []
    for (const block of content) {
      if (block.type === 'thinking') {
        const [text, history] = String(block.signature).split('.')
        if (text !== hash([block.thinking!])) return { body, rejected: `messages.${index}: invalid signature` }
        if (BINDS_THINKING.test(body.model) && history !== hash(pieces(read))) {
          if (drops) continue
          return { body, rejected: `messages.${index}: the thinking block is bound to a different conversation` }
        }
      }
      kept.push(block)
    }
    if (kept.length > 0 || content.length === 0) read.messages.push({ role, content: kept })
  }
  return { body: read }
}

/** Of the keys of a request's prefixes, those that its two breakpoints read: after the head, and at the end. */
export function readableKeys(keys: string[]): string[] {
  return [keys[0]!, ...keys.slice(1).slice(-LOOK_BACK_BLOCKS)]
}

function hash(parts: string[]): string {
  return createHash('sha1').update(parts.join('\n')).digest('base64url')
}
