/** The part of DSH's plugin API that the plugin calls. DSH publishes no types for these releases. */
import type { Message } from '../outline/message.ts'
import type { Header, HostEvent, HostMessage, Placement } from './events.ts'

/** A session that is loaded and can be written. */
export interface Session {
  id: string
  header: Header
  seq: number
  append(type: string, data: object, placement?: Placement): HostEvent
}

/** The agent of a live session. Its id is the session's. */
export interface Agent {
  id: string
  session: Session
  inject(message: HostMessage): void
}

/** A model request on its way to the adapter. */
export interface StreamOptions {
  provider: string
  model: string
  sessionId?: string
  /** Set on what is not a step of a turn, such as a compaction. */
  purpose?: string
  system?: string
  messages: readonly HostMessage[]
}

/** A piece of a model's reply. */
export interface Chunk {
  type: string
  reason?: { kind: string }
}

/** What enters a step. */
export type StepDecision = { kind: 'enter'; messages: HostMessage[] } | { kind: 'reject' }

/** A parser, such as a zod schema. */
export interface Schema<Value> {
  parse(value: unknown): Value
}

/** One row of the host's session list. */
export interface SessionRow {
  sessionId: string
  updatedAt: number
  running: boolean
  blank: boolean
  origin?: string
  projections?: { values: { title?: string | null } }
}

/** The host's services by name. */
export interface Services {
  sessions: { get(id: string): Session | undefined; flush(session: Session): Promise<unknown> }
  sessionQuery: {
    observeSession(
      id: string,
      options: { projectionMode: 'none' },
    ): Promise<{ header: Header; events: readonly HostEvent[] } & Disposable>
    readSurface(id: string): Promise<{ events: readonly HostEvent[] }>
  }
  sessionController: {
    resolveAgent(id: string): Promise<{ agent: Agent } | { error: Error }>
    list(request: object): Promise<{ items: SessionRow[] }>
  }
  sessionProjections: { register(definition: object): unknown }
  agents: {
    get(id: string): Agent | undefined
    /** The agent in whose turn the caller runs. */
    currentInitiator(): Agent | undefined
    create(options: object): Promise<{ agent: Agent; dispose(): Promise<void> }>
  }
  agentPresets: { serviceFor?<Name extends keyof Services>(agent: Agent, name: Name): Services[Name] | undefined }
  toolResultPruner: { pruneSession?(session: Session): unknown }
  workspaceRegistry: {
    list(): {
      id: string
      title: string
      path: string
      sessionIds: readonly string[]
      attachSession(id: string): Promise<void>
    }[]
  }
  tokenMeter: { estimateMessage(message: Message): number }
  llm: {
    stream(options: StreamOptions): AsyncIterable<Chunk>
    resolveModelInfo(
      provider: string,
      model: string,
    ): Promise<{ context?: { contextWindow: number }; defaultMaxTokens?: number }>
  }
  storageDomain: {
    open<Value>(spec: {
      name: string
      version: number
      tables: object
      global: { schema: Schema<Value>; initial: Value }
    }): Promise<{ global: { get(): Value; set(value: Value): Promise<void> }; close(): Promise<void> }>
  }
  profileContext: { name: string }
  settings: { mutate(entry: string, ops: { op: 'set'; path: string[]; value: unknown }[]): Promise<void> }
  configEditor: { entries(): { options: { id: string; config?: { preference?: string } } }[] }
  commands: {
    register(command: {
      name: string
      description: string
      input: { hint: string }
      handler(call: { agent: Agent; rawInput: string }): Promise<{ kind: 'success' | 'error'; text: string }>
    }): () => void
  }
  tools: { register(tool: object): unknown }
  connection: {
    fetch: {
      register(route: {
        path: string
        methods: string[]
        requestBody: 'streaming' | 'buffered'
        fetch(request: Request): Promise<Response>
      }): unknown
    }
  }
}

/** The host's events that the plugin listens to. */
export interface Events {
  'session/event'(session: Session, event: HostEvent): void
  'session/created'(session: Session): void
  'loader/volatile-update'(): void
  /** A plugin has changed its state. `await` rejects if it failed to load. */
  'internal/status'(plugin: { state: number; await(): Promise<unknown> }): void
  'llm/stream'(options: StreamOptions, next: () => AsyncIterable<Chunk>): AsyncIterable<Chunk>
  'agent/pre-step'(step: { agent: Agent; step: number }, next: () => Promise<StepDecision>): Promise<StepDecision>
  'agent/request-error'(
    error: { agent: Agent; failure: { code: string }; signal: AbortSignal },
    next: () => Promise<unknown>,
  ): Promise<unknown>
  'compaction/summary-error'(
    error: { session: Session; sourceEventSeqs: readonly number[]; error: { code?: string } | undefined },
    next: () => boolean,
  ): boolean
}

/** A plugin's context. */
export interface Context {
  get<Name extends keyof Services>(name: Name): Services[Name] | undefined
  on<Name extends keyof Events>(name: Name, listener: Events[Name], options?: { prepend: boolean }): unknown
  inject<Name extends keyof Services>(names: Name[], apply: (ctx: Context & Pick<Services, Name>) => unknown): unknown
  /** Runs `start` now, and what it returns when the plugin is disposed. */
  effect(start: () => () => void): unknown
  logger: { warn(message: string): void }
}
