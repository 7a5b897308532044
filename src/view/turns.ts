/** Where each turn stands: what is sent of it, what is hidden and by whom, and what can be done to it. */
import { groupBy } from '../group.ts'
import { isWork } from '../offload/candidates.ts'
import { canRestore } from '../offload/restore.ts'
import { type Limits, UNLIMITED } from '../offload/room.ts'
import { turnTitle } from '../offload/titles.ts'
import { depthOf, isFolded } from '../outline/blocks.ts'
import { callsTools, textOf } from '../outline/message.ts'
import type { Outline } from '../outline/outline.ts'
import type { MakeUp, Turn, TurnNumber } from '../outline/types.ts'
import type { Unit } from '../outline/units.ts'
import { unsentReasoning } from '../policy/reasoning.ts'
import { isDeleted, recordedIn, type Whereabouts } from '../recall/recorded.ts'
import { firstWords } from '../text/excerpt.ts'

/** How much of a prompt, an answer or a step a row shows. */
export const PREVIEW_CHARS = 120

/** Where a turn or a step is. `deleted`: another plugin has replaced it. */
export type Status = Whereabouts | 'running' | 'deleted'

/** What can be done to a turn or a step. A cut may still be refused as too small to gain, and a restore as too large. */
export interface Actions {
  offload: boolean
  /** Something of it is sent, or is in a digest, that a cut with `drop` would take. */
  drop: boolean
  restore: boolean
}

/** One turn of the log. */
export interface TurnView {
  turn: number
  /** The seq of its `turn/start`. */
  seq: number
  /** The first words of its prompt, and of its last answer. */
  prompt: string
  answer: string
  steps: number
  /** Its size as recorded. */
  tokens: number
  makeUp: MakeUp
  /** What the model is sent of it now, digests included. */
  sentTokens: number
  /** The part of `sentTokens` that no cut hides. */
  protectedTokens: number
  /** Original tokens that blocks hide. */
  offloadedTokens: number
  /** Original tokens under the host's summary, offloaded before that or not. They can be read but not restored. */
  compactedTokens: number
  status: Status
  can: Actions
  pinned: boolean
  /** Its prompt asks for something to be remembered, so automatic mode leaves it. */
  remembered: boolean
  /** Ids of the blocks that hide some of it. */
  blocks: string[]
}

/** The sizes of a session as a whole. */
export interface Totals {
  /** The next request, with `fixedTokens`. */
  sentTokens: number
  /** The system prompt and the tool schemas. */
  fixedTokens: number
  /** The host's compaction summaries, which belong to no turn. */
  summaryTokens: number
  offloadedTokens: number
  digestTokens: number
  /** Null before the first request. */
  windowTokens: number | null
}

/** What the log alone does not say of a session. */
export interface Marking {
  pins: ReadonlySet<TurnNumber>
  isRemembered(turn: TurnNumber): boolean
  /** Nothing can be done to it. */
  readOnly: boolean
  limits: Limits
}

/** The turns and the totals of a session. */
export function standingOf(
  outline: Outline,
  units: readonly Unit[],
  marking: Marking,
): { turns: TurnView[]; totals: Totals } {
  const turns = outline.turns.map((turn) => blankView(outline, turn, marking))
  const totals = {
    sentTokens: outline.sentTokens,
    fixedTokens: outline.toolTokens,
    summaryTokens: 0,
    offloadedTokens: 0,
    digestTokens: 0,
    windowTokens: outline.windowTokens ?? null,
  }

  for (const unit of units) {
    const { nodes, tokens, hold } = unit
    const { kind, part } = nodes[0]!
    const view = turns[unit.turn - 1]
    if (kind === 'system') totals.fixedTokens += tokens
    else if (kind === 'summary') totals.summaryTokens += tokens
    else if (view) {
      view.sentTokens += tokens
      if (hold === 'offloaded') totals.digestTokens += tokens
      else if (hold) view.protectedTokens += tokens
      if (marking.readOnly) continue
      // A range names only finished turns. Of the running one, steps can be cut.
      if (view.pinned || unit.turn > outline.finishedTurns) continue
      view.can.offload ||= !hold && isWork(unit)
      view.can.drop ||=
        part && hold === 'offloaded'
          ? depthOf(outline, part) !== 'dropped'
          : !hold || hold === 'words' || hold === 'tool'
    }
  }

  for (const [reply, tokens] of unsentReasoning(outline)) {
    const view = turns[reply.turn - 1]!
    totals.sentTokens -= tokens
    view.sentTokens -= tokens
    view.protectedTokens = Math.min(view.protectedTokens, view.sentTokens)
  }

  const whereabouts = tally(outline, turns)
  const folded = groupBy(
    units.flatMap(({ hold, nodes }) => (hold === 'offloaded' ? nodes[0]!.part! : [])),
    ({ node }) => node.turn,
  )
  for (const view of turns) {
    view.can.restore = !marking.readOnly && canRestore(outline, folded.get(view.turn) ?? [], marking.limits)
    totals.offloadedTokens += view.offloadedTokens
    view.status = statusOf(outline, view, whereabouts[view.turn - 1]!)
  }
  return { turns, totals }
}

