/** The closed set of refusals. Each is worded at the edge, in `words/`. */
import type { SettingFault } from './policy/settings.ts';
/** Why a range cannot be used. */
export type RangeProblem = 'empty' | 'syntax' | 'zero' | 'beyond' | 'backwards' | 'nothing-left';
/** What a clip can be sent to by name. */
export type Named = 'session' | 'workspace';
/** The facts that each refusal carries. */
export interface Refusals {
    /** With `of`, the range was one of steps, and `turns` counts those. */
    'bad-range': {
        problem: RangeProblem;
        clause: string;
        turns: number;
        of?: 'steps';
    };
    'bad-option': {
        option: string;
        usage: string;
    };
    'bad-input': {
        detail: string;
        fault?: SettingFault;
    };
    'bad-rule': {
        detail: string;
    };
    'bad-setting': SettingFault;
    'retired-setting': object;
    /** With `ours`, this plugin got the names and the other one failed. */
    'name-clash': {
        names: string[];
        ours?: true;
    };
    'options-conflict': {
        options: string[];
    };
    'step-not-found': {
        turn: number;
        steps: number;
    };
    'unknown-setting': {
        keys: string[];
    };
    'not-json': object;
    'too-large': {
        what: 'range' | 'title' | 'gist' | 'note' | 'query' | 'body' | 'spans' | 'candidates' | 'command' | 'redact';
        limit: number;
    };
    'no-turns': object;
    'session-not-found': {
        sessionId: string;
    };
    'block-not-found': {
        block: string;
    };
    'seq-not-found': {
        seq: number;
    };
    'page-not-found': {
        pages: number;
    };
    'unsafe-span': {
        running: boolean;
        starts: number[];
        ends: number[];
    };
    'spans-overlap': object;
    'already-offloaded': {
        blocks: string[];
    };
    'not-offloaded': object;
    pinned: {
        turns: number[];
    };
    'no-gain': {
        turns?: number[];
    };
    'nothing-to-clip': object;
    'no-match': {
        words: string;
    };
    'name-not-found': {
        what: Named;
        name: string;
        known: string[];
    };
    'name-ambiguous': {
        what: Named;
        name: string;
        fits: string[];
    };
    'bad-target': {
        problem: 'same' | 'blank' | 'no-folder';
    };
    'clip-too-large': {
        tokens: number;
        limit: number;
        into: boolean;
    };
    'not-redacted': {
        texts: string[];
    };
    compacted: {
        turns?: number[];
    };
    compacting: object;
    'over-window': {
        tokens: number;
        limit: number;
        fits: number[];
    };
    'no-neighbour': object;
    'not-merged': object;
    'no-suggestion': object;
    'unknown-format': {
        version: number;
    };
    'unsupported-host': {
        missing: string[];
    };
    'session-unavailable': {
        detail: string;
    };
    'invalid-seed': {
        detail: string;
    };
    'write-failed': {
        detail: string;
    };
    'store-failed': {
        detail: string;
    };
    internal: {
        detail: string;
    };
}
/** The code of a refusal. */
export type RefusalCode = keyof Refusals;
/** An operation that was not done, and why. */
export declare class Refusal<Code extends RefusalCode = RefusalCode> extends Error {
    readonly code: Code;
    readonly facts: Refusals[Code];
    constructor(code: Code, facts: Refusals[Code], options?: ErrorOptions);
}
/** `error` itself when it is a refusal, else a refusal with `code` that quotes it. */
export declare function asRefusal(error: unknown, code?: 'internal' | 'write-failed' | 'store-failed' | 'invalid-seed' | 'session-unavailable'): Refusal;
