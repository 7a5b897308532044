/** What automatic mode may take: all that is not held, not among the newest steps, and not spared for a while. */
import { isTalk } from '../offload/cut.ts'
import { guessDigestTokens } from '../offload/digest/guess.ts'
import type { Outline } from '../outline/outline.ts'
import { isWork } from '../outline/sizes.ts'
import { membersOf } from '../outline/surface.ts'
import type { Node, TurnNumber } from '../outline/types.ts'
import { holdOf, type Protection, type Unit, unitsFromEnd } from '../outline/units.ts'

/** Requests for which restored text, and a step that read offloaded text, are left alone. */
const RESTORED_REQUESTS = 60
const RECALLED_REQUESTS = 6
/** A protect phrase keeps the steps of a turn up to this size. */
const SMALL_TURN_TOKENS = 6000

/** What stays besides that which is held. */
export interface Keep {
  protection: Protection
  /** The newest steps stay until there are this many of them and they come to this size, but never over `mostTokens`. */
  steps: number
  tokens: number
  mostTokens?: number
  /** Whole turns that stay, the current one included. */
  turns: number
  /** Whether a turn asks to be remembered. Without it, neither such turns nor restored or recalled text are spared. */
  isRemembered: ((turn: TurnNumber) => boolean) | undefined
  /** The replies of further steps that stay. */
  replies?: ReadonlySet<Node>
  /** Nothing else may go: the ids of the first messages of units. */
  only?: ReadonlySet<string> | undefined
}

/** A unit that may go. */
export interface Loose {
  unit: Unit
  /** About what folding it frees. */
  gainTokens: number
  /** The size of the request from its start on. */
  tailTokens: number
  /** At most what the units before it could free. */
  earlierTokens: number
}

/** The units that may fold into a work log, newest first. It stops where no work is left, so old digests cost it nothing. */
export function* looseUnits(outline: Outline, keep: Keep): Generator<Loose> {
  let [steps, tailTokens, earlierTokens] = [0, 0, outline.sizes.workTokens]
  let keeping = true
  const oldest = oldestLoosePlace(outline, keep)
  for (const unit of unitsFromEnd(outline, keep.protection)) {
    const { tokens, nodes } = unit
    // The model has not yet read the results of the last step.
    const full =
      steps >= keep.steps ? tailTokens + tokens > keep.tokens : tailTokens + tokens > (keep.mostTokens ?? Infinity)
    if (steps > 0 && full) keeping = false
    if (nodes[0]!.kind === 'reply' || nodes[0]!.part) steps++
    tailTokens += tokens
    for (const node of nodes) if (isWork(node)) earlierTokens -= node.tokens
    if (!keeping && !unit.hold && !isSpared(outline, keep, unit) && !isTalk(unit)) {
      yield {
        unit,
        gainTokens: Math.max(0, tokens - guessDigestTokens(nodes.flatMap(membersOf))),
        tailTokens,
        earlierTokens,
      }
    }
    if (nodes[0]!.place <= oldest) return
  }
}

/** Where the oldest work lies that is neither held nor spared. Work that stays must not make each check walk the log. */
function oldestLoosePlace(outline: Outline, keep: Keep): number {
  let oldest = Infinity
  for (const node of outline.sizes.work) {
    if (node.place >= oldest || node.kind === 'result' || holdOf(outline, keep.protection, node)) continue
    const nodes = node.next?.kind === 'result' ? [node, node.next] : [node]
    if (!isSpared(outline, keep, { turn: node.turn, nodes })) oldest = node.place
  }
  return oldest
}

/** Whether a unit stays for now, its age aside. */
export function isSpared(
  outline: Outline,
  { turns, isRemembered, replies, only }: Keep,
  { turn, nodes }: Pick<Unit, 'turn' | 'nodes'>,
): boolean {
  const { part, clock, facts, message, kind } = nodes[0]!
  if (turn > outline.currentTurn.number - turns || only?.has(message.id) === false || replies?.has(nodes[0]!))
    return true
  if (!isRemembered) return false
  const age = outline.clock - clock
  if ((part?.record.open && age < RESTORED_REQUESTS) || (facts?.recalls && age <= RECALLED_REQUESTS)) return true
  if (!isRemembered(turn)) return false
  const { makeUp } = outline.turns[turn - 1]!
  const isAnswer = kind === 'reply' && nodes.length === 1
  return isAnswer || makeUp.reasoning + makeUp.calls + makeUp.results <= SMALL_TURN_TOKENS
}
