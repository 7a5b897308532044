/** Checks the offline meter against the real host. */

import type { Conversation } from './conversation.ts'
import { replayLive } from './live.ts'
import { sumTokens } from './message.ts'
import { replay } from './meter.ts'
import { stock } from './peers.ts'
import { bill, FLASH } from './prices.ts'
import { defaults } from './shipped.ts'

/** How far the real host may be from the offline figure. */
export const TOLERANCE = 0.05

/** The defaults' bill at Flash prices, in USD and as a share of stock DSH's. */
export interface Outcome {
  usd: number
  share: number
}

/** One conversation, billed both ways. Recalls are left out of both, since a scripted model makes none. */
export interface Agreement {
  name: string
  offline: Outcome
  live: Outcome
  /** The larger of the two relative differences, with its sign. */
  gap: number
}

/** The `count` conversations of middling size: long enough to be cut often, short enough to replay quickly. */
export function middling(conversations: readonly Conversation[], count: number): Conversation[] {
  const bySize = conversations.toSorted((a, b) => sumTokens(a.messages) - sumTokens(b.messages))
  const start = Math.max(0, Math.floor((bySize.length - count) / 2))
  return bySize.slice(start, start + count)
}

/** Replays `conversation` offline and in the real host, each with automatic mode on and off. */
export async function compare(conversation: Conversation): Promise<Agreement> {
  const outcome = (usd: number, stockUsd: number): Outcome => ({ usd, share: usd / stockUsd })
  const offline = outcome(
    bill(replay(conversation, defaults, FLASH, 'free').usage, FLASH),
    bill(replay(conversation, stock, FLASH, 'free').usage, FLASH),
  )
  const live = outcome(
    bill(await replayLive(conversation, 'auto'), FLASH),
    bill(await replayLive(conversation, 'manual'), FLASH),
  )
  const [usdGap, shareGap] = [live.usd / offline.usd - 1, live.share / offline.share - 1]
  return { name: conversation.name, offline, live, gap: Math.abs(usdGap) > Math.abs(shareGap) ? usdGap : shareGap }
}
