/** `index`, moved back if it would split a surrogate pair. */
export declare function wholeCharacter(text: string, index: number): number;
/** `text` on one line, without control characters. */
export declare function oneLine(text: string): string;
/** The start of `text` on one line of at most `chars` characters. */
export declare function firstWords(text: string, chars: number): string;
/** About how many characters of `text` make `tokens`. */
export declare function charsFor(text: string, tokens: number): number;
/**
 * `text`, or when it is well over `maxTokens`, its start and its end with a note of what is left out. Both are cut at
 * the best break that is near, and the last paragraph, which is the conclusion, stays whole if it fits.
 */
export declare function shorten(text: string, maxTokens: number): string;
/** `word`, which is in small letters, with a number added if need be, such that no text holds it as a tag. */
export declare function freeTag(word: string, texts: readonly string[]): string;
