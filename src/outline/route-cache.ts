/** What one route's cache holds of a session, and what the usage that it reported has shown about it. */
import type { Node, Seq, Usage } from './types.ts'

/** Every cache lives at least this long, so an earlier miss is not an expiry. */
const SHORTEST_LIFE_MS = 5 * 60 * 1000
/** After this many requests in a row that should have hit and did not, the route is taken to have no cache. */
const MISSES_WITHOUT_CACHE = 3
/** Providers do not cache shorter prompts. */
const MIN_CACHED_TOKENS = 1024
/** No provider looks further back for an earlier request. */
const KEPT_REQUESTS = 20

/** What the host will do to the system prompt by itself. `host/head.ts` keeps it up to date. */
export interface SystemPrompt {
  /** Names the one that the next request will have, its model aside. */
  variant: string
  /** The text with which requests begin. It may be an earlier one. */
  head: string
  /** After any replacement the host changes the request from here on: from its first byte, or from a message. */
  rewritesFrom: 'head' | Node | undefined
  /** What that rewriting frees. */
  freedTokens: number
}

/** A request that the cache has seen. */
export interface Cached {
  /** Its reply. */
  seq: Seq
  time: number
  tokens: number
  prompt: SystemPrompt
}

/** One route's cache. */
export class RouteCache {
  /** The newest requests, each of which extended the one before. */
  readonly requests: Cached[] = []
  /** No message before this place has changed since the last of them. */
  changedFrom: Seq = Infinity

  private surpriseMisses = 0
  /** The shortest idle time after which the cache was gone, and the longest that it outlived. */
  private lostAfterMs = Infinity
  private keptAfterMs = 0

  get last(): Cached | undefined {
    return this.requests.at(-1)
  }

  /** Whether usage shows that the route has no cache at all. */
  get absent(): boolean {
    return this.surpriseMisses >= MISSES_WITHOUT_CACHE
  }

  /** Whether a message has been replaced since the last request. */
  private get outdated(): boolean {
    return this.changedFrom < Infinity
  }

  /** Whether the last request is known to be gone at `time`, from the provider's longest life or from usage. */
  isCold(time: number, lifeMs: number): boolean {
    if (!this.last) return true
    const idleMs = time - this.last.time
    return idleMs >= this.lostAfterMs || idleMs > Math.max(lifeMs, this.keptAfterMs)
  }

  /** Notes a request, and gives whether its usage shows that the cache had lost the one before. */
  add(request: Cached, usage: Usage | undefined): boolean {
    const lost = usage !== undefined && this.learn(request, usage.hit ?? 0)
    if (this.outdated) this.requests.length = 0
    if (this.requests.push(request) > KEPT_REQUESTS) this.requests.shift()
    this.changedFrom = Infinity
    return lost
  }

  /** Some providers leave a zero out of their usage, so no count of hits means none. */
  private learn({ time, prompt }: Cached, hitTokens: number): boolean {
    const { last } = this
    if (hitTokens > 0) this.surpriseMisses = 0
    if (!last || last.tokens < MIN_CACHED_TOKENS || last.prompt.variant !== prompt.variant) return false
    const idleMs = time - last.time
    // Other sessions keep the system prompt and the tools cached, so a lost cache may still serve those.
    if (hitTokens >= last.tokens / 2) {
      if (hitTokens >= last.tokens * 0.9) this.outlived(idleMs)
      return false
    }
    // After a replacement a miss is expected, and shows nothing.
    if (this.outdated) return false
    if (idleMs > SHORTEST_LIFE_MS) this.lostAfterMs = Math.min(this.lostAfterMs, idleMs)
    else if (hitTokens === 0) this.surpriseMisses++
    return true
  }

  private outlived(idleMs: number): void {
    this.keptAfterMs = Math.max(this.keptAfterMs, idleMs)
    if (idleMs >= this.lostAfterMs) this.lostAfterMs = Infinity
  }
}
