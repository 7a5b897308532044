/** The JSON of prices, quotes and savings. */

/** What a change does to the next request and to the bill. Money is in US dollars. */
export interface Quote {
  beforeTokens: number
  afterTokens: number
  /** Tokens of the next request that miss the cache, its new prompt aside. */
  missTokens: number
  /** The part of that miss which the change causes. */
  recacheTokens: number
  /** The one-off price of `recacheTokens`. */
  cacheCost: number
  /** Negative when requests grow. */
  savingPerRequest: number
  /** Requests until the saving covers the cost; null when there is no saving. */
  paybackRequests: number | null
  /** `cold`: nothing was cached anyway. `head`: the host rewrites a changed system prompt, so everything misses. */
  cache: 'warm' | 'cold' | 'head'
}

/** US dollars per million tokens. */
export interface Price {
  hit: number
  miss: number
}

/** Saved so far, net of re-caching; negative if so. */
export interface Savings {
  tokens: number
  money: number
}
