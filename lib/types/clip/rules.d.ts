/** One fact about an event type. Paths are dotted, from the event: `data.parentSeq`. */
export type Rule = 
/** One reference. The event is dropped if its target is gone. */
{
    kind: 'value';
    path: string;
}
/** One reference that is removed, and not its event, if the target is gone. */
 | {
    kind: 'soft';
    path: string;
}
/**
 * References; with `each`, objects that hold one in that field. Dead ones are filtered. When all are dead the event
 * is dropped, unless `keep` leaves `[]`.
 */
 | {
    kind: 'array';
    path: string;
    keep?: boolean;
    each?: string;
}
/** A closed range, intersected with the survivors (with `surface`, those that are messages). Dropped when empty. */
 | {
    kind: 'interval';
    startPath: string;
    endPath: string;
    surface?: boolean;
}
/** A string, or a list of them, that starts with `prefix` and ends in a reference. */
 | {
    kind: 'suffix';
    path: string;
    prefix: string;
}
/** Drops this event and the next `n`. */
 | {
    kind: 'skip-n';
    n: number;
}
/** Drops through the next event of type `till`, nesting like brackets. */
 | {
    kind: 'skip-till';
    till: string;
}
/** Events with the same `name` and value at `path` stay or go together, and go if none is of type `closedBy`. */
 | {
    kind: 'group';
    name: string;
    path: string;
    closedBy?: string;
}
/**
 * The last value wins: the last event of the type survives a cut, at the end of the clip. It also sets the state of
 * the type that it `voids`, so an earlier event of that type does not.
 */
 | {
    kind: 'state';
    voids?: string;
}
/** In force until the next of its type: one that is cut moves to the start of the next kept turn. */
 | {
    kind: 'carry';
} | SurfaceRule;
/** A rule that depends on what the clip's model is sent or on where the clip goes. `reindex` alone passes it over. */
export type SurfaceRule = 
/** The system prompt. The current one opens the clip, and all others go. */
{
    kind: 'head';
}
/** The size of what a replacement hides. It is worked out afresh for each replacement that comes along. */
 | {
    kind: 'price';
}
/** Comes with the replacement whose message has the value at `path` in the field `source` of its source. */
 | {
    kind: 'follows';
    path: string;
    source: string;
}
/**
 * May quote any earlier turn, or hold the next prompt, so it comes only if all of those do. It never comes if the
 * value at `path` is one of `stale`.
 */
 | {
    kind: 'row';
    path: string;
    stale: string[];
}
/** Tied to the folder: it does not go to another workspace. */
 | {
    kind: 'local';
};
/** The rules of one event type. They extend those of `*`, or replace them with `override`. */
export interface Cell {
    rules: Rule[];
    override?: boolean;
}
/** Cells by event type. */
export type RuleTable = Record<string, Cell>;
/** All that the engine knows about a log. */
export interface RuleTables {
    /** References to turn numbers. */
    turnRules: RuleTable;
    /** References to seqs, and what is dropped or moved. */
    seqRules: RuleTable;
    /** The types that produce messages. */
    seqSurface: string[];
}
/**
 * `base` with a user's tables added. A user's cell extends the built-in one; with `override`, or with no rules, it
 * replaces it.
 *
 * @throws {Refusal} `bad-rule`, naming the place.
 */
export declare function extendTables(base: RuleTables, custom: unknown): RuleTables;
/** The rules that hold for `type`. */
export declare function rulesFor(table: RuleTable, type: string): Rule[];
