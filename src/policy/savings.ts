/** What a session's cuts have saved: its bill, from the usage that the provider reported, against a twin's with no cuts. */
import type { Limits } from '../offload/room.ts'
import type { Outline } from '../outline/outline.ts'
import type { Request } from '../outline/requests.ts'
import type { RouteCache } from '../outline/route-cache.ts'
import { isSameModel } from '../outline/routes.ts'
import { scaleOf } from '../outline/sizes.ts'
import type { Node, Route } from '../outline/types.ts'
import { headTokensOf } from './cache.ts'
import { priceOf, type Tariff, type Tariffs } from './tariff.ts'
import { Twin } from './twin.ts'

const CHART_POINTS = 500

/** Tokens and US dollars; no dollars with no known price. As savings they are net of re-caching, and may be negative. */
export interface Savings {
  tokens: number
  money: number | null
}

/** One request's prompt size, with the cuts and on stock DSH. `request` counts from 1. */
export interface ChartPoint {
  request: number
  turn: number
  tokens: number
  uncutTokens: number
}

/** What a comparison needs besides the log. */
export interface Terms {
  tariffs: Tariffs
  limitsOf(route: Route | undefined): Limits
  /** Only later requests count. */
  since?: number
}

/** A session against its twin on stock DSH. */
export interface Comparison {
  /** The twin's prompts and summaries. */
  stock: Savings
  savings: Savings
  /** Every request. */
  points: ChartPoint[]
}

/** One call of the model, in the provider's tokens. */
interface Call {
  tokens: number
  missTokens: number
  outputTokens?: number
}

/** The calls that one request of the session stands for. */
interface Calls {
  own: Call[]
  stock: Call[]
}

/** Compares a session with its twin, request by request. */
export function compare(outline: Outline, terms: Terms): Comparison {
  const comparison: Comparison = { stock: { tokens: 0, money: 0 }, savings: { tokens: 0, money: 0 }, points: [] }
  const { list, shown } = outline.requests
  const shadow = new Shadow(outline, terms)
  for (const node of outline.surface.recorded) {
    const index = node.kind === 'reply' && !node.covers ? node.clock - 1 - (shown.length - list.length) : -1
    const request = list[index]
    if (request) {
      const { calls, uncutTokens } = shadow.answer(request, node)
      comparison.points.push({ request: index + 1, turn: request.turn, tokens: request.tokens, uncutTokens })
      if (request.time > (terms.since ?? -Infinity)) book(comparison, request, calls, terms.tariffs)
    }
    shadow.add(node)
  }
  comparison.savings.tokens = Math.round(comparison.savings.tokens)
  return comparison
}

/** `points`, thinned evenly; the last is always there. */
export function chartOf(points: readonly ChartPoint[]): ChartPoint[] {
  const stride = Math.ceil(points.length / CHART_POINTS)
  return points.filter((_point, index) => (points.length - 1 - index) % stride === 0)
}

function book({ stock, savings }: Comparison, request: Request, calls: Calls, tariffs: Tariffs): void {
  const tariff = tariffs(request.route, request.time)
  const own = billOf(calls.own, tariff, request.cache === 'absent')
  const twin = billOf(calls.stock, tariff, request.cache === 'absent')
  stock.tokens += twin.tokens
  savings.tokens += twin.tokens - own.tokens - Math.max(0, own.missTokens - twin.missTokens)
  stock.money = tariff.price && stock.money !== null ? stock.money + twin.money : null
  if (twin.tokens === own.tokens && twin.missTokens === own.missTokens) return
  savings.money = tariff.price && savings.money !== null ? savings.money + twin.money - own.money : null
}

function billOf(calls: readonly Call[], tariff: Tariff, uncached: boolean): Call & { money: number } {
  const sum = { tokens: 0, missTokens: 0, money: 0 }
  for (const { tokens, missTokens, outputTokens = 0 } of calls) {
    const { hit = 0, miss = 0, output = miss } = priceOf(tariff, tokens, uncached) ?? {}
    sum.tokens += tokens
    sum.missTokens += missTokens
    sum.money += ((tokens - missTokens) * hit + missTokens * miss + outputTokens * output) / 1e6
  }
  return sum
}

