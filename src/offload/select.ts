/** Turns what a caller names, turns, steps of a turn or a stretch of seqs, into units or parts. */
import { Refusal } from '../errors.ts'
import { groupBy } from '../group.ts'
import type { Outline } from '../outline/outline.ts'
import { membersOf } from '../outline/surface.ts'
import type { Node, Part, Seq, TurnNumber } from '../outline/types.ts'
import type { Unit } from '../outline/units.ts'
import { parseRange } from '../range/parse.ts'

/** Turns in the range language: whole, or only some steps of one turn, or only the prompts, or both of those. */
export interface TurnChoice {
  range: string
  steps?: string | undefined
  prompt?: boolean | undefined
}

/** What a caller can name. */
export type Choice = TurnChoice | { startSeq: Seq; endSeq: Seq }

/**
 * The chosen turns, and a test for their recorded messages. Steps and prompts may be those of the running turn.
 *
 * @throws {Refusal} `bad-range`, `step-not-found`, or `bad-input` for steps of several turns.
 */
export function resolveChoice(
  outline: Outline,
  { range, steps, prompt }: TurnChoice,
  count = steps !== undefined || prompt ? outline.turns.length : outline.finishedTurns,
): { turns: TurnNumber[]; steps?: ReadonlySet<number>; takes(node: Node): boolean } {
  const turns = parseRange(range, count)
  if (steps === undefined) return { turns, takes: ({ kind }) => !prompt || kind === 'prompt' }
  if (turns.length > 1) throw new Refusal('bad-input', { detail: 'steps: they count within a turn, so name one turn' })
  const chosen = new Set(stepsOf(outline, turns[0]!, steps))
  return { turns, steps: chosen, takes: ({ kind, step }) => (kind === 'prompt' ? prompt === true : chosen.has(step)) }
}

function stepsOf(outline: Outline, turn: TurnNumber, range: string): number[] {
  const { steps } = outline.turns[turn - 1]!
  try {
    return parseRange(range, steps)
  } catch (error) {
    const { code, facts } = error as Refusal<'bad-range'>
    if (steps === 0 || facts.problem === 'beyond' || facts.problem === 'zero')
      throw new Refusal('step-not-found', { turn, steps })
    throw code === 'bad-range' ? new Refusal(code, { ...facts, of: 'steps' }) : error
  }
}

/** Those of `parts` that hold any of what is chosen. A folded step of the running turn can be named by its turn. */
export function selectParts(outline: Outline, parts: readonly Part[], choice: TurnChoice): Part[] {
  const namesRunning = outline.turnRunning && choice.range.trim() === `${outline.turns.length}`
  const { turns, takes } = resolveChoice(outline, choice, namesRunning ? outline.turns.length : undefined)
  const chosen = new Set(turns)
  return parts.filter(({ node, members }) => chosen.has(node.turn) && members.some(takes))
}

/**
 * The units of each span, from among `all` of the surface.
 *
 * @throws {Refusal} When spans overlap, or one would part a call from its result.
 */
export function selectAll(outline: Outline, all: readonly Unit[], spans: readonly Choice[]): Unit[][] {
  const select = selector(outline, all)
  const taken = new Set<Unit>()
  return spans.map((span) => {
    const units = select(span)
    for (const unit of units) {
      if (taken.has(unit)) throw new Refusal('spans-overlap', {})
      taken.add(unit)
    }
    return units
  })
}

function selector(outline: Outline, units: readonly Unit[]): (span: Choice) => Unit[] {
  let indexOf: Map<Node, number> | undefined
  let byStep: Map<string, Unit[]> | undefined
  let byTurn: Map<number, Unit[]> | undefined
  return (span) => {
    if ('range' in span) {
      byTurn ??= groupBy(units, ({ turn }) => turn)
      const { turns, steps, takes } = resolveChoice(outline, span)
      let near = turns.flatMap((turn) => (steps && !span.prompt ? [] : (byTurn!.get(turn) ?? [])))
      if (steps && !span.prompt) {
        byStep ??= groupBy(units, ({ turn, step }) => `${turn} ${step}`)
        near = [...steps].flatMap((step) => byStep!.get(`${turns[0]} ${step}`) ?? [])
      }
      return near.filter(({ nodes }) => membersOf(nodes[0]!).every(takes))
    }
    indexOf ??= new Map(units.flatMap((unit, index) => unit.nodes.map((node) => [node, index])))
    const start = locate(outline, span.startSeq, 0)
    const end = locate(outline, span.endSeq, -1)
    const [from, to] = [indexOf.get(start.node)!, indexOf.get(end.node)!]
    if (from > to) throw new Refusal('bad-input', { detail: 'start > end' })

    const chosen = units.slice(from, to + 1)
    const [first, last] = [units[from]!, units[to]!]
    const running = chosen.find((unit) => unit.hold === 'running')
    const startsSafely = start.atEdge && first.nodes[0] === start.node
    const endsSafely = end.atEdge && last.nodes.at(-1) === end.node
    if (startsSafely && endsSafely && !running) return chosen

    const finished = (near: (Unit | undefined)[]): Unit[] =>
      near
        .filter((unit) => unit !== undefined)
        .filter((unit) => unit.hold !== 'running' && unit.nodes[0]!.kind !== 'system')
    const lastFinished = units.findLast((unit, index) => index < to && unit.hold !== 'running')
    const starts = finished([first, startsSafely ? undefined : units[from + 1]])
    const ends = finished(running ? [lastFinished] : [endsSafely ? undefined : units[to - 1], last])
    throw new Refusal('unsafe-span', {
      running: running !== undefined,
      starts: starts.map((unit) => unit.nodes[0]!.seq),
      ends: ends.map((unit) => unit.nodes.at(-1)!.seq),
    })
  }
}

/** The surface node that shows `seq`. Inside an open part, only the member at `edge` is a boundary. */
function locate(outline: Outline, seq: Seq, edge: 0 | -1): { node: Node; atEdge: boolean } {
  let node = outline.surface.at(seq)
  if (!node) throw new Refusal('seq-not-found', { seq })
  let atEdge = true
  for (; node.coveredBy; node = node.coveredBy) {
    const part: Part | undefined = node.coveredBy.part
    if (part?.record.open && part.members.at(edge) !== node) atEdge = false
  }
  return { node, atEdge }
}
