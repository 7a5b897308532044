/** The `Host` interface, served by the real DSH. */
import type { SessionView } from '../api.ts'
import type { Refusal } from '../errors.ts'
import type { Notice } from '../offload/notices.ts'
import type { Write } from '../offload/plan.ts'
import type { Outline } from '../outline/outline.ts'
import { type Children, childrenOf } from './children.ts'
import type { Context } from './context.ts'
import { type Gauge, noticeMessage } from './events.ts'
import { needWriting } from './features.ts'
import type { Host } from './host.ts'
import { type Log, Logs } from './logs.ts'
import { listSessions } from './sessions.ts'
import { type LiveConfig, Settings } from './settings.ts'
import { Store } from './store.ts'
import { compactionLimit } from './window.ts'
import { commit, gaugeOf, tell } from './writer.ts'

/** DSH as the service sees it. */
export class Dsh implements Host {
  readonly children: Children
  readonly logs: Logs
  readonly store: Store
  readonly settings: Settings
  private readonly started = Date.now()

  constructor(
    private readonly ctx: Context,
    config: LiveConfig,
  ) {
    this.children = childrenOf(ctx)
    this.logs = new Logs(ctx)
    this.store = new Store(ctx)
    this.settings = new Settings(ctx, config)
  }

  get gauge(): Gauge {
    return gaugeOf(this.ctx)
  }

  revision(sessionId: string | undefined): string {
    return [this.started, this.settings.revision, this.store.revision, sessionId && this.logs.revision(sessionId)].join(
      '.',
    )
  }

  needWriting(): void {
    needWriting(this.ctx)
  }

  commit(log: Log, writes: readonly Write[]): Promise<void> {
    return commit(this.ctx, log, writes)
  }

  tell(log: Log, notice: Notice): Promise<void> {
    return tell(this.ctx, log, noticeMessage(notice))
  }

  compactionLimit(outline: Outline): Promise<number> {
    return compactionLimit(this.ctx, outline)
  }

  sessions(): Promise<SessionView[]> {
    return listSessions(this.ctx)
  }

  beforeRequests(check: (sessionId: string, first: boolean) => Promise<Notice | undefined>): void {
    this.ctx.on('agent/pre-step', async ({ agent, step }, next) => {
      const decision = await next()
      const first = step === 1
      if (decision.kind !== 'enter' || (first && decision.messages.length === 0)) return decision
      const notice = await check(agent.id, first)
      return notice ? { ...decision, messages: [...decision.messages, noticeMessage(notice)] } : decision
    })
  }

  onChild(listener: (sessionId: string, parentId: string | undefined, createdAt: number) => void): void {
    this.ctx.on('session/created', ({ id, header: { parentSession, isSeeded, createdAt } }) => {
      if (isSeeded) listener(id, parentSession, createdAt)
    })
  }

  onSettings(listener: () => void): void {
    this.ctx.inject(['storageDomain'], listener)
    this.ctx.on('loader/volatile-update', listener)
  }

  report(refusal: Refusal): Refusal {
    if (refusal.code === 'internal') this.warn((refusal.cause as Error | undefined)?.stack ?? refusal)
    return refusal
  }

  warn(error: unknown): void {
    this.ctx.logger.warn(`context-clip: ${error}`)
  }
}
