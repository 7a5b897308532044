/** The first reason to cut: it pays. */
import type { Outline } from '../outline/outline.ts'
import type { Unit } from '../outline/units.ts'
import type { CacheForecast } from './cache.ts'
import { type Keep, looseUnits } from './keep.ts'

/** A cut must pay back within this many requests. */
const HORIZON_REQUESTS = 30
/** Added to a cut's price, as missed tokens, for what the model may have to read again. It makes cuts few and large. */
const RECALL_TOKENS = 12_000

/**
 * The newest units that together gain most over the horizon, oldest first; none if no choice pays. An earlier start
 * frees more, and makes the provider cache more again.
 *
 * @param hitShare What a cached token costs, as a share of one that is not.
 */
export function payingUnits(outline: Outline, keep: Keep, cache: CacheForecast, hitShare: number): Unit[] {
  const profitOf = (tailTokens: number, freedTokens: number): number =>
    HORIZON_REQUESTS * hitShare * freedTokens -
    (1 - hitShare) * cache.extraMissTokens(tailTokens, freedTokens) -
    RECALL_TOKENS

  const units: Unit[] = []
  let best = { count: 0, profit: 0 }
  let freedTokens = 0
  for (const { unit, gainTokens, tailTokens, earlierTokens } of looseUnits(outline, keep)) {
    units.push(unit)
    freedTokens += gainTokens
    const profit = profitOf(tailTokens, freedTokens)
    if (profit > best.profit) best = { count: units.length, profit }
    // Even if all earlier work lay right here, it would not do better.
    if (profitOf(tailTokens + earlierTokens, freedTokens + earlierTokens) <= best.profit) break
  }
  return units.slice(0, best.count).reverse()
}
