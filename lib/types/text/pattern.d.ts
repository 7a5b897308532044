/** Users' words as the source of a regular expression. */
/** Matches `text` with any spacing between its words. */
export declare function loosePhrase(text: string): string;
/** Like `loosePhrase`, but not inside a longer Latin word. */
export declare function wholePhrase(text: string): string;
