/** The pure clip engine, for programs that re-index a DSH log themselves: `dsh-context-clip/engine`. */
export type { LogEvent } from './clip/references.ts';
export { reindex } from './clip/reindex.ts';
export { type Cell, extendTables, type Rule, type RuleTable, type RuleTables } from './clip/rules.ts';
export { Refusal } from './errors.ts';
export { DEFAULT_TABLES } from './host/default-rules.ts';
export { formatRange } from './range/format.ts';
export { parseRange } from './range/parse.ts';
