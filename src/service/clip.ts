/** The use case of a clip. */
import type { Clip, WorkspaceView } from '../api.ts'
import { clipTitle } from '../clip/title.ts'
import { asRefusal } from '../errors.ts'
import { checkedChild } from '../host/children.ts'
import type { Host } from '../host/host.ts'
import { buildSeed } from '../host/seed.ts'
import { lineOf } from '../limits.ts'
import { formatRange } from '../range/format.ts'
import { parseRange } from '../range/parse.ts'
import type { Unworded } from './change.ts'
import { pinsOf, setPins } from './pins.ts'

/** What to clip. */
export interface Clipping {
  range: string
  title?: string | undefined
  dryRun?: boolean | undefined
}

/** Makes a new session of the chosen turns. The source is neither changed nor woken. */
export async function clip(
  host: Host,
  sourceId: string,
  { range, dryRun, ...given }: Clipping,
): Promise<Unworded<Clip>> {
  const named = lineOf('title', given.title)
  const [log, { pins, warnings }] = await Promise.all([host.logs.read(sourceId), pinsOf(host, sourceId)])
  const { outline, events, header } = log
  const turns = parseRange(range, outline.finishedTurns)
  const title = named ?? clipTitle(outline, turns)
  const order = { outline, events, turns, title, tables: host.settings.tables, gauge: host.gauge }
  const { events: seed, ...sizes } = buildSeed(order)
  const preview = { sessionId: null, title, turns, ...sizes, sourceTokens: outline.sentTokens, warnings }
  const child = await checkedChild(header, seed)
  if (dryRun) return preview

  const sessionId = child.header.id
  await host.children.store(child)
  // From here on the clip exists, so a failure must not hide its id.
  await host.children.show(sourceId, sessionId).catch((error) => warnings.push(asRefusal(error, 'session-unavailable')))
  const childPins = turns.flatMap((turn, index) => (pins.has(turn) ? index + 1 : []))
  if (childPins.length > 0) {
    await setPins(host, sessionId, formatRange(childPins), true).catch((error) => warnings.push(asRefusal(error)))
  }
  return { ...preview, sessionId }
}

/** The workspaces that a session's turns can go to. */
export function workspacesFor(host: Host, sessionId: string): (WorkspaceView & { current: boolean })[] {
  return host.children
    .workspaces()
    .map(({ sessionIds, ...view }) => ({ ...view, current: sessionIds.includes(sessionId) }))
}
