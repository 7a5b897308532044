/** What providers charge, and how long their caches live. */
import { LONG_CACHE_LIFE_MS } from '../../src/host/catalog.ts'

const MINUTE_MS = 60_000
const HOUR_MS = 60 * MINUTE_MS

/** Token counts by the price that they are billed at. */
export interface Usage {
  hit: number
  miss: number
  output: number
}

/** USD per million tokens. */
export interface Prices extends Usage {
  /** After this long without a request, everything misses. */
  cacheLifeMs: number
  /** The life that the provider states, which is all that a policy is told. */
  statedLifeMs: number
}

const DEEPSEEK_CACHE = { cacheLifeMs: 2 * HOUR_MS, statedLifeMs: LONG_CACHE_LIFE_MS }

/** DeepSeek's cheaper model. */
export const FLASH: Prices = { hit: 0.003, miss: 0.15, output: 0.6, ...DEEPSEEK_CACHE }

/** DeepSeek's larger model. */
export const PRO: Prices = { hit: 0.022, miss: 0.66, output: 1.98, ...DEEPSEEK_CACHE }

/** A provider whose cache costs extra to write, and lasts five minutes. */
export const SHORT: Prices = {
  hit: 0.3,
  miss: 3.75,
  output: 15,
  cacheLifeMs: 5 * MINUTE_MS,
  statedLifeMs: 5 * MINUTE_MS,
}

/** `prices`, should the cache live for a day. */
export function lastingADay(prices: Prices): Prices {
  return { ...prices, cacheLifeMs: 24 * HOUR_MS }
}

/** The price of `usage` in USD. */
export function bill(usage: Usage, prices: Prices): number {
  return (usage.hit * prices.hit + usage.miss * prices.miss + usage.output * prices.output) / 1e6
}
