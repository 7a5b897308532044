/** The services of the host's page, as far as the plugin calls them. Any of them may be missing. */
import type { ComponentType } from 'react'
import type { HostEvent } from '../../host/events.ts'

/** Where and how a component is mounted. */
export interface SlotOptions {
  name: string
  id?: string
  key?: string
  order?: number
  label?(): string
}

/** What every slot within a session receives. */
export interface SessionProps {
  sessionId: string
  useProjection?(key: string): unknown
}

/** Turns events of the log into rows of the chat. */
export interface NodeDefinition<Data> {
  kind: string
  target: 'chat'
  match(event: HostEvent): { id: string; role: 'start' | 'update' } | null
  start(context: unknown, match: { event: HostEvent }): Data
  update(context: { state: Data }, match: { event: HostEvent }): Data
  buildViewNode(context: { key: string; id: string; state?: Data }): object | null
}

/** What a command has answered. */
export interface CommandAnswer {
  kind: string
  text?: string
}

/** The services by name. */
export interface Services {
  slots: {
    inject(name: string, register: () => () => void): void
    register<Props>(options: SlotOptions, component: ComponentType<Props>): () => void
  }
  locale: {
    resolveText<Text extends string>(texts: Record<string, Text>): Text
    subscribe(listener: () => void): () => void
  }
  sessions: {
    refresh(): Promise<void>
    binding(
      sessionId: string,
    ): { session: { loadThrough(seq: number): Promise<void>; getSnapshot(): { running: boolean } } } | undefined
  }
  workspaces: { list: { getSnapshot(): { archivedSessionIds: string[] } } }
  uiWorkspace: { openSession(sessionId: string): void }
  uiConversation: { events: { register<Data>(definition: NodeDefinition<Data>): () => void } }
}

/** A plugin's context. */
export interface Context {
  /** Runs `use` while all of the named services are there. */
  inject<Name extends keyof Services>(names: Name[], use: (ctx: Context & Pick<Services, Name>) => void): void
  /** Hears of each command that was typed on this page, with its answer. */
  on(event: 'command/executed', listener: (sessionId: string, name: string, answer: CommandAnswer) => void): void
  /** Runs `start` now, and what it returns when the context ends. */
  effect(start: () => () => void): void
}

/** Runs one step of the set-up. The host answers a plugin that throws by replacing its whole page with an error. */
export function attempt<Result>(what: string, step: () => Result): Result | undefined {
  try {
    return step()
  } catch (error) {
    console.warn(`dsh-context-clip: ${what} is unavailable on this host.`, error)
    return undefined
  }
}

/** Runs `use` while the named services are there, and contains its failure. */
export function withServices<Name extends keyof Services>(
  ctx: Context,
  names: Name[],
  use: (ctx: Context & Pick<Services, Name>) => void,
): void {
  const what = names.join(', ')
  attempt(what, () => ctx.inject(names, (inner) => void attempt(what, () => use(inner))))
}
