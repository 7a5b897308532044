/** One piece of a message. Types that are not listed pass through untouched. */
export type Content = {
    type: 'text' | 'reasoning';
    text: string;
} | {
    type: 'tool-call';
    id: string;
    name: string;
    arguments: string;
} | {
    type: 'image' | 'file';
    attachment: Attachment;
    offloaded?: true;
};
/** An image or a file that the host stores outside the log. */
export interface Attachment {
    attachmentId: string;
    name?: string;
    width?: number;
    height?: number;
}
/** A message. The host's further fields travel with it. */
export interface Message {
    id: string;
    role: string;
    content: readonly Content[];
    /** Who wrote it; for a reply, also the model. */
    source: {
        kind: string;
        provider?: string;
        model?: string;
    };
    toolCallId?: string;
    isError?: boolean;
}
/** The size of one piece. */
export declare function contentTokens(content: Content): number;
/** The size of a message. */
export declare function messageTokens(message: Message): number;
/** A message's plain text, without reasoning or calls; or else its reasoning. */
export declare function textOf({ content }: Pick<Message, 'content'>, type?: 'text' | 'reasoning'): string;
/** The words of a message: its texts, its reasoning and the arguments of its calls. */
export declare function wordsOf({ content }: Message): string[];
/** A short stand-in for a piece that is not text, with its path if `paths` has it. */
export declare function describeAttachment(content: Content, paths?: Record<string, string>): string;
/** Whether a message calls a tool. A reply that does not is an answer. */
export declare function callsTools({ content }: Message): boolean;
/** The tool that a reply calls under an id. */
export declare function toolOf({ content }: Message, callId: string): string | undefined;
/** The images of a message, in order. */
export declare function imagesOf(message: Message): Extract<Content, {
    attachment: Attachment;
}>[];
/** `message` with the host's "left out" mark on each image for which `marked` says so; it is asked once per image. */
export declare function markImages(message: Message, marked: (index: number) => boolean): Message;
/** The size of a reply on a route that is not sent its reasoning. */
export declare function tokensWithoutReasoning(reply: Message): number;
