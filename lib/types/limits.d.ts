/** Limits on input, well above real use. */
import { type Refusals } from './errors.ts';
/** In characters, except `body` (bytes), `spans` (per call) and `candidates` (per question to the model). */
export declare const LIMITS: Record<Refusals['too-large']['what'], number>;
/** Refuses a `size` over its limit. */
export declare function checkLimit(what: keyof typeof LIMITS, size: number): void;
/** A title, a gist or a query on one line, within its limit; undefined if it is blank. */
export declare function lineOf(what: 'title' | 'gist' | 'note' | 'query', text?: string): string | undefined;
