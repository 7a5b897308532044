import type { Node } from './types.ts';
/** A digest shortens a final answer past this size. */
export declare const ANSWER_TOKENS = 1200;
/** Whether a node is an answer that a work log would only repeat. */
export declare function isPlainAnswer({ kind, message, tokens }: Node): boolean;
