/** The surface split at its safe boundaries, with the reason why a piece may not be hidden. */
import { loosePhrase } from '../text/pattern.ts'
import type { Outline } from './outline.ts'
import { membersOf } from './surface.ts'
import type { Node, StepNumber, TurnNumber } from './types.ts'

/**
 * Why a unit stays where it is. The person can lift the last two by naming the unit.
 *
 * - `words`: it holds what the person said. `tool`: it calls a tool that the settings protect.
 */
export type Hold = 'offloaded' | 'standing' | 'running' | 'pinned' | 'words' | 'tool'

/** What the user has asked to keep. */
export interface Protection {
  pins: ReadonlySet<TurnNumber>
  /** Matches the names of protected tools. */
  tools?: RegExp | undefined
}

/** No pin and no protected tool. */
export const UNPROTECTED: Protection = { pins: new Set() }

/** Matches the tools that `names` list, in any case. In a name, `*` stands for any text. */
export function toolPattern(names: readonly string[]): RegExp | undefined {
  const sources = names.map((name) => name.split(/\*+/).map(loosePhrase).join('.*'))
  return sources.length > 0 ? new RegExp(`^(?:${sources.join('|')})$`, 'i') : undefined
}

/** The least that a cut can take: one message, or a reply with all of its results. */
export interface Unit {
  nodes: Node[]
  turn: TurnNumber
  step: StepNumber
  tokens: number
  hold: Hold | undefined
}

/** Splits the surface, or its end from a turn on. */
export function unitsOf(outline: Outline, protection: Protection, fromTurn: TurnNumber = 0): Unit[] {
  const units: Unit[] = []
  for (let last = outline.surface.tail; last && last.turn >= fromTurn; last = units.at(-1)!.nodes[0]!.previous) {
    units.push(unitEndingIn(outline, protection, last))
  }
  return units.reverse()
}

/** The nodes of the newest unit but for notices: between two steps, the last reply and its results. */
export function newestNodes(outline: Outline): Node[] {
  let last = outline.surface.tail
  while (last?.kind === 'notice' || last?.kind === 'snapshot') last = last.previous
  return last ? unitEndingIn(outline, UNPROTECTED, last).nodes : []
}

/** The unit whose last node is `last`. */
export function unitEndingIn(outline: Outline, protection: Protection, last: Node): Unit {
  const { turn, step } = last
  let first = last
  if (last.kind === 'result') {
    while (first.kind !== 'reply' && first.previous?.turn === turn && first.previous.step === step)
      first = first.previous
  }
  const unit: Unit = { nodes: [first], turn, step, tokens: first.tokens, hold: holdOf(outline, protection, first) }
  for (let node = first; node !== last; ) {
    node = node.next!
    unit.nodes.push(node)
    unit.tokens += node.tokens
    unit.hold ??= holdOf(outline, protection, node)
  }
  return unit
}

/** Whether `later` directly follows `earlier` on the surface. */
export function adjoins(earlier: { nodes: readonly Node[] }, later: { nodes: readonly Node[] }): boolean {
  return earlier.nodes.at(-1)!.next === later.nodes[0]
}

/** Why a node of the surface may not be hidden, if it may not. This is the one statement of what is protected. */
export function holdOf(outline: Outline, { pins, tools }: Protection, node: Node): Hold | undefined {
  const { kind, turn, part } = node
  if (part && !part.record.open) return 'offloaded'
  if (isStanding(outline, node)) return 'standing'
  const current = outline.currentTurn
  if (turn > outline.turns.length) return 'running'
  if (turn === current.number && outline.stepRunning && node.step === current.steps) return 'running'
  if (pins.has(turn)) return 'pinned'
  if (kind === 'trigger' && turn === current.number && current.openers[0] === node) return 'standing'
  if (part ? holdsWords(part.members) && !isMixed(part.members) : hasWords(node)) return 'words'
  return tools && membersOf(node).some((member) => callsAny(member, tools)) ? 'tool' : undefined
}

/** Whether the person's own words are among these messages. */
export function holdsWords(members: readonly Node[]): boolean {
  return members.some(hasWords)
}

function hasWords({ kind, facts }: Node): boolean {
  return kind === 'prompt' || facts?.answered !== undefined
}

/**
 * Whether a part's members are more than one prompt or one step, as in part record 1. Such a part cannot be split, so
 * it may fold, and its digest repeats the person's words in full.
 */
export function isMixed(members: readonly Node[]): boolean {
  return members.filter(({ kind }) => kind === 'prompt' || kind === 'reply').length > 1
}

function isStanding(outline: Outline, node: Node): boolean {
  const { kind } = node
  if (kind === 'snapshot') return outline.newestSnapshots.get(node.message.source.kind) === node
  if (kind === 'reply') return node === outline.todoReply || node.facts?.skill === true
  return kind === 'system' || kind === 'standing' || kind === 'summary' || kind === 'foreign'
}

function callsAny({ message, facts }: Node, tools: RegExp): boolean {
  const direct = message.content.some((piece) => piece.type === 'tool-call' && tools.test(piece.name))
  return direct || facts?.inner?.some(({ name }) => tools.test(name)) === true
}
