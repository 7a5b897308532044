/** Users' words as the source of a regular expression, and a class of characters as a table. */
/** Matches `text` with any spacing between its words. */
export declare function loosePhrase(text: string): string;
/** Like `loosePhrase`, but not inside a longer Latin word. */
export declare function wholePhrase(text: string): string;
/** By character code: whether `pattern` matches that ASCII character. */
export declare function classOf(pattern: RegExp): Uint8Array;
