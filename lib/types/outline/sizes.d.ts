import type { Node, Seq } from './types.ts';
/** How the provider's count of a request relates to our estimate. */
export declare function scaleOf(billedTokens: number, estimatedTokens: number): number;
/** The size of the next request: by our estimate, by the host's gauge, and as the provider will count it. */
export declare class Sizes {
    tools: {
        tokens: number;
        gaugeTokens: number;
    };
    /** What folded parts keep out of the request. */
    hiddenTokens: number;
    /** At least as much as a cut of steps and notices could take. */
    workTokens: number;
    /** The nodes that `workTokens` counts, each with about what folding it would free. */
    readonly work: Map<Node, number>;
    /** No part lies after this place. */
    partsThrough: Seq;
    /** Over all answered requests: what they were sent, and what folded parts kept out of them. */
    readonly past: {
        sentTokens: number;
        hiddenTokens: number;
    };
    private surfaceTokens;
    private surfaceGaugeTokens;
    /** The size of the surface through each node that `tokensAfter` was asked about. Appends leave these true. */
    private readonly offsets;
    /** How far the last bill was above the gauge's own count, and its ratio to our estimate. */
    private gaugeLead;
    private scale;
    /** Our estimate, which every figure that we show uses. */
    get sentTokens(): number;
    /** What the host compares with its threshold: its own count, raised to the last bill. */
    get gaugeTokens(): number;
    /** What the provider will count for `tokens` of our estimate, going by its last bill. */
    billed(tokens: number): number;
    /** The size of all that follows a node of the surface. */
    tokensAfter(node: Node): number;
    /** Adds a node that joins the surface, or takes off one that leaves it. */
    count(node: Node, sign: 1 | -1): void;
    /** Notes what a request was billed as. It is `current` unless the surface changed while it was under way. */
    bill(tokens: number | undefined, current: boolean): void;
}
