/** Reads which turns a session's title came from. */
import type { Outline } from '../outline/outline.ts'
import { turnsOf } from '../outline/surface.ts'
import { parseRange } from '../range/parse.ts'
import type { HostEvent } from './events.ts'

/** The turns whose words the title may repeat. A title that the person chose has none. */
export function titleTurnsOf(events: readonly HostEvent[], outline: Outline): number[] {
  let title = ''
  let turns: number[] = []
  let finished = 0
  for (const { type, data, seq } of events) {
    if (type === 'turn/end') finished = data.turn!
    if (type !== 'session/title') continue
    const marker = events[seq + 1]?.type === 'session/end-seed' ? events[seq + 1]!.data : undefined
    // A clip by 0.1.0 did not record them, so its default title may come from any of its turns.
    const range =
      marker?.contextClip?.titleTurns ?? (marker?.inherited && data.title!.startsWith('KLIP ') ? '..' : undefined)
    if (range !== undefined) turns = range ? parseRange(range, finished) : []
    else if (data.messageSeqs?.length)
      turns = turnsOf(data.messageSeqs.flatMap((each) => outline.surface.at(each) ?? []))
    // A fork's title is its parent's with a number.
    else if (!title || !data.title!.startsWith(title.replace(/\s*[(（]\d+[)）]$/, ''))) turns = []
    title = data.title!
  }
  return turns
}
