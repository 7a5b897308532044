/** A plan: the writes that one operation makes, checked whole before the first. */
import type { Content } from '../outline/message.ts';
import type { BlockRef, Node, Part, PartRecord, TurnNumber } from '../outline/types.ts';
import type { Hold } from '../outline/units.ts';
/** One replacement of surface nodes by a part's node. */
export interface Write {
    /**
     * - `folds` and `opens` are what the operation was asked for.
     * - `rewords` gives a part that stays folded another digest. `relabels` changes no word that the model is sent.
     */
    effect: 'folds' | 'opens' | 'rewords' | 'relabels';
    replaces: readonly Node[];
    members: readonly Node[];
    content: readonly Content[];
    record: PartRecord;
    /** What the model is sent for the new node. */
    tokens: number;
}
/** What an operation writes, and what it leaves of that which was chosen. */
export interface Plan {
    writes: Write[];
    /** The holds that the person has lifted by naming what they cover. */
    lifted?: readonly Hold[];
    pinnedTurns?: TurnNumber[];
    /** Chosen turns that were too small to gain, or that the host has compacted. */
    smallTurns?: TurnNumber[];
    compactedTurns?: TurnNumber[];
    /** Older blocks that a cut takes in, or that the undoing of that cut leaves offloaded. */
    takenIn?: {
        id: string;
        turns: TurnNumber[];
    }[];
}
/** Moves a part to other blocks and leaves its text as it is. */
export declare function relabel(part: Part, blocks: BlockRef[]): Write;
/** How much smaller `writes` make the request. */
export declare function freedBy(writes: readonly Write[]): number;
