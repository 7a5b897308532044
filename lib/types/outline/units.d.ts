import type { Outline } from './outline.ts';
import type { Node, StepNumber, TurnNumber } from './types.ts';
/**
 * Why a unit stays where it is. The person can lift the last two by naming the unit.
 *
 * - `words`: it holds what the person said. `tool`: it calls a tool that the settings protect.
 */
export type Hold = 'offloaded' | 'standing' | 'running' | 'pinned' | 'words' | 'tool';
/** What the user has asked to keep. */
export interface Protection {
    pins: ReadonlySet<TurnNumber>;
    /** Matches the names of protected tools. */
    tools?: RegExp | undefined;
}
/** No pin and no protected tool. */
export declare const UNPROTECTED: Protection;
/** Matches the tools that `names` list, in any case. In a name, `*` stands for any text. */
export declare function toolPattern(names: readonly string[]): RegExp | undefined;
/** The least that a cut can take: one message, or a reply with all of its results. */
export interface Unit {
    nodes: Node[];
    turn: TurnNumber;
    step: StepNumber;
    tokens: number;
    hold: Hold | undefined;
}
/** Splits the surface, or its end from a turn on. */
export declare function unitsOf(outline: Outline, protection: Protection, fromTurn?: TurnNumber): Unit[];
/** The nodes of the newest unit but for notices: between two steps, the last reply and its results. */
export declare function newestNodes(outline: Outline): Node[];
/** The unit whose last node is `last`. */
export declare function unitEndingIn(outline: Outline, protection: Protection, last: Node): Unit;
/** Whether `later` directly follows `earlier` on the surface. */
export declare function adjoins(earlier: {
    nodes: readonly Node[];
}, later: {
    nodes: readonly Node[];
}): boolean;
/** Why a node of the surface may not be hidden, if it may not. This is the one statement of what is protected. */
export declare function holdOf(outline: Outline, { pins, tools }: Protection, node: Node): Hold | undefined;
/** Whether the person's own words are among these messages. */
export declare function holdsWords(members: readonly Node[]): boolean;
/**
 * Whether a part's members are more than one prompt or one step, as in part record 1. Such a part cannot be split, so
 * it may fold, and its digest repeats the person's words in full.
 */
export declare function isMixed(members: readonly Node[]): boolean;
