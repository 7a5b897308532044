/** How large a session's requests may be, by the model's window and the settings of the host's compaction. */
import type { Limits } from '../offload/room.ts'
import type { Route } from '../outline/types.ts'
import type { Context } from './context.ts'
import { need, presetService } from './features.ts'
import type { Log } from './logs.ts'

/** When the host compacts, for all models or for one. */
interface Policy {
  thresholdRatio: number
  headroomTokens: number
  retainRatio?: number
  retainTokens?: number
}

/** The settings of the host's compaction. */
interface Compaction extends Policy {
  auto: boolean
  modelPolicies: readonly (Partial<Policy> & Route)[]
}

declare module './context.ts' {
  interface Services {
    compaction: { config?: Compaction }
  }
}

const HOST_DEFAULTS: Compaction = {
  thresholdRatio: 0.8,
  headroomTokens: 65_536,
  retainRatio: 0.16,
  auto: true,
  modelPolicies: [],
}
/** A model that reserves nearly all of its window for the reply cannot mean it. */
const LEAST_ROOM_SHARE = 0.25

/** The limits of sessions. */
export class Windows {
  /** Each preset has its own compaction, which only a live agent leads to. */
  private readonly byPreset = new Map<string | undefined, Compaction>()

  constructor(private readonly ctx: Context) {}

  /** Before a request the host goes by the model of the one before, and the provider by the next one's. */
  async limitsOf(log: Log, only?: Route): Promise<Limits> {
    const compaction = this.compactionOf(log)
    if (only) return this.limitsOn(only, log, compaction)
    const { route, nextRoute } = log.outline.requests
    const next = await this.limitsOn(nextRoute, log, compaction)
    const last = route && route !== nextRoute ? await this.limitsOn(route, log, compaction) : next
    return { ...next, compactAt: Math.min(next.compactAt, last.compactAt) }
  }

  private compactionOf({ header }: Log): Compaction {
    const service = presetService(this.ctx, header.id, 'compaction')
    if (service?.config) this.byPreset.set(header.agentPreset, { ...HOST_DEFAULTS, ...service.config })
    return this.byPreset.get(header.agentPreset) ?? HOST_DEFAULTS
  }

  private async limitsOn(
    route: (Route & { maxTokens?: number }) | undefined,
    log: Log,
    compaction: Compaction,
  ): Promise<Limits> {
    // A model that is no longer configured has no info; the log still has its window.
    const asked = route && need(this.ctx, 'llm', 'resolveModelInfo').resolveModelInfo(route.provider, route.model)
    const info = await asked?.catch(() => undefined)
    const window = info?.context?.contextWindow ?? log.outline.windowTokens ?? Infinity
    const room = window - (route?.maxTokens ?? info?.defaultMaxTokens ?? 0)

    const own = compaction.modelPolicies.find(
      ({ provider, model }) => provider === route?.provider && model === route.model,
    )
    const { thresholdRatio, headroomTokens } = { ...compaction, ...own }
    const { retainTokens, retainRatio = 0 } = (own?.retainTokens ?? own?.retainRatio) === undefined ? compaction : own!
    const threshold = Math.floor(Math.min(window * thresholdRatio, room - headroomTokens))
    // Where its threshold is not above what it would retain, the host acts only on an overflow.
    const retained = Math.max(0, retainTokens ?? Math.floor(room * retainRatio))
    return {
      retainTokens: retained,
      compactAt: compaction.auto && threshold > retained ? threshold : Infinity,
      overflowAt: Math.max(room, window * LEAST_ROOM_SHARE),
    }
  }
}
