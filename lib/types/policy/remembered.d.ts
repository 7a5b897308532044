import type { Outline } from '../outline/outline.ts';
import type { TurnNumber } from '../outline/types.ts';
/** The default of the `protectPhrases` setting. `^` ties a phrase to the start of a sentence or a clause. */
export declare const DEFAULT_PHRASES: string[];
/** Gives a test for the turns of `outline`, which reads each prompt once. A Latin phrase matches only as whole words. */
export declare function rememberedTurns(outline: Outline, phrases: readonly string[]): (turn: TurnNumber) => boolean;
