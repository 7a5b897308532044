/** A scripted model on loopback: as strict as DeepSeek or Anthropic, with their caches, and a record of every request. */
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { estimateTokens } from '../src/text/tokens.ts'
import { type ClaudeBody, checkThinking, plainBody, readableKeys, sign } from './claude.ts'
import {
  completionStream,
  eventStream,
  piece,
  pieces,
  rejection,
  type WireBlock,
  type WireBody,
  wordsOf,
} from './wire.ts'

/** One reply of the model. */
export interface Reply {
  reasoning?: string
  text?: string
  calls?: { name: string; input: object; id?: string }[]
  /** Answer with this HTTP error instead. */
  status?: number
}

/** A reply, or a function that makes one when the request arrives; it may take its time. */
export type Step = Reply | ((body: WireBody) => Reply | Promise<Reply>)

/** One request, as received. */
export interface Received {
  sessionId: string
  purpose: 'turn' | 'compaction' | 'title'
  /** For Claude, without the thinking that it dropped. */
  body: WireBody
  /** Why it was answered with 400. */
  rejected?: string
  hitTokens: number
  missTokens: number
  outputTokens: number
}

/** Under this path the server is Anthropic, and elsewhere DeepSeek. */
export const CLAUDE_PATH = '/claude'

const UNBILLED = { hitTokens: 0, missTokens: 0, outputTokens: 0 }

/** The server. Replies come from a queue per session, and a short answer when that is empty. */
export class ScriptedModel {
  readonly requests: Received[] = []
  /** Context windows by model; a larger request is refused. */
  readonly windows: Record<string, number> = {}
  /** The answer to a title request. Without one the request fails and the host keeps its fallback title. */
  title: string | undefined
  /** The answer to a compaction request. */
  summary: Step = { text: 'SUMMARY of the work so far.' }
  /** The answer when nothing is queued. */
  fallback: Step = { reasoning: 'Nothing more to do.', text: 'Done.' }
  /** Counts the tokens of a block. */
  count = (block: WireBlock): number => estimateTokens(wordsOf(block)) + (block.type.startsWith('tool_') ? 30 : 0)
  /** Whether prompts are cached at all. */
  caches = true
  url = ''

  private readonly queues = new Map<string, Step[]>()
  private readonly cache = new Set<string>()
  private readonly server = createServer((request, response) => {
    // A killed host leaves a request half sent.
    this.answer(request, response).catch((error: Error) => response.destroy(error))
  })
  private serial = 0
  /** Requests to Claude name no session, so they count as those of the one that was scripted last. */
  private lastScripted = ''

  async start(): Promise<this> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening')
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`
    return this
  }

  stop(): void {
    this.server.close().closeAllConnections()
  }

  /** Sets a session's next replies. */
  script(sessionId: string, steps: Step[]): void {
    this.queues.set(sessionId, [...steps])
    this.lastScripted = sessionId
  }

  /** Forgets every cached prefix, as the provider does after idle hours. */
  expireCache(): void {
    this.cache.clear()
  }

  private async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const fail = (status: number, message: string): void => {
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify({ error: { message } }))
    }
    if (request.url?.endsWith('/chat/completions')) {
      const reply = this.queues.get(String(request.headers['x-deepseek-harness-session-id']))?.shift() ?? this.fallback
      response
        .writeHead(200, { 'content-type': 'text/event-stream' })
        .end(completionStream(this.blocksOf(reply as Reply)))
      return
    }
    if (!/\/v1\/messages(\?|$)/.test(request.url ?? '')) return fail(404, 'not found')
    const claude = request.url!.startsWith(CLAUDE_PATH)
    const received = claude ? await this.fromClaude(request) : await this.fromDeepSeek(request)
    const { sessionId, body } = received

    const head = { type: 'text', text: (body.system ?? '') + JSON.stringify(body.tools ?? []) }
    const sizes = [head, ...body.messages.flatMap((message) => message.content)].map(this.count)
    const keys = chain(sessionId, pieces(body))
    const hit = (claude ? readableKeys(keys) : keys).findLast((key) => this.cache.has(key))
    received.hitTokens = sum(sizes.slice(0, keys.indexOf(hit!) + 1))
    received.missTokens = sum(sizes) - received.hitTokens
    if (sum(sizes) > (this.windows[body.model] ?? Infinity)) {
      received.rejected ??= "This model's maximum context length is exceeded"
    }
    this.requests.push(received)
    if (received.rejected) return fail(400, received.rejected)

    const step = this.nextStep(received)
    const reply = typeof step === 'function' ? await step(body) : step
    if (reply.status) return fail(reply.status, 'scripted failure')
    const blocks = this.blocksOf(reply)
    if (claude && blocks[0]?.thinking) blocks[0].signature = sign(blocks[0].thinking, body)
    // DeepSeek caches every prefix and its own reply; Anthropic only what ends at a breakpoint.
    const replied = blocks.map((block) => piece('assistant', block))
    const written = claude ? [keys[0]!, keys.at(-1)!] : [...keys, ...chain(keys.at(-1)!, replied)]
    if (this.caches) for (const key of written) this.cache.add(key)
    received.outputTokens = sum(blocks.map(this.count))
    const usage = {
      input_tokens: 0,
      [claude && this.caches ? 'cache_creation_input_tokens' : 'input_tokens']: received.missTokens,
      cache_read_input_tokens: received.hitTokens,
      output_tokens: received.outputTokens,
    }
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    response.end(eventStream(blocks, usage, claude ? body.model : undefined))
  }

  private async fromDeepSeek(request: IncomingMessage): Promise<Received> {
    const { dsh_session_log, dsh_plugin_packages, ...body } = (await json(request)) as WireBody &
      Record<string, unknown>
    const sessionId = String(request.headers['x-deepseek-harness-session-id'])
    const purpose = request.headers['x-deepseek-harness-compact'] ? 'compaction' : body.tools ? 'turn' : 'title'
    return { sessionId, purpose, body, rejected: rejection(body), ...UNBILLED }
  }

  private async fromClaude(request: IncomingMessage): Promise<Received> {
    const sent = plainBody((await json(request)) as ClaudeBody)
    const { body, rejected } = checkThinking(sent)
    const compacts = body.messages.at(-1)?.content.at(-1)?.text?.includes('acting as a compaction engine')
    const purpose = compacts ? 'compaction' : body.tools ? 'turn' : 'title'
    return { sessionId: this.lastScripted, purpose, body, rejected: rejected ?? rejection(sent, false), ...UNBILLED }
  }

  private nextStep({ purpose, sessionId }: Received): Step {
    if (purpose === 'title') return this.title ? { text: this.title } : { status: 400 }
    if (purpose === 'compaction') return this.summary
    return this.queues.get(sessionId)?.shift() ?? this.fallback
  }

  private blocksOf({ text, calls = [], reasoning = calls.length > 0 ? 'Next step.' : undefined }: Reply): WireBlock[] {
    return [
      ...(reasoning ? [{ type: 'thinking', thinking: reasoning, signature: `sig-${++this.serial}` }] : []),
      ...(text ? [{ type: 'text', text }] : []),
      ...calls.map(({ id = `call_${++this.serial}`, name, input }) => ({ type: 'tool_use', id, name, input })),
    ]
  }
}

/** One key per prefix of `parts`. */
function chain(seed: string, parts: string[]): string[] {
  let key = seed
  return parts.map((part) => {
    key = createHash('sha1').update(key).update(part).digest('base64')
    return key
  })
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0)
}
