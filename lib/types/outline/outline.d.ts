import { Requests } from './requests.ts';
import { Sizes } from './sizes.ts';
import { Surface } from './surface.ts';
import type { Node, Part, PartRecord, Route, Seq, StepFacts, Turn, TurnNumber, Usage } from './types.ts';
/** A message as it enters the log. With `tokens`, its size is already known. */
export type Arrival = Pick<Node, 'seq' | 'kind' | 'message' | 'gaugeTokens' | 'paths'> & {
    tokens?: number | undefined;
};
/** Turns, surface, parts and requests of one session. */
export declare class Outline {
    readonly sketched: boolean;
    readonly surface: Surface;
    readonly requests: Requests;
    readonly sizes: Sizes;
    /** Turn `n` is at `n - 1`. The last may be running. */
    readonly turns: Turn[];
    readonly parts: Part[];
    readonly partsById: Map<string, Part>;
    /** The parts that each block id has ever named. */
    readonly partsByBlock: Map<string, Set<Part>>;
    /** The block that each write of a part put it in, by the write's seq. */
    readonly blockBySeq: string[];
    /** Open parts by the id of their node's message. */
    readonly openParts: Map<string, Part>;
    /** By producer. */
    readonly newestSnapshots: Map<string, Node>;
    /** The reply that wrote the newest todo list, while that has open items. */
    todoReply: Node | undefined;
    title: string;
    windowTokens: number | undefined;
    /** The next request's model ties reasoning to the history before it, so a change there drops it. */
    bindsReasoning: boolean;
    turnRunning: boolean;
    stepRunning: boolean;
    compacting: boolean;
    /** Requests answered so far, a parent's included. Automatic mode's clocks count these. */
    clock: number;
    /** Turns that came from a clip's source or, if it is forked, from its parent. */
    inheritedTurns: number;
    forked: boolean;
    /** The request that awaits its reply: what it left out, and the first write that came too late for it. */
    inFlight: {
        hiddenTokens: number;
        lateSeq?: Seq;
    } | undefined;
    /** The turn of the last automatic cut. */
    lastAutoTurn: TurnNumber;
    /** The newest turn that has ever gone down to a line. */
    lastLineTurn: TurnNumber;
    /** The model whose reasoning alone is sent, on a route that drops that of others. */
    private soleReasoner;
    /** Messages that arrive between turns are first read in the next one, and belong to it. */
    private upcoming;
    /** @param sketched No model will read its new digests, so they need only have their size. */
    constructor(sketched?: boolean);
    get finishedTurns(): number;
    /** The size of the next request, its new prompt aside. */
    get sentTokens(): number;
    /** The size of the tool schemas. */
    get toolTokens(): number;
    /** The turn that a message joins now. */
    get currentTurn(): Turn;
    /** What is known of the running step, to add to. */
    get stepFacts(): StepFacts;
    startTurn(seq: Seq, time: number): void;
    startStep(): void;
    /** Notes the request that a reply answers. Call it before appending the reply. */
    answer(seq: Seq, time: number, usage: Usage | undefined): void;
    append(arrival: Arrival): void;
    /** Applies a replacement. `record` makes it a write of a part, if it fits what it replaces. */
    replace(arrival: Arrival, startSeq: Seq, endSeq: Seq, record?: PartRecord): void;
    /** Applies the host's marks on images that no longer fit a request. */
    dropImages(seq: Seq, indexes: readonly number[]): void;
    /** Sizes replies for a route that is sent only the reasoning of `route`'s own model; with none, all reasoning counts. */
    sendReasoningOf(route: Route | undefined): void;
    private newNode;
    /** A new part starts out open, which is what its members were. */
    private addPart;
    private writePart;
}