/** Follows a session message by message, and tells what each request cost it and would have cost its twin. */
class Shadow {
  private readonly twin = new Twin()
  /** By route: when the twin last used its cache, and how much that holds, by our estimate. */
  private readonly cached = new Map<RouteCache | undefined, { time: number; tokens: number }>()
  /** The last request, and the twin's size then. */
  private last: { request: Request; uncutTokens: number } | undefined
  /** The running step only reads offloaded text, so the twin does not take it. */
  private recalling = false
  /** A summary that the host has really made since the last request, and whether the twin needed it too. */
  private summary: { tokens: number; shared: boolean } | undefined

  constructor(
    private readonly outline: Outline,
    private readonly terms: Terms,
  ) {}

  add(node: Node): void {
    if (node.kind === 'system') return
    if (node.covers) {
      if (node.kind === 'summary') this.summary = { tokens: node.tokens, shared: !this.twin.summarised }
      if (!node.part) this.twin.follow(node)
    } else if (this.recalling && (node.kind === 'reply' || node.kind === 'result')) this.twin.omit(node)
    else this.twin.add(node)
  }

  answer(request: Request, reply: Node): { calls: Calls; uncutTokens: number } {
    const { tokens, replacedBy, addedTokens } = request
    const missTokens = request.missTokens ?? (replacedBy || !this.last ? tokens : Math.min(tokens, addedTokens))
    const calls: Calls = { own: [{ tokens, missTokens }], stock: [] }
    if (this.summary && this.last) {
      const outputTokens = this.summary.tokens
      calls.own.push({ tokens: this.last.request.tokens, missTokens: 0, outputTokens })
      if (this.summary.shared) calls.stock.push({ tokens: this.last.uncutTokens, missTokens: 0, outputTokens })
    }
    const afterRecall = this.recalling
    this.recalling = request.hiddenTokens > 0 && reply.facts?.recalls === true
    let uncutTokens = this.last?.uncutTokens ?? tokens
    if (!this.recalling) {
      const sameEnd =
        !afterRecall && !replacedBy && this.last !== undefined && isSameModel(request.route, this.last.request.route)
      calls.stock.push(...this.stockCalls(request, calls.own[0]!, reply, sameEnd))
      uncutTokens = calls.stock.at(-1)!.tokens
    }
    this.last = { request, uncutTokens }
    this.summary = undefined
    return { calls, uncutTokens }
  }

  /** The twin's request, after a summary if it needs one. With `sameEnd`, just the same messages are new in both. */
  private stockCalls(request: Request, own: Call, reply: Node, sameEnd: boolean): Call[] {
    const { twin, terms } = this
    const { route, time, estimatedTokens, hiddenTokens, replacedBy } = request
    const { cacheLifeMs, lookBackBlocks } = terms.tariffs(route, time)
    const scale = scaleOf(own.tokens, estimatedTokens)
    const headTokens = headTokensOf(this.outline)
    const alike = hiddenTokens === 0 && twin.removedTokens === 0
    const relief = alike
      ? undefined
      : twin.relieve(estimatedTokens + hiddenTokens, headTokens, scale, terms.limitsOf(route))
    const size = estimatedTokens + hiddenTokens - twin.removedTokens
    const tokens = Math.round(own.tokens + (size - estimatedTokens) * scale)
    const cache = this.outline.requests.cacheOf(route)
    const before = this.cached.get(cache)
    if (relief) this.cached.clear()
    this.cached.set(cache, { time, tokens: size + (lookBackBlocks === undefined ? reply.tokens : 0) })

    const hitTokens = own.tokens - own.missTokens
    const cold = hitTokens < own.tokens / 2 && (request.cache !== 'kept' || !before || time - before.time > cacheLifeMs)
    let missTokens = own.missTokens
    if (cold || (replacedBy === 'host' && this.summary?.shared !== false)) missTokens = tokens - hitTokens
    else if (relief) missTokens = (size - (lookBackBlocks ? headTokens : relief.unchangedTokens)) * scale
    else if (before && !sameEnd && (replacedBy || !alike)) missTokens = (size - before.tokens) * scale
    const call = { tokens, missTokens: Math.min(tokens, Math.max(0, missTokens)) }
    if (!relief?.summary) return [call]

    const { promptTokens, cachedTokens, outputTokens } = relief.summary
    const served = cold || lookBackBlocks ? Math.min(cachedTokens, hitTokens, headTokens) : cachedTokens
    return [{ tokens: promptTokens * scale, missTokens: (promptTokens - served) * scale, outputTokens }, call]
  }
}
