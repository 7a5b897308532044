/** The `Host` interface with no DSH behind it, for tests of the service and the policy that take milliseconds. */
import { commandsOf } from '../src/commands/commands.ts'
import { Refusal } from '../src/errors.ts'
import type { Children } from '../src/host/children.ts'
import type { Context } from '../src/host/context.ts'
import { DEFAULT_TABLES } from '../src/host/default-rules.ts'
import { type HostEvent, noticeMessage } from '../src/host/events.ts'
import type { Host } from '../src/host/host.ts'
import type { Log } from '../src/host/logs.ts'
import { Store } from '../src/host/store.ts'
import type { Notice } from '../src/offload/notices.ts'
import type { Write } from '../src/offload/plan.ts'
import { type Limits, UNLIMITED } from '../src/offload/room.ts'
import { type Message, messageTokens } from '../src/outline/message.ts'
import { type AutoSettings, DEFAULT_AUTO } from '../src/policy/settings.ts'
import { fixedTariffs, type Tariffs } from '../src/policy/tariff.ts'
import { routesOf } from '../src/routes/routes.ts'
import { runAuto } from '../src/service/auto.ts'
import { recoverOverflows } from '../src/service/overflow.ts'
import { estimateTokens } from '../src/text/tokens.ts'
import { toolsOf } from '../src/tools/tools.ts'
import { RouteError } from './chat.ts'
import type { Json } from './host.ts'
import { LogWriter, roughGauge, sentBy, type TurnScript } from './log.ts'

const HOUR_MS = 3_600_000

/** Sessions, settings and the store, all in memory. A test changes its fields to set the scene. */
export class FakeHost implements Host {
  readonly chats = new Map<string, FakeChat>()
  readonly clashes: Refusal[] = []
  readonly warnings: unknown[] = []
  readonly gauge = roughGauge
  readonly checks: Parameters<Host['beforeRequests']>[0][] = []
  /** The store's records by name. An `Error` in the place of one makes it unreadable. */
  readonly records = new Map<string, unknown>()
  /** What a session's window allows. */
  window: Limits = UNLIMITED
  tariffs: Tariffs = fixedTariffs({ hit: 0.003, miss: 0.15 }, 2 * HOUR_MS)
  /** Makes the nth write from now fail, and the flush of writes. */
  failing: { write?: number; flush?: boolean } = {}
  /** What the plugin does when a request overflows. */
  recover: Parameters<Host['onOverflow']>[0] = async () => false

  readonly logs: Host['logs'] = { read: async (id) => this.logOf(id), wake: async (id) => this.logOf(id) }
  readonly store = new Store({
    get: (name: string) => (name === 'storageDomain' ? this.storage : undefined),
  } as Context)
  readonly settings = {
    auto: DEFAULT_AUTO,
    problems: [] as Refusal[],
    tables: DEFAULT_TABLES,
    language: 'en',
    pageLanguage: 'en',
    revision: 0,
    tariffs: async () => this.tariffs,
    save: async (changes: Partial<AutoSettings>) => this.configure(changes),
  } satisfies Host['settings']
  readonly children = {
    workspaces: () => [],
    store: async ({ header, events }) => void this.newChat(events, header.id),
    show: async () => {},
    check: async () => {},
    defaultPermissions: () => ({ preset: 'workspace-write', sandbox: 'workspace-write', approval: 'ask' }),
  } as Children

  private readonly storage = {
    open: async ({ name, global: { initial } }: { name: string; global: { initial: unknown } }) => {
      if (this.records.get(name) instanceof Error) throw this.records.get(name)
      const set = async (value: unknown): Promise<void> => void this.records.set(name, value)
      return { global: { get: () => this.records.get(name) ?? initial, set }, close: async () => {} }
    },
  }

  constructor(settings: Partial<AutoSettings> = {}) {
    this.configure(settings)
    runAuto(this)
    recoverOverflows(this)
    // As in a host that started with these settings long ago.
    this.records.set('context_clip', { '': { mode: this.settings.auto.mode, since: 0 } })
  }

  /** Changes settings, unchecked. */
  configure(changes: Partial<AutoSettings>): void {
    this.settings.auto = { ...this.settings.auto, ...changes }
    this.settings.revision++
  }

  /** A new session, empty or with these events. */
  newChat(seed?: readonly HostEvent[], id = `session-${this.chats.size + 1}`): FakeChat {
    const chat = new FakeChat(this, id, new LogWriter(seed, id))
    this.chats.set(id, chat)
    return chat
  }

  revision(sessionId: string | undefined): string {
    return [this.settings.revision, this.store.revision, this.chats.get(sessionId ?? '')?.log.events.length].join('.')
  }

  needWriting(): void {}

