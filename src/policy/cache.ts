/** How much of the next request the cache will serve, with a change and without. A tail is a request's last tokens. */
import type { Outline } from '../outline/outline.ts'
import type { Cached, RouteCache } from '../outline/route-cache.ts'
import type { Node, Seq } from '../outline/types.ts'
import { type Price, priceOf, type Tariff, type Tariffs } from './tariff.ts'

/**
 * - `cold`: nothing is cached now. `absent`: the route has no cache.
 * - `head`: after any change the host rewrites the system prompt, so everything misses.
 */
export type CacheState = 'warm' | 'cold' | 'absent' | 'head'

/** The next request as the cache will see it. */
export interface CacheForecast {
  price: Price | undefined
  state: CacheState
  tariff: Tariff
  /** The tail that misses with no further change. */
  missTokens: number
  /**
   * How many more tokens miss (fewer, when negative) after a change that frees `freedTokens`. `tailTokens` runs from
   * the first changed message to the end of the request. `freedBlocks` is how many fewer blocks that tail then has.
   */
  extraMissTokens(tailTokens: number, freedTokens: number, freedBlocks?: number): number
}

/** Forecasts a request at `time`. It reads the surface only from its first change on. */
export function forecastCache(outline: Outline, tariffs: Tariffs, time: number): CacheForecast {
  const { requests, sentTokens } = outline
  const tariff = tariffs(requests.nextRoute, time)
  const cache = requests.cacheOf(requests.nextRoute)
  const price = priceOf(tariff, sentTokens, cache?.absent ?? false)
  const { freedTokens: promptTokens } = requests.prompt
  const returns = cache?.last?.seq !== requests.lastSeq
  if (!cache || cache.absent || cache.isCold(time, tariff.cacheLifeMs) || (returns && !headReturns(outline, cache))) {
    const extraMissTokens = (_tailTokens: number, freedTokens: number): number => -freedTokens - promptTokens
    return { price, state: cache?.absent ? 'absent' : 'cold', tariff, missTokens: sentTokens, extraMissTokens }
  }

  const { rewritesFrom } = returns ? cache.last!.prompt : requests.prompt
  const rewrittenTail = rewritesFrom === 'head' ? sentTokens : rewritesFrom ? tailFrom(outline, rewritesFrom.place) : 0
  const { lookBackBlocks } = tariff
  const isAlive = (request: Cached): boolean => request === cache.last || time - request.time <= tariff.cacheLifeMs
  const missed = (tailTokens: number, freedBlocks = 0): number =>
    lookBackBlocks === undefined || tailTokens >= sentTokens
      ? tailTokens
      : tailFromRequest(outline, cache.requests.filter(isAlive), tailTokens, lookBackBlocks + freedBlocks)

  const changedTail = Math.max(changedTailOf(outline, cache, returns), requests.replacedBy ? rewrittenTail : 0)
  const missTokens = missed(changedTail)
  const extraMissTokens: CacheForecast['extraMissTokens'] = (tailTokens, freedTokens, freedBlocks) =>
    missed(Math.max(tailTokens, changedTail, rewrittenTail), freedBlocks) - freedTokens - promptTokens - missTokens
  return { price, state: rewritesFrom === 'head' ? 'head' : 'warm', tariff, missTokens, extraMissTokens }
}

/**
 * Whether a request can begin as the last one did on a route that the session comes back to. The host writes a model's
 * own system prompt into the head again, but not another's that happened to stand there.
 */
function headReturns({ requests: { prompt } }: Outline, cache: RouteCache): boolean {
  const then = cache.last!.prompt
  return then.variant === prompt.variant && (then.rewritesFrom !== 'head' || then.head === prompt.head)
}

/** The size of the surface from a place on. */
export function tailFrom({ surface }: Outline, place: Seq): number {
  let tokens = 0
  for (let node = surface.tail; node && node.place >= place; node = node.previous) tokens += node.tokens
  return tokens
}

/** The tail from the first message that is new to this cache. */
function changedTailOf({ surface, sentTokens }: Outline, cache: RouteCache, returns: boolean): number {
  const { seq } = cache.last!
  const from = Math.min(seq, cache.changedFrom)
  let tokens = 0
  let tailTokens = 0
  for (let node = surface.tail; node && node.place >= from; node = node.previous) {
    tokens += node.tokens
    if (node.changedAt <= seq || (returns && node.kind === 'system')) continue
    tailTokens = node === surface.head && node.kind === 'system' ? sentTokens : tokens
  }
  return tailTokens
}

/**
 * The tail that misses a cache of whole requests: it begins where the newest live request before the change ended.
 * With none in reach, only the tools and the system prompt hit.
 */
function tailFromRequest(outline: Outline, alive: Cached[], tailTokens: number, reachBlocks: number): number {
  let [tokens, blocks] = [0, 0]
  for (let node = outline.surface.tail; node; node = node.previous) {
    tokens += node.tokens
    blocks += blocksOf(node)
    // The next prompt takes one block, and the end of the earlier request another.
    if (blocks + 2 > reachBlocks) break
    if (tokens >= tailTokens && alive.some(({ seq }) => seq === node.seq)) return tokens
  }
  return outline.sentTokens - headTokensOf(outline)
}

/** The size of the tools and the system prompt, with which every request begins. */
export function headTokensOf({ surface: { head }, toolTokens }: Outline): number {
  return toolTokens + (head?.kind === 'system' ? head.tokens : 0)
}

/** How many blocks a provider is sent for `node`. */
export function blocksOf({ kind, message, part }: Node): number {
  if (part?.record.open) return part.members.reduce((total, member) => total + blocksOf(member), 0)
  return kind === 'result' ? 1 : message.content.length
}
