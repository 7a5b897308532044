/** What a route charges, and how its cache behaves. `host/catalog.ts` knows the real ones. */
import type { Route } from '../outline/types.ts';
/** US dollars per million prompt tokens that the cache serves, and that it does not. */
export interface Price {
    hit: number;
    miss: number;
}
/** A price as a catalog lists it. */
export interface Rate extends Price {
    /** The price of a prompt that is not written to a cache, where writing costs extra. */
    plain?: number;
    output?: number;
}
/** A route's prices and cache rules at one time. */
export interface Tariff {
    /** None for a model whose price nobody has told us. */
    price: Rate | undefined;
    /** Prices that replace it for a large prompt, by rising size. */
    tiers?: readonly {
        aboveTokens: number;
        price: Rate;
    }[];
    /** The longest that the provider keeps a prefix that is not used. */
    cacheLifeMs: number;
    /** The cache holds only whole earlier requests, and finds one only if it ends at most this many blocks back. */
    lookBackBlocks?: number;
}
/** The tariff of a route at a time. There is no route before a session's first request. */
export type Tariffs = (route: Route | undefined, time: number) => Tariff;
/** One price and one cache life for every route and hour. */
export declare function fixedTariffs(price: Rate | undefined, cacheLifeMs: number): Tariffs;
/** The price of a prompt of `tokens`. Where no cache serves the route, every token costs the same. */
export declare function priceOf(tariff: Tariff, tokens: number, uncached: boolean): Rate | undefined;
/** `provider/model`, as the settings name a route. */
export declare function routeName({ provider, model }: Route): string;
