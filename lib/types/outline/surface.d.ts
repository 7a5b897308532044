/** The ordered nodes that the model is sent. A linked list, so that a replacement costs only its own length. */
import type { Node, Seq } from './types.ts';
/** The surface, and every node that was ever on it. */
export declare class Surface {
    /** Every node that was ever on it, once, in the order in which they joined it. */
    readonly recorded: Node[];
    private readonly bySeq;
    private first;
    private last;
    private listed;
    /** The nodes in the order in which they are sent. */
    get nodes(): readonly Node[];
    get head(): Node | undefined;
    /** The newest node, from which `previous` leads back through all. */
    get tail(): Node | undefined;
    /** The node that has, or ever had, this seq. */
    at(seq: Seq): Node | undefined;
    /** The nodes from one seq to another, which the host has checked to be on the surface in this order. */
    slice(startSeq: Seq, endSeq: Seq): Node[];
    append(node: Node): void;
    /** Puts `node` in the place of what it covers. */
    replace(node: Node, covered: Node[]): void;
    /** Gives `node` a new seq; its old ones still name it. */
    renumber(node: Node, seq: Seq): void;
    private link;
}
/** The recorded messages under `nodes`, with every replacement undone. System prompts belong to no turn and are left out. */
export declare function originalsOf(nodes: readonly Node[]): Node[];
/** The messages that a node stands for: a part's members, or else itself. */
export declare function membersOf(node: Node): readonly Node[];
/** The size of `nodes`. */
export declare function tokensOf(nodes: readonly {
    tokens: number;
}[]): number;
/** The distinct turns of `items`, ascending. */
export declare function turnsOf(items: readonly {
    turn: number;
}[]): number[];
/** The distinct steps of the replies among `nodes`, ascending. */
export declare function stepsIn(nodes: readonly Node[]): number[];
