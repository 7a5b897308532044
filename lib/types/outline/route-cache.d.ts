/** What one route's cache holds of a session, and what the usage that it reported has shown about it. */
import type { Node, Seq, Usage } from './types.ts';
/** What the host will do to the system prompt by itself. `host/head.ts` keeps it up to date. */
export interface SystemPrompt {
    /** Names the one that the next request will have, its model aside. */
    variant: string;
    /** The text with which requests begin. It may be an earlier one. */
    head: string;
    /** After any replacement the host changes the request from here on: from its first byte, or from a message. */
    rewritesFrom: 'head' | Node | undefined;
    /** What that rewriting frees. */
    freedTokens: number;
}
/** A request that the cache has seen. */
export interface Cached {
    /** Its reply. */
    seq: Seq;
    time: number;
    tokens: number;
    prompt: SystemPrompt;
}
/** One route's cache. */
export declare class RouteCache {
    /** The newest requests, each of which extended the one before. */
    readonly requests: Cached[];
    /** No message before this place has changed since the last of them. */
    changedFrom: Seq;
    private surpriseMisses;
    /** The shortest idle time after which the cache was gone, and the longest that it outlived. */
    private lostAfterMs;
    private keptAfterMs;
    get last(): Cached | undefined;
    /** Whether usage shows that the route has no cache at all. */
    get absent(): boolean;
    /** Whether a message has been replaced since the last request. */
    private get outdated();
    /** Whether the last request is known to be gone at `time`, from the provider's longest life or from usage. */
    isCold(time: number, lifeMs: number): boolean;
    /** Notes a request, and gives whether its usage shows that the cache had lost the one before. */
    add(request: Cached, usage: Usage | undefined): boolean;
    /** Some providers leave a zero out of their usage, so no count of hits means none. */
    private learn;
    private outlived;
}
