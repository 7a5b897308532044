/** What a session has sent so far, and to which routes' caches. */
import { RouteCache, type SystemPrompt } from './route-cache.ts'
import { ByModel, isSameModel } from './routes.ts'
import type { Node, Route, Seq, TurnNumber, Usage } from './types.ts'

/** One answered request. */
export interface Request {
  turn: TurnNumber
  time: number
  route: Route | undefined
  /** The prompt's size: as billed, or else as estimated. */
  tokens: number
  estimatedTokens: number
  /** What the cache did not serve; unknown when the provider reported no usage. */
  missTokens: number | undefined
  /** The messages that were new in it. */
  addedTokens: number
  /** What folded parts kept out of it. */
  hiddenTokens: number
  /** Who had replaced a message since the request before. */
  replacedBy: 'us' | 'host' | undefined
  /** The cache's state, as far as usage has shown it. `lost`: it no longer had the request before. */
  cache: 'kept' | 'lost' | 'absent'
}

/** The requests of one session, and the changes since the last. */
export class Requests {
  readonly list: Request[] = []
  /** For every reply, a parent's included, the seq up to which its request showed the log. By `Node.clock`, from 1. */
  readonly shown: Seq[] = []
  /** The last reply. Messages that have not changed since were cached with it. */
  lastSeq: Seq = -1
  /** The route of the last request, and the one picked for the next. */
  route: Route | undefined
  picked: Route | undefined
  /** Who has replaced a node since the last request. */
  replacedBy: Request['replacedBy']
  prompt: SystemPrompt = { variant: '', head: '', rewritesFrom: undefined, freedTokens: 0 }

  private caches = new ByModel<RouteCache>()
  private addedTokens = 0

  /** The route of the next request. */
  get nextRoute(): Route | undefined {
    return this.picked ?? this.route
  }

  /** The routes that have answered in this session, and the next. */
  get routes(): Route[] {
    return [...this.caches.entries.map(({ route }) => route), this.nextRoute].filter((route) => route !== undefined)
  }

  /** The cache of a route that has answered in this session. */
  cacheOf(route: Route | undefined): RouteCache | undefined {
    return this.caches.get(route)
  }

  /** Notes the route in a request's header. */
  useRoute(route: Route): void {
    this.route = route
    if (this.picked && isSameModel(this.picked, route)) {
      if ((this.picked.reasoningEffort ?? route.reasoningEffort) === route.reasoningEffort) this.picked = undefined
    }
  }

  /** Notes that a node has changed. */
  change({ place }: Node): void {
    for (const { value: cache } of this.caches.entries) cache.changedFrom = Math.min(cache.changedFrom, place)
  }

  /** Notes new input for the next request. */
  add(tokens: number): void {
    this.addedTokens += tokens
  }

  /** Notes a reply to a prompt that is estimated at `tokens`. */
  answer(seq: Seq, sent: Pick<Request, 'turn' | 'time' | 'tokens' | 'hiddenTokens'>, usage: Usage | undefined): void {
    const { route, replacedBy, addedTokens } = this
    const { turn, time, hiddenTokens } = sent
    const tokens = usage ? usage.miss + (usage.hit ?? 0) : sent.tokens
    const cache = this.caches.get(route) ?? this.caches.add(route, new RouteCache())
    const expired = cache.last !== undefined && cache.isCold(time, Infinity)
    const lost = cache.add({ seq, time, tokens, prompt: this.prompt }, usage)

    this.list.push({
      turn,
      time,
      route,
      tokens,
      estimatedTokens: sent.tokens,
      missTokens: usage?.miss,
      addedTokens,
      hiddenTokens,
      replacedBy,
      cache: cache.absent ? 'absent' : lost || expired ? 'lost' : 'kept',
    })
    this.shown.push(seq)
    this.lastSeq = seq
    this.addedTokens = 0
    this.replacedBy = undefined
  }

  /** Starts a child session's own record. A fork shares its parent's cached prefix; a clip does not. */
  inherit(sharesCache: boolean): void {
    this.list.length = 0
    if (!sharesCache) this.caches = new ByModel()
  }
}
