/** The clip engine: keeps the chosen turns of a log, renumbers them, and makes every reference follow. */
import { type Follower, followerOf, type LogEvent, readPath, type Targets } from './references.ts'
import { type Rule, type RuleTables, rulesFor } from './rules.ts'

/** The rules of one event type, ready to run. */
interface Compiled {
  turnFollowers: Follower[]
  seqFollowers: Follower[]
  groups: { name: string; path: string[]; closedBy: string | undefined }[]
  skip: Extract<Rule, { kind: 'skip-n' | 'skip-till' }> | undefined
  moves: 'state' | 'carry' | undefined
}

type RulesOf = (type: string) => Compiled

/**
 * The events of `turns`, with turns numbered from 1 and seqs from 0. An event belongs to the last `turn/start` before
 * it; those before the first are kept. An event whose hard reference is cut is dropped, until none dangles.
 *
 * Seqs only identify events: they must be unique, and the order is that of the array.
 */
export function reindex<Event extends LogEvent>(
  events: readonly Event[],
  turns: readonly number[],
  tables: RuleTables,
): Event[] {
  const rulesOf = compile(tables)
  const chosen = [...new Set(turns)].sort((a, b) => a - b)
  const turnTargets = targetsOf(chosen, 1, () => true)
  const surface = new Set(tables.seqSurface)
  const kept = skip(pick(events, new Set(chosen), rulesOf), rulesOf)
  const members = groupsOf(events, rulesOf)

  // Each round drops what dangles. References point backwards, so a second round is rare and a third rarer.
  for (let survivors = kept; ; ) {
    const current = survivors
    const targets = targetsOf(
      current.map(({ seq }) => seq),
      0,
      (index) => surface.has(current[index]!.type),
    )
    for (const group of members)
      if (!group.whole || group.seqs.some((seq) => targets.get(seq) === undefined)) group.seqs.forEach(targets.drop)

    const result: Event[] = []
    for (const source of current) {
      const { turnFollowers, seqFollowers } = rulesOf(source.type)
      let event = targets.get(source.seq) === undefined ? undefined : (source as Event | undefined)
      for (const follow of turnFollowers) event &&= follow(event, turnTargets)
      for (const follow of seqFollowers) event &&= follow(event, targets)
      if (event) result.push({ ...event, seq: result.length })
      else targets.drop(source.seq)
    }
    if (result.length === current.length) return result
    survivors = current.filter(({ seq }) => targets.get(seq) !== undefined)
  }
}

function compile(tables: RuleTables): RulesOf {
  const known = new Map<string, Compiled>()
  return (type) => {
    let compiled = known.get(type)
    if (compiled) return compiled
    const rules = rulesFor(tables.seqRules, type)
    compiled = {
      turnFollowers: followers(rulesFor(tables.turnRules, type)),
      seqFollowers: followers(rules),
      groups: rules.flatMap((rule) =>
        rule.kind === 'group' ? { name: rule.name, path: rule.path.split('.'), closedBy: rule.closedBy } : [],
      ),
      skip: rules.findLast((rule) => rule.kind === 'skip-n' || rule.kind === 'skip-till'),
      moves: rules.findLast((rule) => rule.kind === 'state' || rule.kind === 'carry')?.kind,
    }
    known.set(type, compiled)
    return compiled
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

/** The events of the chosen turns, and the state that they need from the others. */
function pick<Event extends LogEvent>(
  events: readonly Event[],
  chosen: ReadonlySet<unknown>,
  rulesOf: RulesOf,
): Event[] {
  const picked: Event[] = []
  const cut = { state: new Map<string, Event>(), carry: new Map<string, Event>() }
  let keeping = true
  for (const event of events) {
    const opens = event.type === 'turn/start'
    if (opens) keeping = chosen.has(readPath(event.data, ['turn']))
    const { moves } = rulesOf(event.type)
    if (moves) cut[moves].delete(event.type)
    if (keeping) picked.push(event)
    else if (moves) cut[moves].set(event.type, event)
    if (opens && keeping) {
      picked.push(...cut.carry.values())
      cut.carry.clear()
    }
  }
  return picked.concat([...cut.state.values()])
}

function skip<Event extends LogEvent>(events: readonly Event[], rulesOf: RulesOf): Event[] {
  const kept: Event[] = []
  for (let index = 0; index < events.length; index++) {
    const event = events[index]!
    const rule = rulesOf(event.type).skip
    if (!rule) kept.push(event)
    else if (rule.kind === 'skip-n') index += rule.n
    else {
      for (let depth = 1; depth > 0 && ++index < events.length; ) {
        const { type } = events[index]!
        if (type === rule.till) depth--
        else if (type === event.type) depth++
      }
    }
  }
  return kept
}

/** The groups of the whole log. A key that comes again after its group has closed starts a new one. */
function groupsOf(events: readonly LogEvent[], rulesOf: RulesOf): { seqs: number[]; whole: boolean }[] {
  const groups: { seqs: number[]; whole: boolean }[] = []
  const open = new Map<string, (typeof groups)[number]>()
  for (const event of events) {
    for (const { name, path, closedBy } of rulesOf(event.type).groups) {
      const value = readPath(event, path)
      if (typeof value !== 'string' && typeof value !== 'number') continue
      const key = `${name}\n${value}`
      let group = open.get(key)
      if (!group) {
        group = { seqs: [], whole: closedBy === undefined }
        groups.push(group)
        open.set(key, group)
      }
      group.seqs.push(event.seq)
      if (closedBy !== event.type) continue
      group.whole = true
      open.delete(key)
    }
  }
  return groups
}

/** Maps each of `survivors` to its place, counted from `base`. */
function targetsOf(
  survivors: readonly number[],
  base: number,
  onSurface: (index: number) => boolean,
): Targets & { drop(reference: number): void } {
  const places: (number | undefined)[] = []
  for (let index = 0; index < survivors.length; index++) places[survivors[index]!] = index + base
  let sorted: number[] | undefined
  return {
    get: (reference) => places[reference],
    drop(reference) {
      if (reference in places) places[reference] = undefined
    },
    within(start, end, surface) {
      const fits = (reference: number): boolean =>
        places[reference] !== undefined && (!surface || onSurface(places[reference]! - base))
      // A range of the surface runs by position, so its ends need not be in the order of their seqs.
      if (fits(start) && fits(end)) return [places[start]!, places[end]!]
      sorted ??= survivors.toSorted((a, b) => a - b)
      let first = countBelow(sorted, start)
      let last = countBelow(sorted, end + 1) - 1
      while (first <= last && !fits(sorted[first]!)) first++
      while (first <= last && !fits(sorted[last]!)) last--
      return first <= last ? [places[sorted[first]!]!, places[sorted[last]!]!] : undefined
    },
  }
}

function countBelow(sorted: readonly number[], bound: number): number {
  let low = 0
  for (let high = sorted.length; low < high; ) {
    const middle = (low + high) >> 1
    if (sorted[middle]! < bound) low = middle + 1
    else high = middle
  }
  return low
}
