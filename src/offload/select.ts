/** Turns what a caller names, a range of turns or a stretch of seqs, into units. */
import type { SpanInput } from '../api.ts'
import { Refusal } from '../errors.ts'
import type { Outline } from '../outline/outline.ts'
import type { Node, Part, Seq } from '../outline/types.ts'
import { type Unit, unitsOf } from '../outline/units.ts'
import { parseRange } from '../range/parse.ts'

/**
 * The units of each span.
 *
 * @throws {Refusal} When spans overlap, or one would part a call from its result.
 */
export function selectAll(outline: Outline, pins: ReadonlySet<number>, spans: readonly SpanInput[]): Unit[][] {
  const select = selector(outline, unitsOf(outline, pins))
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

function selector(outline: Outline, units: readonly Unit[]): (span: SpanInput) => Unit[] {
  let unitOf: Map<Node, Unit> | undefined
  let byTurn: Map<number, Unit[]> | undefined
  return (span) => {
    if ('range' in span) {
      byTurn ??= groupByTurn(units)
      return parseRange(span.range, outline.finishedTurns).flatMap((turn) => byTurn!.get(turn) ?? [])
    }
    unitOf ??= new Map(units.flatMap((unit) => unit.nodes.map((node) => [node, unit])))
    const start = locate(outline, span.startSeq, 0)
    const end = locate(outline, span.endSeq, -1)
    const first = unitOf.get(start.node)!
    const last = unitOf.get(end.node)!
    if (first.index > last.index) throw new Refusal('bad-input', { detail: 'start > end' })

    const chosen = units.slice(first.index, last.index + 1)
    const running = chosen.find((unit) => unit.hold === 'running')
    const startsSafely = start.atEdge && first.nodes[0] === start.node
    const endsSafely = end.atEdge && last.nodes.at(-1) === end.node
    if (startsSafely && endsSafely && !running) return chosen

    const finished = (near: (Unit | undefined)[]): Unit[] =>
      near
        .filter((unit) => unit !== undefined)
        .filter((unit) => unit.hold !== 'running' && unit.nodes[0]!.kind !== 'system')
    const lastFinished = units.findLast((unit) => unit.index < last.index && unit.hold !== 'running')
    const starts = finished([first, startsSafely ? undefined : units[first.index + 1]])
    const ends = finished(running ? [lastFinished] : [endsSafely ? undefined : units[last.index - 1], last])
    throw new Refusal('unsafe-span', {
      running: running !== undefined,
      starts: starts.map((unit) => unit.nodes[0]!.seq),
      ends: ends.map((unit) => unit.nodes.at(-1)!.seq),
    })
  }
}

function groupByTurn(units: readonly Unit[]): Map<number, Unit[]> {
  const byTurn = new Map<number, Unit[]>()
  for (const unit of units) {
    const list = byTurn.get(unit.turn)
    if (list) list.push(unit)
    else byTurn.set(unit.turn, [unit])
  }
  return byTurn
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
