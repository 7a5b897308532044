/** What a session's cuts have saved so far, from the usage that the provider reported. */
import type { History, Price, Savings } from '../api.ts'
import type { Request } from '../outline/requests.ts'
import { priceOf } from './price.ts'

const CHART_POINTS = 500

/** The bill without cuts, less the bill with them. `tokens` are those not sent, less those cached again. */
export function savingsOf(requests: readonly Request[], prices: Record<string, Price>): Savings {
  const savings = { tokens: 0, money: 0 }
  for (const { model, hiddenTokens, missTokens, uncutMissTokens } of requests) {
    if (hiddenTokens === 0 && missTokens === uncutMissTokens) continue
    const { hit, miss } = priceOf(prices, model)
    const extraMisses = missTokens - uncutMissTokens
    savings.tokens += hiddenTokens - Math.max(0, extraMisses)
    savings.money += (hiddenTokens * hit - extraMisses * (miss - hit)) / 1e6
  }
  return savings
}

/** Prompt sizes with and without cuts, thinned evenly; the last request is always there. */
export function chartOf(requests: readonly Request[]): History['requests'] {
  const stride = Math.ceil(requests.length / CHART_POINTS)
  return requests.flatMap(({ turn, tokens, hiddenTokens }, index) =>
    (requests.length - 1 - index) % stride === 0
      ? { request: index + 1, turn, tokens, uncutTokens: tokens + hiddenTokens }
      : [],
  )
}
