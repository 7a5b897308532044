/** Reads the record of a part in any format that a release has written. */
import type { BlockRef, PartRecord, TurnNumber } from '../outline/types.ts'

/** Part record 1: a part could be a whole turn, had a digest of its own, and did not say where its words came from. */
interface Record1 {
  v: 1
  id: string
  open: boolean
  /** `named` meant that the person chose the title. */
  blocks: Omit<BlockRef, 'titleTurns'>[]
  gist?: string
  members?: string[]
}

/** A record as a log may hold it. */
export type StoredRecord = PartRecord | Record1

/**
 * The record in today's format; undefined for one from a later release, whose node is then left alone.
 *
 * @param turns How many turns the log had when it was written.
 */
export function readRecord(stored: StoredRecord | undefined, turns: TurnNumber): PartRecord | undefined {
  if (stored?.v !== 1) return stored?.v === 2 ? stored : undefined
  const { gist, blocks, ...same } = stored
  // Its words may come from any turn so far. A title that the person chose went into every clip, and still does.
  const anyTurn = `1..${turns}`
  return {
    ...same,
    v: 2,
    ...(!stored.open && { depth: 'log' }),
    blocks: blocks.map((ref) => ({ ...ref, titleTurns: ref.named ? '' : anyTurn })),
    ...(gist && { remarks: [{ kind: 'gist', text: gist, turns: anyTurn, block: blocks[0]!.id }] }),
  }
}
