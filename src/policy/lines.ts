/** Takes old work logs down to one line a turn. */
import { planCutIfAny } from '../offload/cut.ts'
import type { Plan } from '../offload/plan.ts'
import { depthOf } from '../outline/blocks.ts'
import { LINE_TOKENS } from '../outline/digest-size.ts'
import type { Outline } from '../outline/outline.ts'
import type { Node, TurnNumber } from '../outline/types.ts'
import { type Unit, unitsOf } from '../outline/units.ts'
import { isSpared, type Keep } from './keep.ts'

/** How far to go: until `excessTokens` more are freed, or only `logTokens` of work logs and answers are left. */
interface Lowering {
  /** The cut without lines, and its plan. */
  units: Unit[]
  plan: Plan | undefined
  excessTokens: number
  logTokens: number
  /** Lines that free less are not worth it. */
  leastTokens?: number
  /** Earlier turns are left as they are, and not looked at. */
  fromTurn?: TurnNumber
}

/** The cut of `units`, but with the oldest work logs and answers at one line a turn. */
export function withLines(outline: Outline, keep: Keep, lowering: Lowering): Plan | undefined {
  const { units, plan, excessTokens, logTokens, leastTokens = -Infinity, fromTurn } = lowering
  const planned = new Map(plan?.writes.map(({ replaces, tokens }) => [replaces.at(-1)!, tokens]))
  const loose = new Set(units.map(({ nodes }) => nodes[0]!))
  const all = unitsOf(outline, keep.protection, fromTurn)
  const newest = all.findLast(({ nodes, hold }) => hold === 'offloaded' || loose.has(nodes[0]!))
  const end = Math.max(newest?.nodes[0]?.place ?? -1, outline.turns.at(-2)?.seq ?? -1)
  const lowerable = all.filter((unit) => {
    const { part, place } = unit.nodes[0]!
    if (place > end || keep.protection.pins.has(unit.turn) || isSpared(outline, keep, unit)) return false
    return unit.hold === 'offloaded' ? depthOf(outline, part!) !== 'dropped' : !unit.hold
  })
  const sizeOf = ({ nodes, tokens }: Unit): number => planned.get(nodes.at(-1)!) ?? tokens

  let left = lowerable.reduce((total, unit) => total + sizeOf(unit), 0)
  let [freedTokens, turn] = [0, 0]
  let through: Node | undefined
  for (const unit of lowerable) {
    const tokens = sizeOf(unit)
    // An empty part goes with the digest before it.
    if (tokens > 0 && (freedTokens >= excessTokens || left - tokens < logTokens)) break
    freedTokens += tokens - (unit.turn === turn ? 0 : LINE_TOKENS)
    left -= tokens
    turn = unit.turn
    through = unit.nodes[0]
  }
  if (!through || freedTokens < leastTokens) return undefined
  const linesThrough = through.place
  const reached = lowerable.filter(({ nodes }) => nodes[0]!.place <= linesThrough)
  // A turn that is one line already needs no new one.
  const isLine = ({ hold, nodes }: Unit): boolean =>
    hold === 'offloaded' && depthOf(outline, nodes[0]!.part!) === 'line'
  const changing = new Set(reached.filter((unit) => !isLine(unit)).map((unit) => unit.turn))
  const older = reached.filter((unit) => changing.has(unit.turn))
  const newer = units.filter(({ nodes }) => nodes[0]!.place > linesThrough)
  return planCutIfAny(outline, [{ units: [...older, ...newer], linesThrough }], 'auto')
}
