/** What a change to the surface costs: once, in tokens that the cache no longer serves, and on every later request. */
import { freedBy, type Write } from '../offload/plan.ts'
import type { Outline } from '../outline/outline.ts'
import type { Node } from '../outline/types.ts'
import { blocksOf, type CacheForecast, type CacheState, forecastCache, headTokensOf, tailFrom } from './cache.ts'
import { reasoningTokensOf, staleReplies } from './reasoning.ts'
import { priceOf, routeName, type Tariffs } from './tariff.ts'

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
  const { requests, sentTokens } = outline
  const forecast = forecastCache(outline, tariffs, time)
  const { tariff, state } = forecast
  const reasoning = outline.bindsReasoning ? reasoningLost(outline, writes) : { before: 0, after: 0, newly: 0 }
  const beforeTokens = sentTokens - reasoning.before
  const keptTokens = sentTokens - freedBy(writes) - reasoning.after
  const afterTokens = keptTokens - requests.prompt.freedTokens

  // The forecast counts reasoning that is not sent, so it is held to the size of what can miss at all.
  const canMiss = afterTokens - (state === 'warm' && reasoning.after > 0 ? headTokensOf(outline) : 0)
  const missTokens = Math.max(0, Math.min(canMiss, missAfter(outline, writes, forecast) - reasoning.newly))
  const recacheTokens = Math.max(0, missTokens - Math.min(beforeTokens, forecast.missTokens))

  const [before, after] = [beforeTokens, afterTokens].map((tokens) => priceOf(tariff, tokens, state === 'absent'))
  const cacheCost = after ? (recacheTokens * (after.miss - after.hit)) / 1e6 : null
  // A change that crosses a price tier changes the price of what stays, too.
  const savingPerRequest = before && after ? (beforeTokens * before.hit - keptTokens * after.hit) / 1e6 : null
  let paybackRequests = null
  if (keptTokens < beforeTokens && (recacheTokens === 0 || cacheCost === 0)) paybackRequests = 0
  else if (cacheCost && savingPerRequest && savingPerRequest > 0)
    paybackRequests = Math.ceil(cacheCost / savingPerRequest)
  return {
    beforeTokens,
    afterTokens,
    missTokens,
    recacheTokens,
    reasoningTokens: reasoning.newly,
    cacheCost,
    savingPerRequest,
    paybackRequests,
    cache: state,
    route: requests.nextRoute ? routeName(requests.nextRoute) : '',
  }
}

/** The tokens of the next request that miss the cache after `writes`. */
function missAfter(outline: Outline, writes: readonly Write[], forecast: CacheForecast): number {
  if (forecast.state === 'warm' && takesBack(outline, writes)) return 0
  const changes = writes.filter(({ effect }) => effect !== 'relabels')
  let freedBlocks = 0
  for (const { replaces, members, content, record } of changes) {
    freedBlocks += sumBlocks(replaces) - (record.open ? sumBlocks(members) : content.length)
  }
  const first = changes.reduce((place, { replaces }) => Math.min(place, replaces[0]!.place), Infinity)
  return forecast.missTokens + forecast.extraMissTokens(tailFrom(outline, first), freedBy(changes), freedBlocks)
}

/** The reasoning that is counted in the request's size but not sent: before `writes`, after them, and only after. */
function reasoningLost(outline: Outline, writes: readonly Write[]): Record<'before' | 'after' | 'newly', number> {
  const before = new Set(staleReplies(outline))
  const after = staleReplies(outline, writes)
  return {
    before: reasoningTokensOf(before),
    after: reasoningTokensOf(after),
    newly: reasoningTokensOf(after.filter((reply) => !before.has(reply))),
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
