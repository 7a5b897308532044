/** What a session's cuts have saved so far, from the usage that the provider reported. */
import type { Request } from '../outline/requests.ts'
import { priceOf, type Tariffs } from './tariff.ts'

const CHART_POINTS = 500

/** Saved so far, net of re-caching; negative if so. `money` is in US dollars, and null with no known price. */
export interface Savings {
  tokens: number
  money: number | null
}

/** One request's prompt size, with the cuts and without. `request` counts from 1. */
export interface ChartPoint {
  request: number
  turn: number
  tokens: number
  uncutTokens: number
}

/** The bill without cuts, less the bill with them. `tokens` are those not sent, less those cached again. */
export function savingsOf(requests: readonly Request[], tariffs: Tariffs): Savings {
  const savings: Savings = { tokens: 0, money: 0 }
  for (const { route, time, tokens, hiddenTokens, missTokens = 0, addedTokens, replacedBy, cache } of requests) {
    const extraMisses = cache !== 'kept' ? -hiddenTokens : replacedBy === 'us' ? missTokens - addedTokens : 0
    if (hiddenTokens === 0 && extraMisses === 0) continue
    const price = priceOf(tariffs(route, time), tokens, cache === 'absent')
    savings.tokens += hiddenTokens - Math.max(0, extraMisses)
    if (!price || savings.money === null) savings.money = null
    else savings.money += (hiddenTokens * price.hit - extraMisses * (price.miss - price.hit)) / 1e6
  }
  return savings
}

/** Prompt sizes with and without cuts, thinned evenly; the last request is always there. */
export function chartOf(requests: readonly Request[]): ChartPoint[] {
  const stride = Math.ceil(requests.length / CHART_POINTS)
  return requests.flatMap(({ turn, tokens, hiddenTokens }, index) =>
    (requests.length - 1 - index) % stride === 0
      ? { request: index + 1, turn, tokens, uncutTokens: tokens + hiddenTokens }
      : [],
  )
}
