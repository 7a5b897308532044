/** The clip engine: keeps the chosen turns of a log, renumbers them, and makes every reference follow. */
import type { LogEvent } from './references.ts';
import type { RuleTables } from './rules.ts';
/**
 * The events of `turns`, with turns numbered from 1 and seqs from 0. An event belongs to the last `turn/start` before
 * it; those before the first are kept. An event whose hard reference is cut is dropped, until none dangles.
 *
 * Seqs only identify events: they must be unique, and the order is that of the array.
 */
export declare function reindex<Event extends LogEvent>(events: readonly Event[], turns: readonly number[], tables: RuleTables): Event[];
