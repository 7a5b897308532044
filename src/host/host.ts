/** All that the service needs of DSH. `dsh.ts` serves it from the real host, and a test can fake it. */
import type { SessionView } from '../api.ts'
import type { Refusal } from '../errors.ts'
import type { Notice } from '../offload/notices.ts'
import type { Write } from '../offload/plan.ts'
import type { Outline } from '../outline/outline.ts'
import type { Children } from './children.ts'
import type { Gauge } from './events.ts'
import type { Log, Logs } from './logs.ts'
import type { Settings } from './settings.ts'
import type { Store } from './store.ts'

/** A class without its private members, so that any object can stand in for it. */
type Public<Class> = Pick<Class, keyof Class>

/** The host as the service sees it. */
export interface Host {
  readonly logs: Pick<Logs, 'read' | 'wake'>
  readonly store: Public<Store>
  readonly settings: Public<Settings>
  readonly children: Children
  readonly gauge: Gauge

  /** Changes whenever the settings, the store or the session do. */
  revision(sessionId: string | undefined): string
  /** Refuses on a host that the plugin must not write to. */
  needWriting(): void
  /** Appends `writes` before it first yields, then makes them durable. Only `service/change.ts` calls it. */
  commit(log: Log, writes: readonly Write[]): Promise<void>
  /** Puts a message before the model's next step, and starts no turn. */
  tell(log: Log, notice: Notice): Promise<void>
  compactionLimit(outline: Outline): Promise<number>
  sessions(): Promise<SessionView[]>

  /** Calls `check` before each request of a turn. The notice that it gives joins that request. */
  beforeRequests(check: (sessionId: string, first: boolean) => Promise<Notice | undefined>): void
  /** Calls `listener` whenever a fork or a clip is created or woken. Only some hosts name a fork's parent. */
  onChild(listener: (sessionId: string, parentId: string | undefined, createdAt: number) => void): void
  /** Calls `listener` once the store is up, and after each change of the settings. */
  onSettings(listener: () => void): void

  /** Logs a refusal that no input explains, with its stack, and gives it back. */
  report(refusal: Refusal): Refusal
  warn(error: unknown): void
}
