/** Pins: turns that no cut hides. */
import { asRefusal, type Refusal } from '../errors.ts'
import type { Host } from '../host/host.ts'
import { parseRange } from '../range/parse.ts'

/** The pinned turns of a session; none, with a warning, when the store cannot be read. */
export async function pinsOf(host: Host, sessionId: string): Promise<{ pins: Set<number>; warnings: Refusal[] }> {
  try {
    return { pins: new Set((await host.store.session(sessionId)).pins.map(({ turn }) => turn)), warnings: [] }
  } catch (error) {
    return { pins: new Set(), warnings: [asRefusal(error)] }
  }
}

/** Pins or unpins a range, and gives the turns that are pinned afterwards. */
export async function setPins(host: Host, sessionId: string, range: string, pinned: boolean): Promise<number[]> {
  const { outline } = await host.logs.read(sessionId)
  const turns = new Set(parseRange(range, outline.finishedTurns))
  const record = await host.store.session(sessionId, ({ pins }) => {
    if (!pinned) return { pins: pins.filter(({ turn }) => !turns.has(turn)) }
    for (const { turn } of pins) turns.delete(turn)
    const added = [...turns].map((turn) => ({ turn, at: Date.now() }))
    return { pins: [...pins, ...added].sort((a, b) => a.turn - b.turn) }
  })
  return record.pins.map(({ turn }) => turn)
}

/** Makes each fork start with the pins that its turns had when it was made. */
export function passPinsToForks(host: Host): void {
  host.onFork((sessionId, parentId, createdAt) => {
    const inherit = host.store.session(sessionId, async ({ inherited }) => {
      if (inherited) return undefined
      const before = (await host.store.session(parentId)).pins.filter(({ at }) => at <= createdAt)
      if (before.length === 0) return undefined
      const { inheritedTurns } = (await host.logs.read(sessionId)).outline
      return { inherited: true, pins: before.filter(({ turn }) => turn <= inheritedTurns) }
    })
    inherit.catch((error: unknown) => host.warn(error))
  })
}
