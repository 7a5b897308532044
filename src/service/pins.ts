/** Pins: turns that no cut hides. */
import { asRefusal, type Refusal } from '../errors.ts'
import type { Host } from '../host/host.ts'
import type { SessionRecord } from '../host/store.ts'
import type { Turn } from '../outline/types.ts'
import { type Protection, toolPattern } from '../outline/units.ts'
import { parseRange } from '../range/parse.ts'

/** The turns that a record pins. */
export function pinSet({ pins }: SessionRecord): Set<number> {
  return new Set(pins.map(({ turn }) => turn))
}

/** The pinned turns of a session; none, with a warning, when the store cannot be read. */
export async function pinsOf(host: Host, sessionId: string): Promise<{ pins: Set<number>; warnings: Refusal[] }> {
  try {
    return { pins: pinSet(await host.store.session(sessionId)), warnings: [] }
  } catch (error) {
    return { pins: new Set(), warnings: [asRefusal(error)] }
  }
}

/** What the user has asked to keep in a session: its pins, as `pinsOf` gives them, and the protected tools. */
export async function protectionOf(
  host: Host,
  sessionId: string,
): Promise<{ protection: Protection; warnings: Refusal[] }> {
  const { pins, warnings } = await pinsOf(host, sessionId)
  return { protection: { pins, tools: toolPattern(host.settings.auto.protectTools) }, warnings }
}

/** Pins or unpins a range, and gives the turns that are pinned afterwards. */
export async function setPins(host: Host, sessionId: string, range: string, pinned: boolean): Promise<number[]> {
  const { outline } = await host.logs.read(sessionId)
  const turns = new Set(parseRange(range, outline.finishedTurns))
  if (pinned) await host.store.family(outline.turns[0]!.time, sessionId)
  const record = await host.store.session(sessionId, ({ pins }) => {
    if (!pinned) return { pins: pins.filter(({ turn }) => !turns.has(turn)) }
    for (const { turn } of pins) turns.delete(turn)
    const added = [...turns].map((turn) => pinOf(outline.turns[turn - 1]!, Date.now()))
    return { pins: [...pins, ...added].sort((a, b) => a.turn - b.turn) }
  })
  return [...pinSet(record)]
}

/**
 * Makes each fork start with the pins that its turns had when it was made. Where the host does not name the parent,
 * a pin in any session that shares the turn counts.
 */
export function passPinsToForks(host: Host): void {
  host.onChild((sessionId, parentId, createdAt) => {
    const inherit = host.store.session(sessionId, async ({ inherited, pins: own }) => {
      if (inherited || own.length > 0) return undefined
      const log = await host.logs.read(sessionId)
      if (log.startedAt === undefined) return undefined
      const relatives = parentId ? [parentId] : await host.store.family(log.startedAt)
      // A member has had pins of its own. Only others wait for a member's record, so no two wait for each other.
      if (relatives.includes(sessionId)) return undefined
      const records = await Promise.all(relatives.map((id) => host.store.session(id)))
      const pinned = new Set(
        records.flatMap(({ pins }) => pins.flatMap((pin) => (pin.at <= createdAt ? pin.startedAt : []))),
      )
      if (pinned.size === 0 || !log.outline.forked) return undefined
      await host.store.family(log.startedAt, sessionId)
      return {
        inherited: true,
        pins: log.outline.turns.filter(({ time }) => pinned.has(time)).map((turn) => pinOf(turn, createdAt)),
      }
    })
    inherit.catch((error: unknown) => host.warn(error))
  })
}

function pinOf({ number, time }: Turn, at: number): SessionRecord['pins'][number] {
  return { turn: number, startedAt: time, at }
}
