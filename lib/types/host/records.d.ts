/** Reads the record of a part in any format that a release has written. */
import type { BlockRef, PartRecord, TurnNumber } from '../outline/types.ts';
/** Part record 1: a part could be a whole turn, had a digest of its own, and did not say where its words came from. */
interface Record1 {
    v: 1;
    id: string;
    open: boolean;
    /** `named` meant that the person chose the title. */
    blocks: Omit<BlockRef, 'titleTurns'>[];
    gist?: string;
    members?: string[];
}
/** A record as a log may hold it. */
export type StoredRecord = PartRecord | Record1;
/**
 * The record in today's format; undefined for one from a later release, whose node is then left alone.
 *
 * @param turns How many turns the log had when it was written.
 */
export declare function readRecord(stored: StoredRecord | undefined, turns: TurnNumber): PartRecord | undefined;
export {};
