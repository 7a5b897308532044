/** The words of the design as types: turn, step, node, part and block. */
import type { Message } from './message.ts';
/** An event's place in the log. */
export type Seq = number & {
    readonly unit?: 'seq';
};
/** A turn's number in the log, from 1. */
export type TurnNumber = number & {
    readonly unit?: 'turn';
};
/** A step's number within its turn, from 1. */
export type StepNumber = number & {
    readonly unit?: 'step';
};
/** Who made a cut. */
export type Author = 'user' | 'model' | 'auto';
/**
 * What a message is to a cut.
 *
 * - `prompt`: the person's words, or for a subagent its parent's.
 * - `trigger`: what opens a turn in their place, such as a goal round.
 * - `notice`: passing news, which may go. `report`: news that a digest repeats, such as the end of a job.
 * - `snapshot`: news of which only the newest must stay.
 * - `standing`: instructions, and all that is unknown. Like `system`, `summary` and `foreign`, it always stays.
 * - `summary`: what the host's compaction left. `foreign`: what another plugin put in the place of other messages.
 */
export type NodeKind = 'system' | 'prompt' | 'trigger' | 'reply' | 'result' | 'notice' | 'report' | 'snapshot' | 'standing' | 'summary' | 'foreign' | 'part';
/** A call that a program made, such as one inside `run_code`. The model saw only what the program printed. */
export interface InnerCall {
    /** The model's call that ran the program. */
    rootId: string;
    name: string;
    input: unknown;
    result: Pick<Message, 'content' | 'isError'>;
}
/** What the log says of a step besides its messages. */
export interface StepFacts {
    /** It loaded a skill. */
    skill?: true;
    /** It read offloaded text. */
    recalls?: true;
    /** The calls that the person answered in their own words, or whose plan they approved. */
    answered?: string[];
    inner?: InnerCall[];
}
/** A message that is, or was, on the surface. A part keeps one node through all of its writes. */
export interface Node {
    seq: Seq;
    /** The seq of the first recorded message under it, which orders nodes as the surface does. */
    place: Seq;
    kind: NodeKind;
    message: Message;
    /** The turn and the step whose work it holds. For a replacement they are not those that wrote it. */
    turn: TurnNumber;
    step: StepNumber;
    /** How many requests had been answered when it was recorded or, for a part, last folded or opened. */
    clock: number;
    /** What the model is sent for it. */
    tokens: number;
    /** What the host's own, rougher gauge counts for it. */
    gaugeTokens: number;
    /** When the model last had to read it anew. */
    changedAt: Seq;
    /** On a reply. */
    facts: StepFacts | undefined;
    /** Where the host keeps its attachments, by their ids. */
    paths: Record<string, string> | undefined;
    /** What it replaced; for a part, its members. */
    covers: Node[] | undefined;
    coveredBy: Node | undefined;
    part: Part | undefined;
    previous: Node | undefined;
    next: Node | undefined;
}
/** A block as its parts name it. */
export interface BlockRef {
    id: string;
    title: string;
    /** The turns whose words the title may repeat, as a range. */
    titleTurns: string;
    by: Author;
    /** The person or the model chose the title. Otherwise it is the first words of a prompt, and no digest shows it. */
    named?: true;
}
/** How much of a folded part the model gets: a work log, one line for its turn, or only a marker. */
export type Depth = 'log' | 'line' | 'dropped';
/** Words that came with a cut: the model's gist or the person's note. */
export interface Remark {
    kind: 'gist' | 'note';
    text: string;
    /** The turns whose words it may repeat, as a range. */
    turns: string;
    /** The block that the cut made. */
    block: string;
}
/** What each write of a part records in the log. A folded part has either a `depth` or a `lead`. */
export interface PartRecord {
    v: 2;
    /** The id of its first member. */
    id: string;
    open: boolean;
    /** It holds a digest of this depth, for itself and for the parts that name it as their lead. */
    depth?: Depth;
    /** The id of an earlier part whose digest tells of this one too. The model is sent nothing for it. */
    lead?: string;
    /** The block that cut it, then each block that took it in. The last is its block now. */
    blocks: BlockRef[];
    /** The block that dropped it, if that is not the one that cut it. Undoing that cut brings its work log back. */
    droppedBy?: string;
    remarks?: Remark[];
    /** The ids of its members, on the first write only. */
    members?: string[];
}
/** One step, or one prompt, that one node stands for, folded or open. In part record 1 it may be a whole turn. */
export interface Part {
    node: Node;
    /** The seq of its first write. */
    cutAt: Seq;
    members: Node[];
    /** The size of its members. */
    tokens: number;
    record: PartRecord;
    /** Its digest (null when open) in the last request, noted when it changes: changing it back keeps the cache. */
    lastSent?: {
        request: Seq;
        changedAt: Seq;
        digest: string | null;
    };
}
/** Tokens by what they are. `other` is instructions, notices, summaries and digests. */
export interface MakeUp {
    prompt: number;
    reasoning: number;
    answer: number;
    calls: number;
    results: number;
    other: number;
}
/** How a turn ended that did not finish its work. */
export interface Ending {
    kind: 'stopped' | 'failed';
    /** The error, if there was one. */
    detail?: string;
}
/** One turn as it was recorded. */
export interface Turn {
    number: TurnNumber;
    seq: Seq;
    time: number;
    /** Its prompts and triggers. */
    openers: Node[];
    makeUp: MakeUp;
    /** How many steps it has begun. */
    steps: number;
    lastReply: Node | undefined;
    ending: Ending | undefined;
}
/** The model that requests go to. */
export interface Route {
    provider: string;
    model: string;
    reasoningEffort?: string;
}
/** What the provider billed for a prompt. `hit` is unknown when it reports no cache. */
export interface Usage {
    hit: number | undefined;
    miss: number;
}
