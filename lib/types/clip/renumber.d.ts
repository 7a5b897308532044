/** The second pass of a clip: numbers turns from 1 and seqs from 0, and makes every reference follow. */
import type { LogEvent } from './references.ts';
import type { Rulebook } from './rulebook.ts';
import type { Selection } from './select.ts';
/** Copies of the selected events. One whose hard reference is cut is dropped, and so on until none dangles. */
export declare function renumber<Event extends LogEvent>({ events, turns, groups }: Selection<Event>, rulesOf: Rulebook): Event[];
