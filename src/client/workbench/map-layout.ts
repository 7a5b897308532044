/** Lays out the map of the context: a few paths, however many turns and steps there are. */
import type { State, StepView, TurnView } from '../../api.ts'
import { targetOf } from './rows.ts'
import type { Target } from './selection.ts'

/** The width and the height of the bar, in its own units. */
export const MAP = { width: 1000, height: 20 }
/** The gap after a segment. One that is too narrow for it is paled instead, so that a run of them looks unlike one large. */
const GAP = { width: 2, share: 0.4, minSegment: 2 }
/** Shapes that are closer than this are drawn as one. */
const TOUCHING = 0.01
/** A turn of several steps that takes this share of the map is drawn step by step. */
const STEPPED = { share: 0.2, steps: 5 }

type Sizes = Record<'protected' | 'sent' | 'offloaded', number>

type Colour = keyof Sizes | 'gaps' | 'pale'

/** From where to where something lies on the map. */
interface Extent {
  from: number
  to: number
}

/** A stretch of the map: a turn, or one step of it. */
export interface Segment extends Extent {
  view: TurnView
  step?: StepView
  target: Target | undefined
}

/** The map's shapes by colour, its totals, and what lies where. */
export interface Layout {
  paths: Record<Colour, string>
  totals: Sizes
  segments: Segment[]
}

/** The turns that are large enough to be drawn step by step. */
export function steppedTurns(state: State): number[] {
  const least = STEPPED.share * sizeOfMap(state)
  return state.turns.filter((view) => view.steps >= STEPPED.steps && sizeOf(view) >= least).map(({ turn }) => turn)
}

/** Each turn is as wide as what it sends and what its blocks hide. Those in `stepsOf` are split among their steps. */
export function layOut(state: State, stepsOf: ReadonlyMap<number, StepView[]>): Layout {
  const scale = MAP.width / (sizeOfMap(state) || 1)
  const fixed = state.totals.fixedTokens + state.totals.summaryTokens
  const extents: Record<Colour, Extent[]> = { sent: [], protected: [], offloaded: [], gaps: [], pale: [] }
  const totals = { sent: 0, protected: 0, offloaded: 0 }
  const segments: Segment[] = []
  let x = 0

  const draw = (sizes: Partial<Sizes>, segment?: Omit<Segment, 'from' | 'to'>): void => {
    const from = x
    for (const [kind, tokens] of Object.entries(sizes) as [keyof Sizes, number][]) {
      if (tokens > 0) extents[kind].push({ from: x, to: x + tokens * scale })
      totals[kind] += tokens
      x += tokens * scale
    }
    if (x - from < GAP.minSegment) extents.pale.push({ from, to: x })
    else extents.gaps.push({ from: x - Math.min(GAP.width, GAP.share * (x - from)), to: x })
    if (segment) segments.push({ ...segment, from, to: x })
  }

  draw({ protected: fixed })
  for (const view of state.turns) {
    const { turn, protectedTokens, sentTokens, offloadedTokens } = view
    const sizes = { protected: protectedTokens, sent: sentTokens - protectedTokens, offloaded: offloadedTokens }
    const end = x + sizeOf(view) * scale
    const steps = stepsOf.get(turn)
    if (!steps) draw(sizes, { view, target: { turn } })
    for (const step of steps ?? []) {
      const isProtected = step.stays || (step.kind === 'prompt' && !step.block)
      const hidden = step.block ? step.tokens : 0
      const target = targetOf(turn, step)
      draw({ [isProtected ? 'protected' : 'sent']: step.sentTokens, offloaded: hidden }, { view, step, target })
    }
    x = end
  }
  const paths = Object.entries(extents).map(([colour, list]) => [colour, pathOf(list, 0, MAP.height)])
  return { paths: Object.fromEntries(paths), totals, segments }
}

/** Rectangles as path data. Those that touch are joined, since thousands of slivers are slow to paint. */
export function pathOf(extents: readonly Extent[], top: number, height: number): string {
  const joined: Extent[] = []
  for (const { from, to } of extents) {
    const last = joined.at(-1)
    if (last && from - last.to < TOUCHING) last.to = to
    else joined.push({ from, to })
  }
  return joined
    .map(({ from, to }) => `M${from.toFixed(2)} ${top}H${to.toFixed(2)}v${height}H${from.toFixed(2)}z`)
    .join('')
}

function sizeOf({ sentTokens, offloadedTokens }: TurnView): number {
  return sentTokens + offloadedTokens
}

function sizeOfMap({ totals, turns }: State): number {
  return turns.reduce((total, view) => total + sizeOf(view), totals.fixedTokens + totals.summaryTokens)
}
