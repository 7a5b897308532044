/** The second pass of a clip: numbers turns from 1 and seqs from 0, and makes every reference follow. */
import type { LogEvent, Targets } from './references.ts'
import type { Rulebook } from './rulebook.ts'
import type { Selection } from './select.ts'
import { countBelow } from './sorted.ts'

/** Copies of the selected events. One whose hard reference is cut is dropped, and so on until none dangles. */
export function renumber<Event extends LogEvent>(
  { events, turns, groups }: Selection<Event>,
  rulesOf: Rulebook,
): Event[] {
  const turnTargets = targetsOf(turns, 1, () => true)

  // Each round drops what dangles. References point backwards, so a second round is rare and a third rarer.
  for (let survivors = events; ; ) {
    const current = survivors
    const targets = targetsOf(
      current.map(({ seq }) => seq),
      0,
      (index) => rulesOf(current[index]!.type).onSurface,
    )
    for (const group of groups)
      if (!group.whole || group.seqs.some((seq) => targets.get(seq) === undefined)) group.seqs.forEach(targets.drop)

    const result: Event[] = []
    for (const source of current) {
      const { turnFollowers, seqFollowers } = rulesOf(source.type)
      let event = targets.get(source.seq) === undefined ? undefined : (source as Event | undefined)
      for (const follow of turnFollowers) event &&= follow(event, turnTargets)
      for (const follow of seqFollowers) event &&= follow(event, targets)
      if (!event) targets.drop(source.seq)
      // An event that a follower has changed is a copy already.
      else if (event === source) result.push({ ...event, seq: result.length })
      else result.push(Object.assign(event, { seq: result.length }))
    }
    if (result.length === current.length) return result
    survivors = current.filter(({ seq }) => targets.get(seq) !== undefined)
  }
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
