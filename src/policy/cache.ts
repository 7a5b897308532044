/** How much of the next request the cache will serve, with a change and without. A tail is a request's last tokens. */
import type { Outline } from '../outline/outline.ts'
import type { RouteCache } from '../outline/route-cache.ts'
import type { Node } from '../outline/types.ts'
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

/** Forecasts a request at `time`. It reads only the surface's new end, but for the first request after a replacement. */
export function forecastCache(outline: Outline, tariffs: Tariffs, time: number): CacheForecast {
  const { requests, sentTokens } = outline
  const { prompt } = requests
  const tariff = tariffs(requests.nextRoute, time)
  const cache = requests.cacheOf(requests.nextRoute)
  const absent = cache?.absent ?? false
  const price = priceOf(tariff, sentTokens, absent)
  // On the way back to an earlier route the host writes the head anew, and it matches only if the prompt is the same.
  const returns = cache?.last?.seq !== requests.lastSeq
  if (
    !cache ||
    absent ||
    cache.isCold(time, tariff.cacheLifeMs) ||
    (returns && cache.last!.prompt !== prompt.variant)
  ) {
    const extraMissTokens = (_tailTokens: number, freedTokens: number): number => -freedTokens - prompt.freedTokens
    return { price, state: absent ? 'absent' : 'cold', tariff, missTokens: sentTokens, extraMissTokens }
  }

  const { nodes } = outline.surface
  const rewritesFrom = returns ? undefined : prompt.rewritesFrom
  let rewritten = rewritesFrom === 'head' ? sentTokens : rewritesFrom ? undefined : 0
  const rewrittenTail = (): number => {
    rewritten ??= tailFrom(nodes, nodes.lastIndexOf(rewritesFrom as Node))
    return rewritten
  }
  const missed = (tailTokens: number, freedBlocks = 0): number =>
    tariff.lookBackBlocks === undefined || tailTokens >= sentTokens
      ? tailTokens
      : tailFromRequest(outline, cache, { tailTokens, blocks: tariff.lookBackBlocks + freedBlocks }, (sent) =>
          sent === cache.last!.time ? true : time - sent <= tariff.cacheLifeMs,
        )

  let changedTail = changedTailOf(outline, cache, returns)
  if (requests.replacedBy) changedTail = Math.max(changedTail, rewrittenTail())
  const missTokens = missed(changedTail)
  return {
    price,
    state: rewritesFrom === 'head' ? 'head' : 'warm',
    tariff,
    missTokens,
    extraMissTokens: (tailTokens, freedTokens, freedBlocks) =>
      missed(Math.max(tailTokens, changedTail, rewrittenTail()), freedBlocks) -
      freedTokens -
      prompt.freedTokens -
      missTokens,
  }
}

/** The size of `nodes` from `index` on. */
export function tailFrom(nodes: readonly Node[], index: number): number {
  let tokens = 0
  for (let at = Math.max(0, index); at < nodes.length; at++) tokens += nodes[at]!.tokens
  return tokens
}

/** The tail from the first message that is new to this cache. */
function changedTailOf(
  { surface: { nodes }, requests, sentTokens }: Outline,
  cache: RouteCache,
  returns: boolean,
): number {
  const isNew = (node: Node): boolean => node.changedAt > cache.last!.seq && !(returns && node.kind === 'system')
  if (!cache.outdated && !requests.replacedBy) {
    return tailFrom(nodes, nodes.findLastIndex((node) => node.changedAt <= cache.last!.seq) + 1)
  }
  const first = nodes.findIndex(isNew)
  return first < 0 ? 0 : first === 0 && nodes[0]!.kind === 'system' ? sentTokens : tailFrom(nodes, first)
}

/**
 * The tail that misses a cache of whole requests: it begins where the newest live request before the change ended.
 * With none in reach, only the tools and the system prompt hit.
 */
function tailFromRequest(
  outline: Outline,
  { requests }: RouteCache,
  reach: { tailTokens: number; blocks: number },
  isAlive: (time: number) => boolean,
): number {
  const { nodes } = outline.surface
  let [tokens, blocks] = [0, 0]
  for (let at = nodes.length - 1; at >= 0; at--) {
    const node = nodes[at]!
    tokens += node.tokens
    blocks += blocksOf(node)
    // The next prompt takes one block, and the end of the earlier request another.
    if (blocks + 2 > reach.blocks) break
    const request = tokens >= reach.tailTokens && requests.find(({ seq }) => seq === node.seq)
    if (request && isAlive(request.time)) return tokens
  }
  return outline.sentTokens - headTokensOf(outline)
}

/** The size of the tools and the system prompt, with which every request begins. */
export function headTokensOf({ surface: { nodes }, toolTokens }: Outline): number {
  return toolTokens + (nodes[0]?.kind === 'system' ? nodes[0].tokens : 0)
}

/** How many blocks a provider is sent for `node`. */
export function blocksOf({ kind, message, part }: Node): number {
  if (part?.record.open) return part.members.reduce((total, member) => total + blocksOf(member), 0)
  return kind === 'result' ? 1 : message.content.length
}
