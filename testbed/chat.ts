/** One session of a running host, used as a person or a program would use it. */
import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Host, Json } from './host.ts'
import { CLAUDE_PATH, type Received, type Step } from './model.ts'
import { type WireBody, wordsOf } from './wire.ts'

/** A refusal by one of the plugin's routes. */
export class RouteError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(message)
  }
}

/** Prompts, commands and routes of one session, and what the model received from it. */
export class Chat {
  constructor(
    readonly host: Host,
    readonly id: string,
  ) {}

  /** Every request of this session's turns. */
  get requests(): Received[] {
    return this.host.model.requests.filter((request) => request.sessionId === this.id && request.purpose === 'turn')
  }

  /** Sends a prompt and returns at once. */
  async send(prompt: string | object[], steps: Step[] = []): Promise<void> {
    this.host.model.script(this.id, steps)
    const content = typeof prompt === 'string' ? [{ type: 'text', text: prompt }] : prompt
    const request = { requestId: randomUUID(), sessionId: this.id, mode: 'queue', content }
    await this.host.rpc('session/prompt', { request })
  }

  /** Waits until no turn runs. */
  async idle(): Promise<void> {
    while ((await this.summary()).running) await sleep(5)
  }

  /** Takes a turn and gives its last request. Throws if the model was not asked or refused it. */
  async say(prompt: string | object[], steps: Step[] = []): Promise<WireBody> {
    const before = this.requests.length
    await this.send(prompt, steps)
    await this.idle()
    const last = this.requests.slice(before).at(-1)
    if (!last || last.rejected)
      throw new Error(last?.rejected ?? `No request: ${JSON.stringify((await this.log()).at(-1))}`)
    return last.body
  }

  /** Takes a turn in which the model calls one tool, and gives the result's text. */
  async tool(name: string, input: object): Promise<string> {
    const body = await this.say('Use the tool.', [{ calls: [{ name, input }] }])
    return wordsOf(
      body.messages.flatMap((message) => message.content).findLast((block) => block.type === 'tool_result')!,
    )
  }

  /** Runs a slash command. */
  async command(line: string): Promise<{ kind: 'success' | 'error'; text: string }> {
    return (await this.host.rpc('commands/execute', { agentId: this.id, line, submittedAttachments: [] })).result
  }

  /** Runs a slash command that must succeed, and gives its answer. */
  async run(line: string): Promise<string> {
    const { kind, text } = await this.command(line)
    if (kind !== 'success') throw new Error(`${line}: ${text}`)
    return text
  }

  /** Runs `/klip` and gives the new session. */
  async klip(args: string): Promise<Chat> {
    return this.host.chat(/session-[\da-f-]{36}/.exec(await this.run(`/klip ${args}`))![0])
  }

  async fork(): Promise<Chat> {
    return this.host.chat((await this.host.rpc('session/fork', { request: { sessionId: this.id } })).sessionId)
  }

  async selectModel(model: string, reasoningEffort?: string): Promise<void> {
    const request = { sessionId: this.id, provider: 'deepseek-official', model, reasoningEffort }
    await this.host.rpc('session/selectModel', { request })
  }

  /**
   * Picks a Claude model, served by the scripted model under Anthropic's rules. Through `anthropic` the host asks it to
   * drop thinking whose history has changed; through a gateway such as `opencode` it does not. Only one such session
   * can take a turn at a time. Like every pick, it becomes the host's default for new sessions.
   */
  async selectClaude(model = 'claude-opus-5-5', provider = 'anthropic'): Promise<void> {
    const value = { apiKeyEnv: 'DEEPSEEK_API_KEY', baseURL: this.host.model.url + CLAUDE_PATH }
    const ops = [{ op: 'set', path: ['providers', provider], value }]
    await this.host.inside(({ ctx }, ops) => ctx.get('settings').mutate('llm-pi-ai', ops), ops)
    await this.host.rpc('session/selectModel', { request: { sessionId: this.id, provider, model } })
  }

  /** GETs one of the plugin's routes for this session. */
  async get(route: string, query: Record<string, string> = {}): Promise<Json> {
    const search = new URLSearchParams({ sessionId: this.id, ...query })
    return answerOf(await this.host.fetch(`context-clip/${route}?${search}`))
  }

  /** POSTs to one of the plugin's routes for this session. */
  async post(route: string, body: object = {}): Promise<Json> {
    return answerOf(await this.host.fetch(`context-clip/${route}`, { sessionId: this.id, ...body }))
  }

  /** This session's row in the host's list: `running`, `agentAvailable` and `projections`. */
  async summary(): Promise<Json> {
    return (await this.host.sessions()).find((item) => item.sessionId === this.id)
  }

  /** The events, read through the host. A stored log passes the host's strict check on the way. */
  log(): Promise<Json[]> {
    return this.observe('events')
  }

  /** The host's projections: title, gauge, permissions, queue and the like. */
  async projections(): Promise<Json> {
    return (await this.observe('projections')).values
  }

  private observe(field: string): Promise<Json> {
    return this.host.inside(
      async ({ ctx }, { id, field }) => {
        const observation = await ctx.get('sessionQuery').observeSession(id)
        const value = observation[field]
        observation[Symbol.dispose]()
        return value
      },
      { id: this.id, field },
    )
  }
}

async function answerOf(response: Response): Promise<Json> {
  const body: Json = await response.json()
  if (!response.ok) throw new RouteError(response.status, body.error.code, body.error.message)
  return body
}
