/** What DeepSeek charges, and how long its cache lives. */

/** USD per million tokens. */
export interface Prices {
  hit: number
  miss: number
  output: number
}

/** Token counts by the price that they are billed at. */
export type Usage = Record<keyof Prices, number>

/** DeepSeek's cheaper model. */
export const FLASH: Prices = { hit: 0.003, miss: 0.15, output: 0.6 }

/** DeepSeek's larger model. */
export const PRO: Prices = { hit: 0.022, miss: 0.66, output: 1.98 }

/** After this long without a request, everything misses. */
export const CACHE_LIFE_MS = 2 * 60 * 60 * 1000

/** The price of `usage` in USD. */
export function bill(usage: Usage, prices: Prices): number {
  return (usage.hit * prices.hit + usage.miss * prices.miss + usage.output * prices.output) / 1e6
}
