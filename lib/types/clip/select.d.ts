/** The first pass of a clip: which events come along, and in what order. */
import { type LogEvent } from './references.ts';
import type { Rulebook } from './rulebook.ts';
/** Events that stay or go together. A group that is not `whole` was never closed. */
export interface Group {
    seqs: number[];
    whole: boolean;
}
/** What a clip takes from a log, still with the log's numbers. */
export interface Selection<Event> {
    events: Event[];
    /** Ascending. */
    turns: number[];
    groups: Group[];
}
/** An event belongs to the last `turn/start` before it. Those before the first are kept. */
export declare function select<Event extends LogEvent>(events: readonly Event[], turns: readonly number[], rulesOf: Rulebook): Selection<Event>;