  async commit(log: Log, writes: readonly Write[]): Promise<void> {
    const { failing } = this
    log.unsaved = true
    for (const write of writes) {
      if (failing.write && --failing.write === 0) throw new Refusal('write-failed', { detail: 'disk full' })
      this.chats.get(log.header.id)!.log.commit([write])
    }
    if (failing.flush) throw new Refusal('write-failed', { detail: 'disk full' })
    log.unsaved = false
  }

  async tell(log: Log, notice: Notice): Promise<void> {
    log.session!.append('user/message', noticeMessage(notice), { surfaceOp: 'append' })
  }

  async limits(): Promise<Limits> {
    return this.window
  }

  async sessions(): ReturnType<Host['sessions']> {
    return [...this.chats.values()].map(({ id, log: { outline } }) => {
      return { sessionId: id, title: outline.title, updatedAt: 0, running: outline.turnRunning } as Json
    })
  }

  beforeRequests(check: FakeHost['checks'][number]): void {
    this.checks.push(check)
  }

  onOverflow(recover: FakeHost['recover']): void {
    this.recover = recover
  }

  async trimResults(): Promise<boolean> {
    return false
  }

  onSummaryOverflow(): void {}
  onChild(): void {}
  onSettings(): void {}

  report(refusal: Refusal): Refusal {
    if (refusal.code === 'internal') this.warn(refusal.cause ?? refusal)
    return refusal
  }

  warn(error: unknown): void {
    this.warnings.push(error)
  }

  private logOf(sessionId: string): Log {
    const chat = this.chats.get(sessionId)
    if (!chat) throw new Refusal('session-not-found', { sessionId })
    return chat.log.log
  }
}

/** One session, used through the plugin's own commands, tools and routes. */
export class FakeChat {
  /** The size of each request so far, its new prompt aside. */
  readonly sizes: number[] = []

  constructor(
    readonly host: FakeHost,
    readonly id: string,
    readonly log: LogWriter,
  ) {
    let last = 0
    log.now = () => (last = Math.max(last + 1e-3, Date.now()))
  }

  /** The messages that the next request holds, worked out from the log alone. */
  get sent(): Message[] {
    return sentBy(this.log.events)
  }

  /** Their words. */
  get text(): string {
    const pieces = this.sent.flatMap(({ content }) => content)
    return pieces
      .map((piece) => ('text' in piece ? piece.text : 'arguments' in piece ? piece.arguments : ''))
      .join('\n')
  }

  /** Their size. */
  get tokens(): number {
    return this.sent.reduce((total, message) => total + messageTokens(message), 0)
  }

  /** Takes a turn, with the plugin's checks before each request. `before` runs ahead of those, with the step's number. */
  async say(script: TurnScript, before?: (step: number) => unknown): Promise<void> {
    for (const step of this.log.playing(script)) {
      await before?.(step)
      const incomingTokens = step === 1 ? estimateTokens(script.prompt) : 0
      for (const check of this.host.checks) {
        const notice = await check({ sessionId: this.id, opensTurn: step === 1, incomingTokens })
        if (notice) await this.host.tell(this.log.log, notice)
      }
      this.sizes.push(this.log.outline.sentTokens)
    }
  }

  /** Runs a slash command. */
  command(line: string): Promise<{ kind: 'success' | 'error'; text: string }> {
    const [, name, rest] = /^\/(\w+)(.*)$/s.exec(line)!
    return commandsOf(this.host)
      .find((each) => each.name === name)!
      .run(this.id, rest!)
  }

  /** Runs a slash command that must succeed, and gives its answer. */
  async run(line: string): Promise<string> {
    const { kind, text } = await this.command(line)
    if (kind !== 'success') throw new Error(`${line}: ${text}`)
    return text
  }

  /** Calls one of the model's tools, outside any turn, and gives its text. */
  async tool(name: string, input: object): Promise<string> {
    const tool = toolsOf(this.host).find((each) => each.name === name)!
    return (await tool.run(this.id, input)).text
  }

  get(route: string, query: Record<string, string> = {}): Promise<Json> {
    return this.fetch(route, `?${new URLSearchParams({ sessionId: this.id, ...query })}`, {})
  }

  post(route: string, body: object = {}): Promise<Json> {
    const headers = { 'content-type': 'application/json' }
    return this.fetch(route, '', { method: 'POST', headers, body: JSON.stringify({ sessionId: this.id, ...body }) })
  }

  private async fetch(route: string, query: string, init: RequestInit): Promise<Json> {
    const door = routesOf(this.host).find(({ path }) => path.endsWith(`/${route}`))!
    const response = await door.fetch(new Request(`http://localhost${door.path}${query}`, init))
    const body: Json = await response.json()
    if (!response.ok) throw new RouteError(response.status, body.error.code, body.error.message)
    return body
  }
}
