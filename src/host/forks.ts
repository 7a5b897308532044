/** Finds the moment in a parent's log whose blocks a fork should start with. */
import type { Outline } from '../outline/outline.ts'
import type { HostEvent } from './events.ts'
import { Log } from './logs.ts'
import { isPart } from './mentions.ts'

/**
 * The parent as it is now, for a fork from its last finished turn. For a fork from an earlier turn, which goes back in
 * time, the parent as it was when the next turn began. Undefined if no part was written between the fork's end and then.
 */
export function parentToMirror(parent: Log, fork: Log): Outline | undefined {
  const { seedEnd } = fork
  if (seedEnd < 0) return undefined
  const later = parent.events.slice(seedEnd)
  const first = (...types: string[]): HostEvent | undefined => later.find(({ type }) => types.includes(type))
  const next = first('turn/start', 'step/end', 'turn/end')
  // A fork from inside a turn has all that was written up to that point.
  if (next && next.type !== 'turn/start') return undefined
  const end = next && first('turn/end') ? next.seq : parent.events.length
  if (!later.some((event) => event.seq < end && isPart(event))) return undefined
  return end === parent.events.length ? parent.outline : new Log(parent.header, parent.events.slice(0, end)).outline
}
