/** Totals a policy's replays as shares of stock DSH. */
import type { Conversation } from './conversation.ts'
import { floorUsage, type Reading, type RecallCharge, replay } from './meter.ts'
import { stock } from './peers.ts'
import type { Policy } from './policy.ts'
import { bill, FLASH, PRO, type Prices, type Usage } from './prices.ts'

/** Total bills as shares of stock DSH's. */
export interface Bills {
  flash: number
  pro: number
}

/** One row of the table, as fractions. All but `pro` are at Flash prices. */
export interface Score extends Bills {
  /** The highest share of the stock bill in any one conversation. */
  worst: number
  /** The conversations' largest prompts, summed, as a share of stock's. */
  peak: number
  recalls: number
  lostNames: number
  lostAnchors: number
}

/** Scores against stock DSH on one set of conversations. */
export interface Scorer {
  floor: Bills
  score(policy: Policy): Score
}

/** Replays stock DSH once, for any number of policies to be scored against. */
export function createScorer(conversations: readonly Conversation[], charge?: RecallCharge): Scorer {
  const replayAll = (policy: Policy, prices: Prices) =>
    conversations.map((each) => replay(each, policy, prices, charge))
  const baseline = replayAll(stock, FLASH)
  const billShare = (usages: readonly Usage[], prices: Prices) =>
    share(
      sum(usages, (usage) => bill(usage, prices)),
      sum(baseline, ({ usage }) => bill(usage, prices)),
    )
  const floors = conversations.map(floorUsage)

  function score(policy: Policy): Score {
    const readings = replayAll(policy, FLASH)
    const total = (key: Exclude<keyof Reading, 'usage'>, of = readings) => sum(of, (each) => each[key])
    const usageOf = ({ usage }: Reading) => usage
    return {
      flash: billShare(readings.map(usageOf), FLASH),
      pro: billShare(replayAll(policy, PRO).map(usageOf), PRO),
      worst: Math.max(...readings.map(({ usage }, i) => share(bill(usage, FLASH), bill(baseline[i]!.usage, FLASH)))),
      peak: share(total('peakTokens'), total('peakTokens', baseline)),
      recalls: share(total('recalls'), total('steps')),
      lostNames: share(total('lostNames'), total('stepsWithNames')),
      lostAnchors: share(total('lostAnchors'), total('stepsWithAnchors')),
    }
  }

  return { floor: { flash: billShare(floors, FLASH), pro: billShare(floors, PRO) }, score }
}

function sum<T>(items: readonly T[], value: (item: T) => number): number {
  return items.reduce((total, item) => total + value(item), 0)
}

function share(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole
}
