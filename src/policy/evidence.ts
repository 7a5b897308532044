/** What automatic mode would have done in sessions that ran without it. */
import type { Outline } from '../outline/outline.ts'
import type { Request } from '../outline/requests.ts'
import { scaleOf } from '../outline/sizes.ts'
import type { Usage } from '../outline/types.ts'
import { forecastCache } from './cache.ts'
import { compare, type Savings, type Terms } from './savings.ts'
import type { Tariffs } from './tariff.ts'

/** The outcome of replaying logs through automatic mode. `tokens` and `money` are what it would have saved. */
export interface Evidence extends Savings {
  sessions: number
  requests: number
  cuts: number
  /** What the prompts of those requests cost on stock DSH. Null with no known price. */
  stockMoney: number | null
  /** Sessions that have no known price, and so count in `tokens` alone. */
  unpriced: number
}

/** What the next request of `replayed` would have been billed, going by the one that the session really made. */
export function usageOf(replayed: Outline, real: Request, tariffs: Tariffs): Usage {
  const scale = scaleOf(real.tokens, real.estimatedTokens)
  const tokens = Math.round(real.tokens + (replayed.sentTokens - real.estimatedTokens) * scale)
  let miss = Math.round(forecastCache(replayed, tariffs, real.time).missTokens * scale)
  if (real.missTokens !== undefined) {
    const realHit = real.tokens - real.missTokens
    const unchanged = !real.replacedBy && !replayed.requests.replacedBy
    // What the provider lost of the real session's cache, it would have lost of the replay's.
    if (real.cache !== 'kept' && realHit < real.tokens / 2) miss = tokens - realHit
    else if (unchanged) miss = real.missTokens
  }
  miss = Math.min(tokens, Math.max(0, miss))
  return { hit: tokens - miss, miss }
}

/** The bill of `replayed`, in which automatic mode made `cuts`, against that of `real` on stock DSH. */
export function evidenceOf(real: Outline, replayed: Outline, cuts: number, terms: Terms): Evidence {
  const { stock } = compare(real, terms)
  const facts = { sessions: 1, requests: real.requests.list.length, cuts, unpriced: Number(stock.money === null) }
  if (cuts === 0) return { ...facts, tokens: 0, money: stock.money === null ? null : 0, stockMoney: stock.money }
  // The replay has a twin of its own. The real session's is the better one, since it holds what the host really did.
  const replay = compare(replayed, terms)
  const saved = (key: keyof Savings): number => replay.savings[key]! + stock[key]! - replay.stock[key]!
  const money = stock.money === null ? null : saved('money')
  return { ...facts, tokens: Math.round(saved('tokens')), money, stockMoney: stock.money }
}

/** Several sessions as one. */
export function sumEvidence(list: readonly Evidence[]): Evidence {
  const sum = (key: keyof Evidence): number => list.reduce((total, each) => total + (each[key] ?? 0), 0)
  const priced = list.some(({ money }) => money !== null)
  return {
    sessions: sum('sessions'),
    requests: sum('requests'),
    cuts: sum('cuts'),
    tokens: sum('tokens'),
    money: priced ? sum('money') : null,
    stockMoney: priced ? sum('stockMoney') : null,
    unpriced: sum('unpriced'),
  }
}
