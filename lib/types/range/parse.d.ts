/**
 * The turns that `text` chooses among `turns` finished ones, in order. Exclusions apply last, and alone they mean
 * "all but". An interval may reach past either end, but every clause must name a turn.
 *
 * @throws {Refusal} `bad-range`, quoting the clause.
 */
export declare function parseRange(text: string, turns: number): number[];
