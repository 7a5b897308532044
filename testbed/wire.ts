/** The DeepSeek Messages protocol as DSH speaks it: request shapes, the provider's checks, and streamed replies. */
import { createHash } from 'node:crypto'

/** One content block of a request. */
export interface WireBlock {
  type: string
  text?: string
  thinking?: string
  id?: string
  tool_use_id?: string
  content?: WireBlock[]
  [field: string]: unknown
}

/** A request without the fields that carry the log and the plugin list. */
export interface WireBody {
  model: string
  system?: string
  tools?: { name: string }[]
  thinking?: { type: string; block_binding?: { prefix_mismatch_behavior: string } }
  output_config?: { effort: string }
  messages: { role: string; content: WireBlock[] }[]
}

/** Why the provider would answer 400 to this request, if it would. DeepSeek wants the reasoning of each call back. */
export function rejection(body: WireBody, needsReasoning = true): string | undefined {
  let pending = new Set<string | undefined>()
  for (const [index, { role, content }] of body.messages.entries()) {
    if (content.length === 0 || content.some((block) => block.text === '')) return `messages.${index} is empty`
    if (role === 'system') continue
    for (const block of content) {
      if (block.type === 'tool_result' && !pending.delete(block.tool_use_id))
        return `messages.${index}: result with no call`
    }
    if (pending.size > 0) return `messages.${index}: call with no result`
    pending = new Set(content.filter((block) => block.type === 'tool_use').map((block) => block.id))
    const reasoned = body.thinking?.type === 'disabled' || content.some((block) => block.type === 'thinking')
    if (needsReasoning && pending.size > 0 && !reasoned) return `messages.${index}: the reasoning must be passed back`
  }
  return pending.size > 0 ? 'the last call has no result' : undefined
}

/** The request as the cache sees it: the model, prompt and tools first, then one string per block. */
export function pieces(body: WireBody): string[] {
  const blocks = body.messages.flatMap(({ role, content }) => content.map((block) => piece(role, block)))
  return [JSON.stringify([body.model, body.system, body.tools]), ...blocks]
}

/** A hash of the first `length` blocks of a request's messages; by default, of all. */
export function fingerprint(body: WireBody, length = pieces(body).length - 1): { length: number; sha256: string } {
  const blocks = pieces(body).slice(1, length + 1)
  return { length, sha256: createHash('sha256').update(blocks.join('\n')).digest('hex') }
}

/** One block with its role, in a form that compares byte for byte. */
export function piece(role: string, block: WireBlock): string {
  return `${role} ${JSON.stringify(block)}`
}

/** The words of a block. */
export function wordsOf(block: WireBlock): string {
  if (block.type === 'tool_use') return `${block.name} ${JSON.stringify(block.input)}`
  return block.text ?? block.thinking ?? block.content?.map(wordsOf).join('\n') ?? ''
}

/** Every word of a request's messages. */
export function textOf(body: WireBody): string {
  return body.messages.flatMap((message) => message.content.map(wordsOf)).join('\n')
}

/** The server-sent events of one reply. */
export function eventStream(blocks: WireBlock[], usage: Record<string, number>, model?: string): string {
  const events = [
    { type: 'message_start', message: { role: 'assistant', model, usage } },
    ...blocks.flatMap((block, index) => {
      const [start, ...deltas] = streamed(block)
      return [
        { type: 'content_block_start', index, content_block: start },
        ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
        { type: 'content_block_stop', index },
      ]
    }),
    {
      type: 'message_delta',
      delta: { stop_reason: blocks.at(-1)?.type === 'tool_use' ? 'tool_use' : 'end_turn' },
      usage: {},
    },
    { type: 'message_stop' },
  ]
  return events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('')
}

/** One reply in the protocol of DSH 0.1, which only records the sessions that a current host then migrates. */
export function completionStream(blocks: WireBlock[]): string {
  const calls = blocks.filter(({ type }) => type === 'tool_use')
  const delta = {
    reasoning_content: blocks.find(({ thinking }) => thinking)?.thinking,
    content: blocks.find(({ text }) => text)?.text,
    tool_calls: calls.map(({ id, name, input }, index) => ({
      index,
      id,
      type: 'function',
      function: { name, arguments: JSON.stringify(input) },
    })),
  }
  const chunk = { choices: [{ index: 0, delta, finish_reason: calls.length > 0 ? 'tool_calls' : 'stop' }] }
  return `data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`
}

function streamed(block: WireBlock): object[] {
  if (block.type === 'text')
    return [
      { ...block, text: '' },
      { type: 'text_delta', text: block.text },
    ]
  if (block.type === 'tool_use') {
    return [
      { ...block, input: {} },
      { type: 'input_json_delta', partial_json: JSON.stringify(block.input) },
    ]
  }
  return [
    { type: 'thinking', thinking: '' },
    { type: 'thinking_delta', thinking: block.thinking },
    { type: 'signature_delta', signature: block.signature },
  ]
}
