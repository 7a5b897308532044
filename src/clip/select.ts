/** The first pass of a clip: which events come along, and in what order. */
import { type LogEvent, readPath } from './references.ts'
import type { Rulebook } from './rulebook.ts'

/** Events that stay or go together. A group that is not `whole` was never closed. */
export interface Group {
  seqs: number[]
  whole: boolean
}

/** What a clip takes from a log, still with the log's numbers. */
export interface Selection<Event> {
  events: Event[]
  /** Ascending. */
  turns: number[]
  groups: Group[]
}

/** An event belongs to the last `turn/start` before it. Those before the first are kept. */
export function select<Event extends LogEvent>(
  events: readonly Event[],
  turns: readonly number[],
  rulesOf: Rulebook,
): Selection<Event> {
  const chosen = new Set(turns)
  return {
    events: skip(pick(events, chosen, rulesOf), rulesOf),
    turns: [...chosen].sort((a, b) => a - b),
    groups: groupsOf(events, rulesOf),
  }
}

/** The events of the chosen turns, and the state that they need from the others. */
function pick<Event extends LogEvent>(
  events: readonly Event[],
  chosen: ReadonlySet<unknown>,
  rulesOf: Rulebook,
): Event[] {
  const picked: Event[] = []
  const cut = { state: new Map<string, Event>(), carry: new Map<string, Event>() }
  let keeping = true
  for (const event of events) {
    const opens = event.type === 'turn/start'
    if (opens) keeping = chosen.has(readPath(event.data, ['turn']))
    const { moves } = rulesOf(event.type)
    if (moves) cut[moves.kind].delete(event.type)
    if (moves?.kind === 'state' && moves.voids) cut.state.delete(moves.voids)
    if (keeping) picked.push(event)
    else if (moves) cut[moves.kind].set(event.type, event)
    if (opens && keeping) {
      picked.push(...cut.carry.values())
      cut.carry.clear()
    }
  }
  return picked.concat([...cut.state.values()])
}

function skip<Event extends LogEvent>(events: readonly Event[], rulesOf: Rulebook): Event[] {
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
function groupsOf(events: readonly LogEvent[], rulesOf: Rulebook): Group[] {
  const groups: Group[] = []
  const open = new Map<string, Group>()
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
