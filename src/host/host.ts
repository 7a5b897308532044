/** All that the service needs of DSH, behind one object. */
import type { SessionView } from '../api.ts'
import type { Refusal } from '../errors.ts'
import type { Notice } from '../offload/notices.ts'
import type { Write } from '../offload/plan.ts'
import type { Outline } from '../outline/outline.ts'
import { type Child, showChild, storeChild } from './children.ts'
import type { Context } from './context.ts'
import { type Gauge, noticeMessage } from './events.ts'
import { need, needWriting } from './features.ts'
import { type Log, Logs } from './logs.ts'
import { type LiveConfig, Settings } from './settings.ts'
import { Store } from './store.ts'
import { compactionLimit } from './window.ts'
import { commit, gaugeOf, tell } from './writer.ts'

/** The host as the service sees it. */
export class Host {
  readonly logs: Logs
  readonly store: Store
  readonly settings: Settings
  private readonly started = Date.now()

  constructor(
    private readonly ctx: Context,
    config: LiveConfig,
  ) {
    this.logs = new Logs(ctx)
    this.store = new Store(ctx)
    this.settings = new Settings(ctx, config)
  }

  get gauge(): Gauge {
    return gaugeOf(this.ctx)
  }

  /** Changes whenever the settings, the store or a session do. */
  revision(sessionId: string | undefined): string {
    return [this.started, this.settings.revision, this.store.revision, sessionId && this.logs.revision(sessionId)].join(
      '.',
    )
  }

  /** Refuses on a host that the plugin must not write to. */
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

  storeChild(child: Child): Promise<void> {
    return storeChild(this.ctx, child)
  }

  showChild(sourceId: string, childId: string): Promise<void> {
    return showChild(this.ctx, sourceId, childId)
  }

  /** The sessions that have a turn, newest first, without those of sub-agents. */
  async sessions(): Promise<SessionView[]> {
    const { items } = await need(this.ctx, 'sessionController', 'list').list({})
    return items
      .filter(({ blank, origin }) => !blank && origin !== 'subagent')
      .map(({ sessionId, updatedAt, running, projections }) => {
        return { sessionId, title: projections?.values.title ?? '', updatedAt, running }
      })
  }

  /** Calls `check` before each request of a turn. The notice that it gives joins that request. */
  beforeRequests(check: (sessionId: string, first: boolean) => Promise<Notice | undefined>): void {
    this.ctx.on('agent/pre-step', async ({ agent, step }, next) => {
      const decision = await next()
      const first = step === 1
      if (decision.kind !== 'enter' || (first && decision.messages.length === 0)) return decision
      const notice = await check(agent.id, first)
      return notice ? { ...decision, messages: [...decision.messages, noticeMessage(notice)] } : decision
    })
  }

  /** Calls `listener` whenever a fork or a clip is created or woken. Only some hosts name a fork's parent. */
  onChild(listener: (sessionId: string, parentId: string | undefined, createdAt: number) => void): void {
    this.ctx.on('session/created', ({ id, header: { parentSession, isSeeded, createdAt } }) => {
      if (isSeeded) listener(id, parentSession, createdAt)
    })
  }

  /** Calls `listener` once the store is up, and after each change of the settings. */
  onSettings(listener: () => void): void {
    this.ctx.inject(['storageDomain'], listener)
    this.ctx.on('loader/volatile-update', listener)
  }

  /** Logs a refusal that no input explains, with its stack, and gives it back. */
  report(refusal: Refusal): Refusal {
    if (refusal.code === 'internal') this.warn((refusal.cause as Error | undefined)?.stack ?? refusal)
    return refusal
  }

  warn(error: unknown): void {
    this.ctx.logger.warn(`context-clip: ${error}`)
  }
}
