/** Writes turns back in the range language. */
/** The shortest range for ascending `turns`, such as `1..3,7`. */
export declare function formatRange(turns: readonly number[]): string;
