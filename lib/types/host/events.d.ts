import type { Notice, NoticeFacts } from '../offload/notices.ts';
import type { Write } from '../offload/plan.ts';
import type { Content, Message } from '../outline/message.ts';
import type { Node, Route } from '../outline/types.ts';
import type { StoredRecord } from './records.ts';
/** The only log format that the plugin reads and writes. */
export declare const LOG_FORMAT = 4;
/** The `source.kind` of the plugin's messages. */
export declare const OWN_KIND = "plugin:dsh-context-clip";
/** The plugin's commands. */
export declare const OWN_COMMANDS: readonly ['klip', 'clip', 'offload', 'restore', 'pin', 'unpin'];
/** A session's header. */
export interface Header {
    version: number;
    id: string;
    createdAt: number;
    cwd?: string;
    isSeeded: boolean;
    delegationDepth?: number;
    agentPreset?: string;
    parentSession?: string;
    origin?: string;
}
/** A message, with what the host and the plugin record on its source. */
export interface HostMessage extends Message {
    source: {
        kind: string;
        form?: string;
        summary?: string;
        compactionId?: string;
        sourceCommandId?: string;
        senderSessionId?: string;
        provider?: string;
        model?: string;
        part?: StoredRecord;
        notice?: NoticeFacts;
        /** The turns whose words this notice of ours repeats. */
        quotedTurns?: number[];
        /** In a clip, a goal round that has lost its goal. */
        trigger?: true;
    };
}
/** The fields that the plugin reads from the data of events. Each type has only some. */
export interface EventData extends Partial<Route> {
    turn?: number | null;
    step?: number;
    message?: HostMessage;
    usage?: {
        inputTokens: number;
        outputTokens: number;
        cacheReadTokens?: number;
        cacheWriteTokens?: number;
    };
    stream?: {
        chunk?: {
            type: string;
        };
    }[];
    meta?: {
        quotedTurns?: number[];
    };
    content?: readonly Content[];
    name?: string;
    rootCallId?: string;
    callId?: string;
    arguments?: unknown;
    isError?: boolean;
    commandId?: string;
    compactionId?: string;
    header?: {
        config: Route & {
            maxTokens?: number;
        };
        tools?: object[];
    };
    reason?: unknown;
    startsSeries?: true;
    contextWindow?: number;
    targets?: {
        seq: number;
        imageIndexes: number[];
    }[];
    todos?: {
        status: string;
    }[];
    active?: boolean;
    inherited?: true;
    /** On the marker that ends a clip's seed: the turns that its title came from, as a range. */
    contextClip?: {
        titleTurns: string;
    };
    title?: string;
    messageSeqs?: number[];
    source?: {
        kind: string;
    };
    shadowedRange?: {
        start: number;
        end: number;
    };
    shadowedSeqs?: number[];
    shadowedTokenCount?: number;
}
/** How an event joins the surface. */
export interface Placement {
    surfaceOp?: 'append' | {
        op: 'replace';
        startSeq: number;
        endSeq: number;
    };
    sourceEventSeqs?: number[];
}
/** One event of a log. */
export interface HostEvent extends Placement {
    type: string;
    seq: number;
    time: number;
    data: EventData;
}
/** The host's own, rough count of a message, which its gauge adds up. */
export type Gauge = (message: Message) => number;
/** The message of an event that is on the surface. */
export declare function messageOf(event: HostEvent): HostMessage;
/** `event` with another message. */
export declare function withMessage(event: HostEvent, message: HostMessage): HostEvent;
/** The message of a notice. */
export declare function noticeMessage({ text, facts, quotedTurns }: Notice): HostMessage;
/** The message that a write puts on the surface. `blank` is for a part whose lead holds its digest. */
export declare function partMessage({ content, record }: Write, blank?: readonly Content[]): HostMessage;
/** Whether the host leaves a message out of requests and out of its gauge. */
export declare function isEmpty({ content, role }: Message): boolean;
/** What the gauge counts for a message. */
export declare function gauged(gauge: Gauge, message: Message): number;
/** The price that must come right before a replacement of `covered`, and the replacement's own placement. */
export declare function replacing(covered: readonly Pick<Node, 'seq' | 'gaugeTokens'>[]): {
    price: EventData;
    placement: Placement;
};
/** Gives `append` the events of `writes`: for each its price, then its message. */
export declare function appendWrites(writes: readonly Write[], blank: readonly Content[], append: (type: string, data: EventData, placement?: Placement) => unknown): void;