/** The turns whose status is `compacted`. */
export function compactedTurnsOf(outline: Outline): TurnNumber[] {
  if (!outline.surface.nodes.some(({ kind }) => kind === 'summary')) return []
  const marking = { pins: new Set<TurnNumber>(), isRemembered: () => false, readOnly: true, limits: UNLIMITED }
  return standingOf(outline, [], marking).turns.flatMap(({ turn, status }) => (status === 'compacted' ? turn : []))
}

function blankView(outline: Outline, turn: Turn, marking: Marking): TurnView {
  const { number, seq, steps, makeUp, openers, lastReply } = turn
  const answered = lastReply && !callsTools(lastReply.message) && !isDeleted(lastReply)
  return {
    turn: number,
    seq,
    prompt: openers.some(isDeleted) ? `#${number}` : turnTitle(outline, number, PREVIEW_CHARS),
    answer: answered ? firstWords(textOf(lastReply.message), PREVIEW_CHARS) : '',
    steps,
    tokens: Object.values(makeUp).reduce((total, each) => total + each),
    makeUp: { ...makeUp },
    sentTokens: 0,
    protectedTokens: 0,
    offloadedTokens: 0,
    compactedTokens: 0,
    status: 'sent',
    can: { offload: false, drop: false, restore: false },
    pinned: marking.pins.has(number),
    remembered: marking.isRemembered(number),
    blocks: [],
  }
}

/** Adds what is hidden to the turns' sizes and blocks, and gives for each turn where its own messages are. */
function tally(outline: Outline, turns: readonly TurnView[]): Partial<Record<Whereabouts, true>>[] {
  const whereabouts = turns.map((): Partial<Record<Whereabouts, true>> => ({}))
  for (const top of outline.surface.nodes) {
    for (const { node, status, block } of recordedIn([top])) {
      const view = turns[node.turn - 1]
      if (!view) continue
      if (top.kind === 'summary') view.compactedTokens += node.tokens
      if (block && !view.blocks.includes(block)) view.blocks.push(block)
      // A result that the host has only trimmed is still sent.
      const where = status === 'compacted' && top.kind !== 'summary' ? 'sent' : status
      if (node.kind !== 'standing' && node.kind !== 'snapshot') whereabouts[node.turn - 1]![where] = true
    }
  }
  for (const part of outline.parts) {
    if (isFolded(part) && !isDeleted(part.node)) turns[part.node.turn - 1]!.offloadedTokens += part.tokens
  }
  return whereabouts
}

function statusOf(
  outline: Outline,
  view: TurnView,
  { sent, offloaded, compacted }: Partial<Record<Whereabouts, true>>,
): Status {
  if (view.turn > outline.finishedTurns) return 'running'
  if (offloaded) return 'offloaded'
  if (compacted) return !sent || view.compactedTokens > view.tokens / 2 ? 'compacted' : 'sent'
  return !sent && outline.turns[view.turn - 1]!.openers.some(isDeleted) ? 'deleted' : 'sent'
}
