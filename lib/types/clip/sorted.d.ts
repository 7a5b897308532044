/** Binary search. */
/** How many of `sorted` are less than `bound`. */
export declare function countBelow(sorted: readonly number[], bound: number): number;
