/** What the plugin tells the model when it acts by itself. */
/** The facts of a notice, from which the page words it in the user's language. */
export type NoticeFacts = {
    kind: 'auto';
    spans: number;
    tokens: number;
} | {
    kind: 'ask';
    candidates: number;
} | {
    kind: 'refold';
    blocks: string[];
}
/** Turns of another session, quoted into this one. */
 | {
    kind: 'record';
    title: string;
    range: string;
}
/** A clip was made in another workspace. */
 | {
    kind: 'moved';
    folder: string;
};
/** A message from the plugin to the model. */
export interface Notice {
    text: string;
    facts: NoticeFacts;
    /** The turns whose words it repeats. */
    quotedTurns?: number[];
}
/** Follows an automatic cut of `spans` blocks that freed `tokens`. */
export declare function autoNotice(spans: number, tokens: number): Notice;
/** Follows a cut that made room for a request which the provider had refused. */
export declare function refoldNotice(blocks: string[]): Notice;
