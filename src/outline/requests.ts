/** What a session has sent so far, and what that says about the provider's cache. */
import type { Route, Seq, TurnNumber, Usage } from './types.ts'

/** The provider forgets a prefix that has not been used for this long. */
const CACHE_LIFETIME_MS = 2 * 60 * 60 * 1000
/** After this many requests in a row that should have hit and did not, the route is taken to have no cache. */
const MISSES_WITHOUT_CACHE = 3
/** Providers do not cache shorter prompts. */
const MIN_CACHED_TOKENS = 1024

/** One answered request. */
export interface Request {
  turn: TurnNumber
  time: number
  model: string
  /** The prompt's size: as billed, or else as estimated. */
  tokens: number
  missTokens: number
  /** What it would have missed had nothing been cut or restored since the request before. */
  uncutMissTokens: number
  /** What folded parts kept out of it. */
  hiddenTokens: number
}

/** The requests of one session, and the changes since the last. */
export class Requests {
  readonly list: Request[] = []
  /** The last reply. Messages that have not changed since were cached with it. */
  lastSeq: Seq = -1
  /** The route of the last request, and the one picked for the next. */
  route: Route | undefined
  picked: Route | undefined
  /** Who has replaced a node since the last request. */
  replacedBy: 'us' | 'host' | undefined
  /** Tools came or went in mid-history; the next replacement folds them into the head. */
  toolsChanged = false
  /** Plan mode now, in the last request, and in the system prompt at the head. */
  readonly plan = { now: false, sent: false, head: false }

  private last: { time: number; model: string; tokens: number } | undefined
  private addedTokens = 0
  private surpriseMisses = 0

  /** The route of the next request. */
  get nextRoute(): Route | undefined {
    return this.picked ?? this.route
  }

  /** Whether recorded usage shows that this route has no cache at all. */
  get uncached(): boolean {
    return this.surpriseMisses >= MISSES_WITHOUT_CACHE
  }

  /** Whether a request at `time` finds nothing of the last one in the cache. */
  isCold(time: number): boolean {
    return this.uncached || this.expired(time, this.nextRoute?.model)
  }

  /** Notes the route in a request's header. */
  useRoute(route: Route): void {
    this.route = route
    if (this.picked?.model === route.model && this.picked.provider === route.provider) {
      if ((this.picked.reasoningEffort ?? route.reasoningEffort) === route.reasoningEffort) this.picked = undefined
    }
  }

  /** Notes new input for the next request. */
  add(tokens: number): void {
    this.addedTokens += tokens
  }

  /** Notes a reply to a prompt that is estimated at `tokens`. */
  answer(seq: Seq, sent: Pick<Request, 'turn' | 'time' | 'tokens' | 'hiddenTokens'>, usage: Usage | undefined): void {
    const model = this.route?.model ?? ''
    const tokens = usage ? usage.miss + (usage.hit ?? 0) : sent.tokens
    const rebuilt = this.expired(sent.time, model) || this.replacedBy === 'host'
    if (usage?.hit !== 0) this.surpriseMisses = 0
    else if (!rebuilt && !this.replacedBy && this.last!.tokens >= MIN_CACHED_TOKENS) this.surpriseMisses++

    const expectedMiss = rebuilt || this.replacedBy ? tokens : this.addedTokens
    const missTokens = usage?.hit === undefined ? expectedMiss : usage.miss
    let uncutMissTokens = missTokens
    if (rebuilt || this.surpriseMisses > 0) uncutMissTokens = missTokens + sent.hiddenTokens
    else if (this.replacedBy) uncutMissTokens = this.addedTokens
    const { turn, time, hiddenTokens } = sent
    this.list.push({ turn, time, model, tokens, missTokens, uncutMissTokens, hiddenTokens })

    this.last = { time: sent.time, model, tokens }
    this.lastSeq = seq
    this.addedTokens = 0
    this.replacedBy = undefined
    this.plan.sent = this.plan.now
  }

  /** Starts a child session's own record. A fork shares its parent's cached prefix; a clip does not. */
  inherit(sharesCache: boolean): void {
    this.list.length = 0
    this.surpriseMisses = 0
    if (!sharesCache) this.last = undefined
  }

  private expired(time: number, model: string | undefined): boolean {
    return !this.last || time - this.last.time > CACHE_LIFETIME_MS || (model ?? '') !== this.last.model
  }
}
