/** Rule tables, ready to run. */
import { type Follower, followerOf } from './references.ts'
import { type Rule, type RuleTables, rulesFor } from './rules.ts'

type RuleOf<Kind extends Rule['kind']> = Extract<Rule, { kind: Kind }>

/** The rules of one event type. Where only one rule of a sort can hold, it is the last. */
export interface TypeRules {
  turnFollowers: Follower[]
  seqFollowers: Follower[]
  groups: { name: string; path: string[]; closedBy: string | undefined }[]
  skip: RuleOf<'skip-n' | 'skip-till'> | undefined
  moves: RuleOf<'state' | 'carry'> | undefined
  onSurface: boolean
  head: boolean
  price: boolean
  local: boolean
  follows: RuleOf<'follows'> | undefined
  row: RuleOf<'row'> | undefined
}

/** Gives the rules of an event type. */
export type Rulebook = (type: string) => TypeRules

/** A rulebook that compiles each type's rules when they are first asked for. */
export function rulebookOf(tables: RuleTables): Rulebook {
  const known = new Map<string, TypeRules>()
  return (type) => {
    let rules = known.get(type)
    if (!rules) {
      rules = compile(tables, type)
      known.set(type, rules)
    }
    return rules
  }
}

function compile(tables: RuleTables, type: string): TypeRules {
  const rules = rulesFor(tables.seqRules, type)
  const all = <Kind extends Rule['kind']>(...kinds: Kind[]): RuleOf<Kind>[] =>
    rules.filter((rule): rule is RuleOf<Kind> => kinds.includes(rule.kind as Kind))
  return {
    turnFollowers: followers(rulesFor(tables.turnRules, type)),
    seqFollowers: followers(rules),
    groups: all('group').map(({ name, path, closedBy }) => ({ name, path: path.split('.'), closedBy })),
    skip: all('skip-n', 'skip-till').at(-1),
    moves: all('state', 'carry').at(-1),
    onSurface: tables.seqSurface.includes(type),
    head: all('head').length > 0,
    price: all('price').length > 0,
    local: all('local').length > 0,
    follows: all('follows').at(-1),
    row: all('row').at(-1),
  }
}

/** A reference that two rules name is followed once, by the later rule: twice would move it twice. */
function followers(rules: readonly Rule[]): Follower[] {
  const byPath = new Map<string, Follower>()
  for (const rule of rules) {
    const follower = followerOf(rule)
    if (follower) byPath.set('path' in rule ? rule.path : 'startPath' in rule ? rule.startPath : '', follower)
  }
  return [...byPath.values()]
}
