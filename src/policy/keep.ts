/** What automatic mode may take: all that is not held, not among the newest steps, and not spared for a while. */
import { isTalk } from '../offload/cut.ts'
import { gainOf } from '../outline/digest-size.ts'
import type { Outline } from '../outline/outline.ts'
import type { Node, TurnNumber } from '../outline/types.ts'
import { type Protection, type Unit, unitEndingIn } from '../outline/units.ts'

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

/** What folding some work would free. `ageTokens` counts each token once for every request since it came. */
export interface Gain {
  tokens: number
  ageTokens: number
}

/** A unit that may go. */
export interface Loose {
  unit: Unit
  /** About what folding it frees. */
  gainTokens: number
  /** The size of the request from its start on. */
  tailTokens: number
  /** At most what the units before it could free. */
  earlier: Gain
}

/** The units that may fold into a work log, newest first. It jumps over digests, so a long log costs it nothing. */
export function* looseUnits(outline: Outline, keep: Keep, work = workOf(outline, keep)): Generator<Loose> {
  const { sizes, surface } = outline
  let steps = 0
  let tailTokens = 0
  let keeping = !keep.takesLast
  const ahead = work.nodes.toSorted((a, b) => a.place - b.place)
  const earlier = { ...work.gain }
  for (let last = surface.tail; last && ahead.length > 0; ) {
    const unit = unitEndingIn(outline, keep.protection, last)
    const { tokens, nodes } = unit
    const first = nodes[0]!
    // The model has not yet read the results of the last step.
    const full = tailTokens + tokens > (steps >= keep.steps ? keep.tokens : (keep.mostTokens ?? Infinity))
    if (steps > 0 && full) keeping = false
    if (first.kind === 'reply' || first.part) steps++
    tailTokens += tokens
    while (ahead.length > 0 && ahead[ahead.length - 1]!.place >= first.place) add(earlier, outline, ahead.pop()!, -1)
    if (!keeping && !unit.hold && !isSpared(outline, keep, unit) && !isTalk(unit)) {
      let gain = 0
      for (const node of nodes) gain += sizes.work.get(node) ?? gainOf(node)
      yield { unit, gainTokens: Math.max(0, gain), tailTokens, earlier }
    }

    last = first.previous
    if (!keeping && unit.hold === 'offloaded' && ahead.length > 0) {
      last = ahead.at(-1)!
      tailTokens = sizes.tokensAfter(last)
    }
  }
}

/** All the units that may fold, oldest first. */
export function allLoose(outline: Outline, keep: Keep): Unit[] {
  return Array.from(looseUnits(outline, keep), ({ unit }) => unit).reverse()
}

/** The work that could be loose, and its gain: all after the last part, and before that what is neither held nor spared. */
export function workOf(outline: Outline, keep: Keep): { nodes: Node[]; gain: Gain } {
  const { work, partsThrough } = outline.sizes
  const nodes: Node[] = []
  const gain = { tokens: 0, ageTokens: 0 }
  work.forEach((_, node) => {
    if (node.place > partsThrough) nodes.push(node)
    else if (node.next?.kind !== 'result') {
      const unit = unitEndingIn(outline, keep.protection, node)
      if (!unit.hold && !isSpared(outline, keep, unit)) nodes.push(...unit.nodes)
    }
  })
  for (const node of nodes) add(gain, outline, node, 1)
  return { nodes, gain }
}

function add(gain: Gain, { sizes, clock }: Outline, node: Node, sign: 1 | -1): void {
  const tokens = sign * Math.max(0, sizes.work.get(node) ?? 0)
  gain.tokens += tokens
  gain.ageTokens += tokens * (clock - node.clock)
}

/** Whether a unit stays for now, its age aside. */
export function isSpared(
  outline: Outline,
  { turns, isRemembered, replies, only }: Keep,
  { turn, nodes }: Unit,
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
