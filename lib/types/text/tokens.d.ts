/**
 * Estimates DeepSeek token counts in one pass, without a vocabulary.
 *
 * Tokens mostly begin where the kind of character changes, so a character is weighed by its kind and the kind before
 * it. Weights are hundredths of a token: a least-squares fit of the relative error against the DeepSeek V3 tokenizer,
 * on English, code, JSON, tool output and Chinese. `bench/tokens.ts` measures the result.
 */
/**
 * About how many tokens DeepSeek makes of `text`: within 10% for 9 texts in 10 of 50 tokens or more, in English, code,
 * JSON, tool output or Chinese. Other languages are rougher, and so is a text that repeats one string throughout, such
 * as a path on every line. Only the empty text counts 0.
 */
export declare function estimateTokens(text: string): number;
