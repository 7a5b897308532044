/** What a change to the surface costs: once, in tokens that the cache no longer serves, and on every later request. */
import type { Price, Quote } from '../api.ts'
import type { Write } from '../offload/plan.ts'
import { textOf } from '../outline/message.ts'
import type { Outline } from '../outline/outline.ts'
import { tokensOf } from '../outline/surface.ts'
import type { Node } from '../outline/types.ts'

/** DeepSeek's prices. */
export const DEFAULT_PRICES: Record<string, Price> = {
  default: { hit: 0.003, miss: 0.15 },
  'deepseek-v4-pro': { hit: 0.022, miss: 0.66 },
}

/** The price of `model` among `prices`, which hold a `default`. */
export function priceOf(prices: Record<string, Price>, model = ''): Price {
  return prices[Object.hasOwn(prices, model) ? model : 'default']!
}

/** The next request as the cache will see it. Offsets count tokens from the start of the request. */
export class CacheView {
  readonly price: Price
  private readonly sentTokens: number
  private readonly cold: boolean
  private readonly offsets = new Map<Node, number>()
  /** How much would hit with no further change. */
  private cachedTokens: number
  /** Any replacement makes the host fold later system prompts into the head: where that bites, and what it frees. */
  private readonly fold: { offset: number; tokens: number }

  constructor(outline: Outline, prices: Record<string, Price>, time: number) {
    const { requests } = outline
    const price = priceOf(prices, requests.nextRoute?.model)
    this.price = requests.uncached ? { hit: price.miss, miss: price.miss } : price
    this.sentTokens = outline.sentTokens
    this.cold = requests.isCold(time)
    this.cachedTokens = this.cold ? 0 : this.sentTokens

    const systems: Node[] = []
    let offset = outline.toolTokens
    for (const node of outline.surface.nodes) {
      if (node.changedAt > requests.lastSeq) this.cachedTokens = Math.min(this.cachedTokens, offset)
      if (node.kind === 'system' && node.tokens > 0) systems.push(node)
      this.offsets.set(node, offset)
      offset += node.tokens
    }
    this.fold = this.foldOf(outline, systems)
    if (requests.replacedBy) this.cachedTokens = Math.min(this.cachedTokens, this.fold.offset)
  }

  /** Where `node` starts. */
  offsetOf(node: Node): number {
    return this.offsets.get(node)!
  }

  /** The price of freeing `freedTokens` with a first change at `offset`. */
  quote(offset: number, freedTokens: number): Quote {
    const { hit, miss } = this.price
    const afterTokens = this.sentTokens - freedTokens - this.fold.tokens
    const missTokens = Math.max(0, afterTokens - Math.min(offset, this.cachedTokens, this.fold.offset))
    const recacheTokens = Math.max(0, missTokens - (this.sentTokens - this.cachedTokens))
    const cacheCost = (recacheTokens * (miss - hit)) / 1e6
    const savingPerRequest = (freedTokens * hit) / 1e6
    return {
      beforeTokens: this.sentTokens,
      afterTokens,
      missTokens,
      recacheTokens,
      cacheCost,
      savingPerRequest,
      paybackRequests: savingPerRequest > 0 ? Math.ceil(cacheCost / savingPerRequest) : null,
      cache: this.cold ? 'cold' : this.fold.offset === 0 ? 'head' : 'warm',
    }
  }

  private foldOf({ requests: { plan, toolsChanged } }: Outline, [head, ...later]: Node[]): CacheView['fold'] {
    const latest = later.at(-1)
    // Hosts that record a prompt by sections send only changes, and never fold them.
    if (!head || 'sections' in head.message.source) return { offset: toolsChanged ? 0 : Infinity, tokens: 0 }
    const differs =
      plan.now === plan.sent ? latest && textOf(latest.message) !== textOf(head.message) : plan.now !== plan.head
    return {
      offset: differs || toolsChanged ? 0 : later[0] ? this.offsetOf(later[0]) : Infinity,
      tokens: tokensOf(later) + (differs && latest ? head.tokens - latest.tokens : 0),
    }
  }
}

/** The price of `writes`. */
export function quoteWrites(
  outline: Outline,
  writes: readonly Write[],
  prices: Record<string, Price>,
  time: number,
): Quote {
  const view = new CacheView(outline, prices, time)
  let offset = Infinity
  let freedTokens = 0
  for (const { replaces, tokens, relabels } of writes) {
    if (!relabels) offset = Math.min(offset, view.offsetOf(replaces[0]!))
    freedTokens += tokensOf(replaces) - tokens
  }
  const quote = view.quote(offset, freedTokens)
  return takesBack(outline, writes) && quote.cache === 'warm' ? { ...quote, ...FREE } : quote
}

const FREE = { missTokens: 0, recacheTokens: 0, cacheCost: 0 }

/** Whether `writes` only open parts that were folded after the last request, and leave nothing else changed. */
function takesBack({ surface, requests }: Outline, writes: readonly Write[]): boolean {
  const reverted = new Set<Node>()
  for (const { replaces, record, relabels } of writes) {
    const sent = replaces[0]!.part?.lastSent
    if (relabels) continue
    if (!record.open || sent?.request !== requests.lastSeq || sent.digest !== null) return false
    reverted.add(replaces[0]!)
  }
  return reverted.size > 0 && surface.nodes.every((node) => node.changedAt <= requests.lastSeq || reverted.has(node))
}
