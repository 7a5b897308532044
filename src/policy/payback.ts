/** The first reason to cut: it pays. */
import type { Outline } from '../outline/outline.ts'
import type { Unit } from '../outline/units.ts'
import { type Gain, type Keep, looseUnits, workOf } from './keep.ts'

/** For how many more requests a step would be sent: a session that has gone on for long is likely to go on longer. */
function horizonOf(ageRequests: number): number {
  return 20 + ageRequests / 2
}

/**
 * The most that a cut may spend on caching anew, which is lost if the session ends right after it: a small share of
 * the bill so far, and half of what earlier cuts have saved.
 */
function mostStaked({ sizes: { past, sentTokens, hiddenTokens } }: Outline, hitShare: number): number {
  const uncutBill = sentTokens + hiddenTokens + hitShare * (past.sentTokens + past.hiddenTokens)
  return 0.08 * uncutBill + (hitShare * past.hiddenTokens) / 2
}

/** What a cut is weighed by. All is in tokens at the price of a miss. */
export interface Stakes {
  /** What a cached token costs, as a share of one that is not. */
  hitShare: number
  /** How many more tokens the next request misses when the last `tailTokens` change and `freedTokens` of them go. */
  extraMissTokens(tailTokens: number, freedTokens: number): number
  /** For what the model may have to read again. It also makes cuts few and large. */
  recallTokens: number
}

/** The newest units that together gain most, oldest first; none if no choice pays. An earlier start re-caches more. */
export function payingUnits(outline: Outline, keep: Keep, { hitShare, extraMissTokens, recallTokens }: Stakes): Unit[] {
  const stakeOf = (tailTokens: number, freedTokens: number): number =>
    (1 - hitShare) * extraMissTokens(tailTokens, freedTokens)
  const profitOf = (tailTokens: number, freedTokens: number, unsentTokens: number): number =>
    hitShare * unsentTokens - stakeOf(tailTokens, freedTokens) - recallTokens
  /** The profit if all of the `earlier` work were taken too, and lay right there. No choice does better. */
  const mostOf = (tailTokens: number, freedTokens: number, unsentTokens: number, earlier: Gain): number => {
    const unsent = earlier.tokens * horizonOf(earlier.ageTokens / (earlier.tokens || 1))
    return profitOf(tailTokens + earlier.tokens, freedTokens + earlier.tokens, unsentTokens + unsent)
  }

  const work = workOf(outline, keep)
  if (mostOf(0, 0, 0, work.gain) <= 0) return []
  const limit = mostStaked(outline, hitShare)
  const units: Unit[] = []
  let best = { count: 0, profit: 0 }
  let freedTokens = 0
  let unsentTokens = 0
  for (const { unit, gainTokens, tailTokens, earlier } of looseUnits(outline, keep, work)) {
    units.push(unit)
    freedTokens += gainTokens
    unsentTokens += gainTokens * horizonOf(outline.clock - unit.nodes[0]!.clock)
    const profit = profitOf(tailTokens, freedTokens, unsentTokens)
    if (profit > best.profit && stakeOf(tailTokens, freedTokens) <= limit) best = { count: units.length, profit }
    if (mostOf(tailTokens, freedTokens, unsentTokens, earlier) <= best.profit) break
  }
  return units.slice(0, best.count).reverse()
}
