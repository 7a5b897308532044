/** All that the service needs of DSH. `dsh.ts` serves it from the real host, and a test can fake it. */
import type { SessionView } from '../api.ts'
import type { Refusal } from '../errors.ts'
import type { Notice } from '../offload/notices.ts'
import type { Write } from '../offload/plan.ts'
import type { Limits } from '../offload/room.ts'
import type { Outline } from '../outline/outline.ts'
import type { Node, Route } from '../outline/types.ts'
import type { Children } from './children.ts'
import type { Gauge } from './events.ts'
import type { Log, Logs } from './logs.ts'
import type { Settings } from './settings.ts'
import type { Store } from './store.ts'

/** A class without its private members, so that any object can stand in for it. */
type Public<Class> = Pick<Class, keyof Class>

/** A request that is about to be made. */
export interface Upcoming {
  sessionId: string
  /** It is its turn's first. */
  opensTurn: boolean
  /** The size of the prompts and notices that will join it. */
  incomingTokens: number
}

/** The host as the service sees it. */
export interface Host {
  readonly logs: Pick<Logs, 'read' | 'wake'>
  readonly store: Public<Store>
  readonly settings: Public<Settings>
  readonly children: Children
  readonly gauge: Gauge
  /** The names of commands and tools that another plugin has too. */
  readonly clashes: Refusal[]

  /** Changes whenever the settings, the store or the session do. */
  revision(sessionId: string | undefined): string
  /** Refuses on a host that the plugin must not write to. */
  needWriting(): void
  /** Appends `writes` before it first yields, then makes them durable. Only `service/change.ts` calls it. */
  commit(log: Log, writes: readonly Write[]): Promise<void>
  /** Puts a message before the model's next step, and starts no turn. */
  tell(log: Log, notice: Notice): Promise<void>
  /** The sizes at which the host takes over, on `route` or else on that of the next request. */
  limits(log: Log, route?: Route): Promise<Limits>
  sessions(): Promise<SessionView[]>

  /**
   * Calls `check` before each request of a turn, and before the host looks at the request's size. Checks run in the
   * order in which they were added. The notice that one gives joins that request.
   */
  beforeRequests(check: (request: Upcoming) => Promise<Notice | undefined>): void
  /**
   * Calls `recover` when the provider has refused a request as too large. If it gives true or a notice, it has made
   * room, and the request is retried.
   */
  onOverflow(recover: (sessionId: string) => Promise<Notice | boolean>): void
  /** Has the host trim a live session's long results, as it would before a summary. Gives whether it trimmed any. */
  trimResults(sessionId: string): Promise<boolean>
  /** Calls `plan` when a compaction's own request is too large. Its writes stand in for that request, and are not made. */
  onSummaryOverflow(plan: (outline: Outline, nodes: readonly Node[]) => readonly Write[]): void
  /** Calls `listener` whenever a fork or a clip is created or woken. Only some hosts name a fork's parent. */
  onChild(listener: (sessionId: string, parentId: string | undefined, createdAt: number) => void): void
  /** Calls `listener` once the store is up, and after each change of the settings. */
  onSettings(listener: () => void): void

  /** Logs a refusal that no input explains, with its stack, and gives it back. */
  report(refusal: Refusal): Refusal
  warn(error: unknown): void
}
