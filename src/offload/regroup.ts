/** Plans renames, merges and unmerges. They change what the log says of a block, and no word that the model is sent. */
import { Refusal } from '../errors.ts'
import { type Block, blocksOf, isCompacted } from '../outline/blocks.ts'
import type { Outline } from '../outline/outline.ts'
import { turnsOf } from '../outline/surface.ts'
import { formatRange } from '../range/format.ts'
import { type Plan, relabel } from './plan.ts'

/** Gives a block another title. */
export function planRename({ ref, parts }: Block, title: string): Plan {
  const reachable = parts.filter((part) => !isCompacted(part))
  if (reachable.length === 0) throw new Refusal('compacted', {})
  const titleTurns = formatRange(turnsOf(parts.map(({ node }) => node)))
  const renamed = { ...ref, title, titleTurns, named: true as const }
  return { writes: reachable.map((part) => relabel(part, part.record.blocks.with(-1, renamed))) }
}

/** Joins a block and its neighbour, by default the previous block. The earlier one gives its id and title. */
export function planMerge(outline: Outline, block: Block, other: Block | undefined): Plan {
  const blocks = blocksOf(outline)
  const placeOf = ({ ref }: Block): number => blocks.findIndex((each) => each.ref.id === ref.id)
  const place = placeOf(block)
  const otherPlace = other ? placeOf(other) : place - 1
  if (otherPlace < 0 || Math.abs(place - otherPlace) !== 1) throw new Refusal('no-neighbour', {})
  const [earlier, later] = blocks.slice(Math.min(place, otherPlace)) as [Block, Block]
  if ([...earlier.parts, ...later.parts].some(isCompacted)) throw new Refusal('compacted', {})
  // The first part goes last, so that a merge which fails midway still names the same two blocks.
  return { writes: later.parts.toReversed().map((part) => relabel(part, [...part.record.blocks, earlier.ref])) }
}

/** Gives back the blocks that were merged into this one. */
export function planUnmerge({ parts }: Block): Plan {
  const merged = parts.filter((part) => part.record.blocks.length > 1)
  if (merged.length === 0) throw new Refusal('not-merged', {})
  if (merged.some(isCompacted)) throw new Refusal('compacted', {})
  return { writes: merged.map((part) => relabel(part, part.record.blocks.slice(0, -1))) }
}
