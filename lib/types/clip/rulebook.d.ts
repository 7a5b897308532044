/** Rule tables, ready to run. */
import { type Follower } from './references.ts';
import { type Rule, type RuleTables } from './rules.ts';
type RuleOf<Kind extends Rule['kind']> = Extract<Rule, {
    kind: Kind;
}>;
/** The rules of one event type. Where only one rule of a sort can hold, it is the last. */
export interface TypeRules {
    turnFollowers: Follower[];
    seqFollowers: Follower[];
    groups: {
        name: string;
        path: string[];
        closedBy: string | undefined;
    }[];
    skip: RuleOf<'skip-n' | 'skip-till'> | undefined;
    moves: RuleOf<'state' | 'carry'> | undefined;
    onSurface: boolean;
    head: boolean;
    price: boolean;
    local: boolean;
    follows: RuleOf<'follows'> | undefined;
    row: RuleOf<'row'> | undefined;
}
/** Gives the rules of an event type. */
export type Rulebook = (type: string) => TypeRules;
/** A rulebook that compiles each type's rules when they are first asked for. */
export declare function rulebookOf(tables: RuleTables): Rulebook;
export {};
