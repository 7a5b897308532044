/** Plans a cut: which runs of the chosen units fold, into which blocks, behind which digests. */
import type { Author } from '../api.ts'
import { Refusal } from '../errors.ts'
import { freshBlockIds, groupBlocks, isFolded, refOf } from '../outline/blocks.ts'
import { textOf } from '../outline/message.ts'
import type { Outline } from '../outline/outline.ts'
import { tokensOf, turnsOf } from '../outline/surface.ts'
import type { BlockRef, Node, Part, PartRecord, TurnNumber } from '../outline/types.ts'
import type { Unit } from '../outline/units.ts'
import { firstWords } from '../text/excerpt.ts'
import { estimateTokens } from '../text/tokens.ts'
import { type DigestLimits, type Draft, draftDigest, type Heading, writeDigests } from './digest.ts'
import { namesInView } from './in-view.ts'
import { type Plan, relabel, type Write } from './plan.ts'

/** A part that frees less stays in place. */
export const MIN_GAIN_TOKENS = 20
const TITLE_CHARS = 48

/** What becomes one block. */
export interface Span {
  units: readonly Unit[]
  title?: string | undefined
  gist?: string | undefined
}

/** What becomes one part: free units in a row within a turn, or a part that is open. */
export interface Run {
  units: Unit[]
  /** Its surface nodes, and the messages that they stand for. */
  nodes: Node[]
  members: Node[]
  turn: TurnNumber
}

/** The runs that `units` could fold into. */
export function runsOf(units: readonly Unit[]): Run[] {
  const runs: Run[] = []
  for (const unit of units) {
    if (unit.hold) continue
    const { part } = unit.nodes[0]!
    const run = runs.at(-1)
    const joins = run?.turn === unit.turn && run.units.at(-1)!.index === unit.index - 1 && !part && !run.nodes[0]!.part
    if (joins) {
      run.units.push(unit)
      run.nodes.push(...unit.nodes)
    } else {
      const nodes = [...unit.nodes]
      runs.push({ units: [unit], nodes, members: part?.members ?? nodes, turn: unit.turn })
    }
  }
  return runs
}

/** Whether a cut of `units` would free anything. */
export function gains(units: readonly Unit[], limits: DigestLimits): boolean {
  return runsOf(units).some(({ members }) => draftDigest(members, limits).gainTokens >= MIN_GAIN_TOKENS)
}

/** The first words of what opened a turn. */
export function turnTitle(outline: Outline, turn: TurnNumber, chars = TITLE_CHARS): string {
  const openers = outline.turns[turn - 1]?.openers ?? []
  const opener = openers.find((node) => node.kind === 'prompt') ?? openers[0]
  return (opener && firstWords(textOf(opener.message), chars)) || `#${turn}`
}

/**
 * Plans one block per span. A block that lies wholly inside a span joins the new one, as in a merge.
 *
 * @throws {Refusal} When a span is already offloaded, or when nothing gains.
 */
export function planCut(outline: Outline, spans: readonly Span[], by: Author, limits: DigestLimits): Plan {
  const chosen = spans.flatMap((span) => span.units)
  const pinnedTurns = turnsOf(chosen.filter((unit) => unit.hold === 'pinned'))

  const freshId = freshBlockIds(outline)
  const smallTurns: number[] = []
  const relabels: Write[] = []
  const folds = spans.flatMap(({ units, title, gist }) => {
    const gistTokens = estimateTokens(gist ?? '')
    const gaining = runsOf(units)
      .map((run) => ({ ...run, ...draftDigest(run.members, limits) }))
      .filter((fold) => fold.gainTokens >= MIN_GAIN_TOKENS)
    const parts = units.flatMap((unit) => unit.nodes[0]!.part ?? [])
    if (gaining.reduce((total, fold) => total + fold.gainTokens, 0) <= gistTokens) {
      const blocks = groupBlocks(parts.filter(isFolded)).map((block) => block.ref.id)
      if (blocks.length > 0) throw new Refusal('already-offloaded', { blocks })
      smallTurns.push(...turnsOf(units.filter((unit) => !unit.hold)))
      return []
    }

    const [restored] = wholeBlocks(
      outline,
      gaining.flatMap((fold) => fold.nodes[0]!.part ?? []),
    )
    const named = title ? by === 'user' : restored?.ref.named
    const block: BlockRef = {
      id: restored?.ref.id ?? freshId(),
      title: title || (named ? restored!.ref.title : turnTitle(outline, gaining[0]!.turn)),
      by,
      ...(named && { named }),
    }
    for (const inner of wholeBlocks(outline, parts.filter(isFolded))) {
      relabels.push(...inner.parts.map((part) => relabel(part, [...part.record.blocks, block])))
    }
    return gaining.map((fold, index) => ({ ...fold, block, gist: index === 0 ? gist : undefined }))
  })
  if (folds.length === 0) {
    if (pinnedTurns.length > 0) throw new Refusal('pinned', { turns: pinnedTurns })
    const onlySummaries = chosen.every(({ nodes }) => nodes[0]!.kind === 'summary' || nodes[0]!.kind === 'system')
    throw new Refusal(onlySummaries ? 'compacted' : 'no-gain', {})
  }

  folds.sort((a, b) => a.units[0]!.index - b.units[0]!.index)
  const leaving = folds.flatMap((fold) => fold.nodes)
  return { writes: [...foldWrites(folds, namesInView(outline, leaving)), ...relabels], pinnedTurns, smallTurns }
}

/** A draft, and the surface nodes whose place its digest takes. */
export type Fold = Draft & Heading & { nodes: readonly Node[] }

/** The writes of folds that are made together, given in conversation order. */
export function foldWrites(folds: readonly Fold[], inView: Pick<ReadonlySet<string>, 'has'>): Write[] {
  const digests = writeDigests(folds, inView)
  return folds.map(({ nodes, members, block, gist }, index) => {
    const text = digests[index]!
    const record: PartRecord = {
      v: 1,
      id: members[0]!.message.id,
      open: false,
      blocks: [block],
      ...(gist && { gist }),
      ...(!nodes[0]!.part && { members: members.map((member) => member.message.id) }),
    }
    const content = [{ type: 'text', text } as const]
    return { replaces: nodes, content, record, tokens: estimateTokens(text), originalTokens: tokensOf(members) }
  })
}

/** The blocks of `parts` that have no part elsewhere. Open parts do not count against a block that hides something. */
function wholeBlocks(outline: Outline, parts: readonly Part[]): ReturnType<typeof groupBlocks> {
  const inside = new Set(parts)
  return groupBlocks(parts).filter(({ ref, parts: [first] }) =>
    [...outline.partsByBlock.get(ref.id)!].every(
      (part) => inside.has(part) || refOf(part).id !== ref.id || (isFolded(first!) && !isFolded(part)),
    ),
  )
}
