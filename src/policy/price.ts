/** What a change to the surface costs: once, in tokens that the cache no longer serves, and on every later request. */
import type { Write } from '../offload/plan.ts'
import type { Outline } from '../outline/outline.ts'
import { tokensOf } from '../outline/surface.ts'
import type { Node } from '../outline/types.ts'
import { blocksOf, type CacheState, forecastCache, tailFrom } from './cache.ts'
import { fixedTariffs, priceOf, routeName, type Tariffs } from './tariff.ts'

export { type CacheForecast, forecastCache } from './cache.ts'

/** What a change does to the next request and to the bill. Money is in US dollars, and null with no known price. */
export interface Quote {
  beforeTokens: number
  afterTokens: number
  /** Tokens of the next request that miss the cache, its new prompt aside. */
  missTokens: number
  /** The part of that miss which the change causes. */
  recacheTokens: number
  /** Later reasoning that the model loses, because it is tied to the history that changes. */
  reasoningTokens: number
  /** The one-off price of `recacheTokens`. */
  cacheCost: number | null
  /** Negative when requests grow. */
  savingPerRequest: number | null
  /** Requests until the saving covers the cost; null when there is no saving, or no price to tell by. */
  paybackRequests: number | null
  cache: CacheState
  /** The `provider/model` of the next request; empty before the first. */
  route: string
}

/** The price of `writes`. */
export function quoteWrites(outline: Outline, writes: readonly Write[], tariffs: Tariffs, time: number): Quote {
  if (typeof tariffs !== 'function') tariffs = LEGACY // LEGACY
  const { surface, requests, sentTokens } = outline
  const forecast = forecastCache(outline, tariffs, time)
  const changed = new Set<Node>()
  let [freedTokens, freedBlocks] = [0, 0]
  for (const { replaces, tokens, content, record, effect } of writes) {
    if (effect === 'relabels') continue
    for (const node of replaces) changed.add(node)
    freedTokens += tokensOf(replaces) - tokens
    const members = replaces[0]!.part?.members ?? replaces
    freedBlocks += sumBlocks(replaces) - (record.open ? sumBlocks(members) : content.length)
  }
  const first = surface.nodes.findIndex((node) => changed.has(node))
  const tailTokens = first < 0 ? 0 : tailFrom(surface.nodes, first)
  const free = forecast.state === 'warm' && takesBack(outline, writes)
  const extra = free ? -forecast.missTokens : forecast.extraMissTokens(tailTokens, freedTokens, freedBlocks)

  const afterTokens = sentTokens - freedTokens - requests.prompt.freedTokens
  const recacheTokens = Math.max(0, extra)
  const before = forecast.price
  const after = priceOf(forecast.tariff, afterTokens, forecast.state === 'absent')
  const cacheCost = after ? (recacheTokens * (after.miss - after.hit)) / 1e6 : null
  // A change that crosses a price tier changes the price of what stays, too.
  const savingPerRequest =
    before && after ? (freedTokens * before.hit + afterTokens * (before.hit - after.hit)) / 1e6 : null
  return {
    beforeTokens: sentTokens,
    afterTokens,
    missTokens: Math.max(0, forecast.missTokens + extra),
    recacheTokens,
    reasoningTokens: 0,
    cacheCost,
    savingPerRequest,
    paybackRequests:
      freedTokens > 0 && (recacheTokens === 0 || cacheCost === 0)
        ? 0
        : cacheCost && savingPerRequest && savingPerRequest > 0
          ? Math.ceil(cacheCost / savingPerRequest)
          : null,
    cache: forecast.state,
    route: requests.nextRoute ? routeName(requests.nextRoute) : '',
  }
}

function sumBlocks(nodes: readonly Node[]): number {
  return nodes.reduce((total, node) => total + blocksOf(node), 0)
}

/** Whether `writes` only open parts that were folded after the last request, and leave nothing else changed. */
function takesBack({ surface, requests }: Outline, writes: readonly Write[]): boolean {
  const reverted = new Set<Node>()
  for (const { replaces, record, effect } of writes) {
    const sent = replaces[0]!.part?.lastSent
    if (effect === 'relabels') continue
    if (!record.open || sent?.request !== requests.lastSeq || sent.digest !== null) return false
    reverted.add(replaces[0]!)
  }
  return reverted.size > 0 && surface.nodes.every((node) => node.changedAt <= requests.lastSeq || reverted.has(node))
}

// LEGACY from here on, until the callers have moved.
const LEGACY = fixedTariffs({ hit: 0.003, miss: 0.15 }, 2 * 3600e3)
export class CacheView {
  readonly price = { hit: 0.003, miss: 0.15 }
  private readonly forecast
  constructor(
    private readonly outline: Outline,
    _prices: unknown,
    time: number,
  ) {
    this.forecast = forecastCache(outline, LEGACY, time)
  }
  offsetOf(node: Node): number {
    return tailFrom(this.outline.surface.nodes, this.outline.surface.nodes.indexOf(node))
  }
  quote(tail: number, freed: number) {
    const cacheCost = (Math.max(0, this.forecast.extraMissTokens(tail, freed)) * 0.147) / 1e6
    return { cache: this.forecast.state, cacheCost, savingPerRequest: (freed * 0.003) / 1e6 }
  }
}
