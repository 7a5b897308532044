/** Applies the rules that hold references to one event. */
import type { Rule } from './rules.ts';
/** One event of a log. The engine needs no more of it. */
export interface LogEvent {
    readonly type: string;
    readonly seq: number;
    readonly data?: unknown;
}
/** Where references lead after a clip. */
export interface Targets {
    /** The new number, or undefined if the target is gone. */
    get(reference: number): number | undefined;
    /** The new numbers of the first and the last survivor in a closed range. */
    within(start: number, end: number, surface: boolean): [number, number] | undefined;
}
/** Gives the event with one rule's references followed, or undefined if that drops it. The input is never changed. */
export type Follower = <Event extends LogEvent>(event: Event, targets: Targets) => Event | undefined;
/** The value at a dotted path, split. */
export declare function readPath(value: unknown, path: readonly string[]): unknown;
/** The follower of a rule, if it holds references. A field that is missing, or holds no number, refers to nothing. */
export declare function followerOf(rule: Rule): Follower | undefined;
