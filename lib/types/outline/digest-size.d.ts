import type { Node } from './types.ts';
/** How many tokens of each thing a work log repeats. */
export declare const TOKENS: {
    said: number;
    thought: number;
    command: number;
    target: number;
    pattern: number;
    error: number;
    report: number;
    prompt: number;
};
/** The share of a step's reasoning that its conclusions may take. */
export declare const THOUGHT_SHARE = 0.2;
/** The share of a stretch's size that its index of names may take. */
export declare const INDEX_SHARE = 0.045;
/** About what a turn's line costs. */
export declare const LINE_TOKENS = 60;
/** About what folding `node` frees. */
export declare function gainOf(node: Node): number;
/** The share of a work log that tells of `nodes`. */
export declare function guessDigestTokens(nodes: readonly Node[]): number;
