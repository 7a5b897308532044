import type { Price } from './tariff.ts';
/** The settings of automatic mode, shared by all sessions. */
export interface AutoSettings {
    mode: 'manual' | 'suggest' | 'auto';
    timing: 'payback' | 'cooldown';
    /** The last turns that are never cut. 0 is unset. */
    keepTurns: number;
    cooldownTurns: number;
    minTokens: number;
    /** Requests are kept under this size. 0 is off. */
    targetTokens: number;
    protectPhrases: string[];
    /** Tools whose steps stay. `*` stands for any text. */
    protectTools: string[];
    /** The user's own, by `provider/model` or by model id. `*` serves the models that have no other price. */
    prices: Record<string, Price>;
}
/** The name of a setting. */
export type SettingKey = keyof AutoSettings;
/** The defaults of the settings. */
export declare const DEFAULT_AUTO: AutoSettings;
/** Every setting. */
export declare const SETTING_KEYS: SettingKey[];
/** The key in `prices` for the models that have no other price. */
export declare const ANY_MODEL = "*";
/** What is wrong with a value. */
export type Flaw = {
    kind: 'not-a-choice';
    choices: readonly string[];
} | {
    kind: 'too-small' | 'too-long' | 'too-many';
    limit: number;
} | {
    kind: 'not-whole' | 'ambiguous' | 'not-a-list' | 'not-a-table' | 'not-a-price' | 'not-a-pair' | 'hit-over-miss';
};
/** A value that a setting cannot have. `key` is the path to it, such as `prices.my-model.hit`. */
export interface SettingFault {
    key: string;
    value: string;
    flaw: Flaw;
}
/**
 * Reads the settings in `input` as people write them: `Auto`, `"３"`, `20,000`, `25k`. Null or blank text stands for
 * the default. A setting with a wrong value is left out of `settings`, and named in `faults`.
 */
export declare function readSettings(input: Partial<Record<SettingKey, unknown>>): {
    settings: Partial<AutoSettings>;
    faults: SettingFault[];
};
