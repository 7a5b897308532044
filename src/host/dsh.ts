/** The `Host` interface, served by the real DSH. */
import type { SessionView } from '../api.ts'
import type { Refusal } from '../errors.ts'
import type { Notice } from '../offload/notices.ts'
import type { Write } from '../offload/plan.ts'
import type { Limits } from '../offload/room.ts'
import { messageTokens } from '../outline/message.ts'
import type { Outline } from '../outline/outline.ts'
import type { Node, Route } from '../outline/types.ts'
import { type Children, childrenOf } from './children.ts'
import type { Context, Events } from './context.ts'
import { type Gauge, type HostMessage, noticeMessage } from './events.ts'
import { needWriting } from './features.ts'
import type { Host } from './host.ts'
import { type Log, Logs } from './logs.ts'
import { onOverflow, onSummaryOverflow, trimResults } from './overflow.ts'
import { listSessions } from './sessions.ts'
import { type LiveConfig, Settings } from './settings.ts'
import { Store } from './store.ts'
import { Windows } from './window.ts'
import { commit, gaugeOf, tell } from './writer.ts'

type Check = Parameters<Host['beforeRequests']>[0]

/** DSH as the service sees it. */
export class Dsh implements Host {
  readonly children: Children
  readonly clashes: Refusal[] = []
  readonly logs: Logs
  readonly store: Store
  readonly settings: Settings
  private readonly windows: Windows
  private readonly checks: Check[] = []
  private readonly started = Date.now()

  constructor(
    private readonly ctx: Context,
    config: LiveConfig,
  ) {
    this.children = childrenOf(ctx)
    this.windows = new Windows(ctx)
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

  limits(log: Log, route?: Route): Promise<Limits> {
    return this.windows.limitsOf(log, route)
  }

  sessions(): Promise<SessionView[]> {
    return listSessions(this.ctx)
  }

  beforeRequests(check: Check): void {
    if (this.checks.push(check) > 1) return
    const listener: Events['agent/pre-step'] = async (upcoming, next) => {
      const { agent, step, messages } = upcoming as typeof upcoming & { messages: HostMessage[] }
      if (step === 1 && messages.length === 0) return next()
      const incomingTokens = messages.reduce((total, message) => total + messageTokens(message), 0)
      const notices: HostMessage[] = []
      for (const each of this.checks) {
        const notice = await each({ sessionId: agent.id, opensTurn: step === 1, incomingTokens })
        if (notice) notices.push(noticeMessage(notice))
      }
      const decision = await next()
      if (decision.kind !== 'enter' || notices.length === 0) return decision
      return { ...decision, messages: [...decision.messages, ...notices] }
    }
    // The host compacts in a listener of this event too.
    this.ctx.on('agent/pre-step', listener, { prepend: true })
  }

  onOverflow(recover: (sessionId: string) => Promise<Notice | boolean>): void {
    onOverflow(this.ctx, recover)
  }

  trimResults(sessionId: string): Promise<boolean> {
    return trimResults(this.ctx, sessionId)
  }

  onSummaryOverflow(plan: (outline: Outline, nodes: readonly Node[]) => readonly Write[]): void {
    onSummaryOverflow(this.ctx, this.logs, plan)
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
