/** The surface split at its safe boundaries, with the reason why a piece may not be hidden. */
import type { Outline } from './outline.ts'
import type { Node, TurnNumber } from './types.ts'

/** Why a unit stays where it is. */
export type Hold = 'standing' | 'running' | 'pinned' | 'offloaded'

/** The least that a cut can take: one message, or a reply with all of its results. */
export interface Unit {
  /** Its place among the units. */
  index: number
  nodes: Node[]
  turn: TurnNumber
  tokens: number
  hold: Hold | undefined
}

/** Splits the surface. */
export function unitsOf(outline: Outline, pins: ReadonlySet<TurnNumber>): Unit[] {
  const { nodes } = outline.surface
  const newestSnapshots = new Map<string, Node>()
  for (const node of nodes) if (node.kind === 'snapshot') newestSnapshots.set(node.message.source.kind, node)

  const holdOf = (node: Node): Hold | undefined => {
    const { kind, step } = node
    if (node.part && !node.part.record.open) return 'offloaded'
    if (kind === 'system' || kind === 'standing' || kind === 'summary') return 'standing'
    if (kind === 'snapshot' && newestSnapshots.get(node.message.source.kind) === node) return 'standing'
    if (kind === 'reply' && (step === outline.todoStep || outline.skillSteps.has(step))) return 'standing'
    if (outline.stepRunning && step === outline.step) return 'running'
    if (node.turn > outline.turns.length) return 'running'
    if ((kind === 'prompt' || kind === 'trigger') && node.turn > outline.finishedTurns) return 'standing'
    return pins.has(node.turn) ? 'pinned' : undefined
  }

  const units: Unit[] = []
  let unanswered = 0
  for (const node of nodes) {
    let unit = units.at(-1)
    if (unit && unanswered > 0 && node.step === unit.nodes[0]!.step) {
      unit.nodes.push(node)
      unit.tokens += node.tokens
      unit.hold ??= holdOf(node)
    } else {
      unit = { index: units.length, nodes: [node], turn: node.turn, tokens: node.tokens, hold: holdOf(node) }
      units.push(unit)
      unanswered = 0
    }
    if (node.kind === 'result') unanswered--
    else if (node.kind === 'reply') for (const { type } of node.message.content) if (type === 'tool-call') unanswered++
  }
  return units
}
