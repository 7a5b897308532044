/** Totals a policy's replays as shares of stock DSH. */
import type { Conversation } from './conversation.ts'
import { floorUsage, type Reading, type RecallCharge, replay } from './meter.ts'
import { stock } from './peers.ts'
import type { Policy } from './policy.ts'
import { bill, FLASH, lastingADay, PRO, type Prices, SHORT } from './prices.ts'
import { answer, type Probe } from './probes.ts'

/** Total bills as shares of stock DSH's. */
export interface Bills {
  flash: number
  pro: number
  short: number
}

/** One row of the table, as fractions. All that names no tariff is at Flash prices. */
export interface Score extends Bills {
  /** The highest share of the stock bill in any one conversation. */
  worst: number
  /** The same over all tariffs, and over DeepSeek's with a cache that lives for a day. */
  worstAny: number
  /** The conversations' largest prompts, summed, as a share of stock's. */
  peak: number
  recalls: number
  lostNames: number
  lostAnchors: number
  /** Null without probes. */
  inView: number | null
  found: number | null
}

/** How to score. */
export interface Scoring {
  charge?: RecallCharge
  probes?: readonly Probe[]
}

/** Scores against stock DSH on one set of conversations. */
export interface Scorer {
  floor: Bills
  score(policy: Policy): Score
}

const TARIFFS = [FLASH, PRO, SHORT, lastingADay(FLASH), lastingADay(PRO)]

/** Replays stock DSH once for each tariff, for any number of policies to be scored against. */
export function createScorer(conversations: readonly Conversation[], { charge, probes = [] }: Scoring = {}): Scorer {
  const replayAll = (policy: Policy): Reading[][] =>
    TARIFFS.map((prices) => conversations.map((each) => replay(each, policy, prices, charge)))
  const billsOf = (byTariff: Reading[][]): number[][] =>
    byTariff.map((readings, tariff) => readings.map(({ usage }) => bill(usage, TARIFFS[tariff]!)))
  const baseline = replayAll(stock)
  const stockBills = billsOf(baseline)
  const totals = (bills: number[][]): Bills => {
    const [flash, pro, short] = bills.map((each, tariff) => share(sum(each), sum(stockBills[tariff]!)))
    return { flash: flash!, pro: pro!, short: short! }
  }

  function score(policy: Policy): Score {
    const byTariff = replayAll(policy)
    const bills = billsOf(byTariff)
    const worst = bills.map((each, tariff) => Math.max(...each.map((usd, at) => share(usd, stockBills[tariff]![at]!))))
    const readings = byTariff[0]!
    const total = (key: Exclude<keyof Reading, 'usage' | 'lastRequest' | 'search'>, of = readings): number =>
      sum(of.map((each) => each[key]))
    const answers = conversations.flatMap(({ name }, at) =>
      answer(
        probes.filter(({ transcript }) => transcript === name),
        readings[at]!,
      ),
    )
    const known = (key: 'inView' | 'found'): number | null =>
      answers.length > 0 ? answers.filter((each) => each[key]).length / answers.length : null
    return {
      ...totals(bills),
      worst: worst[0]!,
      worstAny: Math.max(...worst),
      peak: share(total('peakTokens'), total('peakTokens', baseline[0])),
      recalls: share(total('recalls'), total('steps')),
      lostNames: share(total('lostNames'), total('stepsWithNames')),
      lostAnchors: share(total('lostAnchors'), total('stepsWithAnchors')),
      inView: known('inView'),
      found: known('found'),
    }
  }

  const floorOf = (prices: Prices): number[] => conversations.map((each) => bill(floorUsage(each, prices), prices))
  return { floor: totals(TARIFFS.map(floorOf)), score }
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0)
}

function share(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole
}
