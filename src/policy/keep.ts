/** What automatic mode may take: all that is not held, not among the newest steps, and not spared for a while. */
import { isTalk } from '../offload/cut.ts'
import { guessDigestTokens } from '../offload/digest/guess.ts'
import type { Outline } from '../outline/outline.ts'
import { membersOf } from '../outline/surface.ts'
import type { Node, TurnNumber } from '../outline/types.ts'
import { holdOf, type Protection, type Unit, unitEndingIn } from '../outline/units.ts'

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
  /** No step stays for being new, not even the last. */
  takesLast?: boolean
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

/** The units that may fold into a work log, newest first. It jumps over digests, so a long log costs it nothing. */
export function* looseUnits(outline: Outline, keep: Keep): Generator<Loose> {
  const { sizes, surface } = outline
  let [steps, tailTokens, earlierTokens] = [0, 0, sizes.workTokens]
  let keeping = !keep.takesLast
  const ahead = looseWork(outline, keep)
  for (let last = surface.tail; last && ahead.length > 0; ) {
    const unit = unitEndingIn(outline, keep.protection, last)
    const { tokens, nodes } = unit
    const first = nodes[0]!
    // The model has not yet read the results of the last step.
    const full = tailTokens + tokens > (steps >= keep.steps ? keep.tokens : (keep.mostTokens ?? Infinity))
    if (steps > 0 && full) keeping = false
    if (first.kind === 'reply' || first.part) steps++
    tailTokens += tokens
    for (const node of nodes) if (sizes.work.has(node)) earlierTokens -= node.tokens
    if (!keeping && !unit.hold && !isSpared(outline, keep, unit) && !isTalk(unit)) {
      const gainTokens = Math.max(0, tokens - guessDigestTokens(nodes.flatMap(membersOf)))
      yield { unit, gainTokens, tailTokens, earlierTokens }
    }

    while (ahead.length > 0 && ahead.at(-1)!.place >= first.place) ahead.pop()
    last = first.previous
    if (!keeping && unit.hold === 'offloaded' && ahead.length > 0) {
      last = ahead.at(-1)!
      while (last.next?.kind === 'result') last = last.next
      tailTokens = sizes.tokensAfter(last)
    }
  }
}

/** All the units that may fold, oldest first. */
export function allLoose(outline: Outline, keep: Keep): Unit[] {
  return Array.from(looseUnits(outline, keep), ({ unit }) => unit).reverse()
}

/** The first nodes of the work that is neither held nor spared, oldest first. */
function looseWork(outline: Outline, keep: Keep): Node[] {
  const loose = [...outline.sizes.work].filter((node) => {
    if (node.kind === 'result' || holdOf(outline, keep.protection, node)) return false
    return !isSpared(outline, keep, {
      turn: node.turn,
      nodes: node.next?.kind === 'result' ? [node, node.next] : [node],
    })
  })
  return loose.sort((a, b) => a.place - b.place)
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
