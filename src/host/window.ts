/** How large a session's requests may be. */
import type { Outline } from '../outline/outline.ts'
import type { Context } from './context.ts'
import { need } from './features.ts'

/** The host compacts at this share of the window, or when less than this room is left beside the reply. */
const COMPACTION_SHARE = 0.8
const HEADROOM_TOKENS = 65_536

/** The size at which the host compacts on the model of the next request. */
export async function compactionLimit(ctx: Context, outline: Outline): Promise<number> {
  const route = outline.requests.nextRoute
  // A model that is no longer configured has no info; the log still has its window.
  const [answer] = route
    ? await Promise.allSettled([need(ctx, 'llm', 'resolveModelInfo').resolveModelInfo(route.provider, route.model)])
    : []
  const info = answer?.status === 'fulfilled' ? answer.value : undefined
  const window = info?.context?.contextWindow ?? outline.windowTokens ?? Infinity
  const room = window - (info?.defaultMaxTokens ?? 0)
  return Math.floor(Math.min(window * COMPACTION_SHARE, room > HEADROOM_TOKENS ? room - HEADROOM_TOKENS : Infinity))
}
