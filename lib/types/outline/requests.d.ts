/** What a session has sent so far, and to which routes' caches. */
import { RouteCache, type SystemPrompt } from './route-cache.ts';
import type { Node, Route, Seq, TurnNumber, Usage } from './types.ts';
/** One answered request. */
export interface Request {
    turn: TurnNumber;
    time: number;
    route: Route | undefined;
    /** The prompt's size: as billed, or else as estimated. */
    tokens: number;
    estimatedTokens: number;
    /** What the cache did not serve; unknown when the provider reported no usage. */
    missTokens: number | undefined;
    /** The messages that were new in it. */
    addedTokens: number;
    /** What folded parts kept out of it. */
    hiddenTokens: number;
    /** Who had replaced a message since the request before. */
    replacedBy: 'us' | 'host' | undefined;
    /** The cache's state, as far as usage has shown it. `lost`: it no longer had the request before. */
    cache: 'kept' | 'lost' | 'absent';
}
/** The requests of one session, and the changes since the last. */
export declare class Requests {
    readonly list: Request[];
    /** For every reply, a parent's included, the seq up to which its request showed the log. By `Node.clock`, from 1. */
    readonly shown: Seq[];
    /** The last reply. Messages that have not changed since were cached with it. */
    lastSeq: Seq;
    /** The route of the last request, and the one picked for the next. */
    route: Route | undefined;
    picked: Route | undefined;
    /** Who has replaced a node since the last request. */
    replacedBy: Request['replacedBy'];
    prompt: SystemPrompt;
    private caches;
    private addedTokens;
    /** The route of the next request. */
    get nextRoute(): Route | undefined;
    /** The routes that have answered in this session, and the next. */
    get routes(): Route[];
    /** The cache of a route that has answered in this session. */
    cacheOf(route: Route | undefined): RouteCache | undefined;
    /** Notes the route in a request's header. */
    useRoute(route: Route): void;
    /** Notes that a node has changed. */
    change({ place }: Node): void;
    /** Notes new input for the next request. */
    add(tokens: number): void;
    /** Notes a reply to a prompt that is estimated at `tokens`. */
    answer(seq: Seq, sent: Pick<Request, 'turn' | 'time' | 'tokens' | 'hiddenTokens'>, usage: Usage | undefined): void;
    /** Starts a child session's own record. A fork shares its parent's cached prefix; a clip does not. */
    inherit(sharesCache: boolean): void;
}
