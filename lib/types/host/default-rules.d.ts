/** The clip rules for every event type that DSH writes. */
import type { RuleTables } from '../clip/rules.ts';
/** The built-in tables. */
export declare const DEFAULT_TABLES: RuleTables;
