/** Where each turn stands: what is sent of it, what is hidden and by whom. */
import { isCompacted, isFolded } from './blocks.ts'
import type { Outline } from './outline.ts'
import { originalsOf } from './surface.ts'
import type { Turn } from './types.ts'
import type { Unit } from './units.ts'

/** Where a recorded message is now. `compacted`: under the host's summary. `deleted`: replaced by another plugin. */
export type Whereabouts = 'sent' | 'offloaded' | 'compacted' | 'deleted'

/** What can be done to a turn or a step. A cut may still be refused as too small to gain, and a restore as too large. */
export interface Actions {
  offload: boolean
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
  makeUp: Turn['makeUp']
  /** What the model is sent of it now, digests included. */
  sentTokens: number
  /** The part of `sentTokens` that no cut hides. */
  protectedTokens: number
  /** Original tokens that blocks hide. */
  offloadedTokens: number
  /** Original tokens under the host's summary, offloaded before that or not. They can be read but not restored. */
  compactedTokens: number
  status: Whereabouts | 'running'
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

/** The turns and the totals of a session. `label` gives what the log alone does not say of a turn. */
export function standingOf(
  outline: Outline,
  units: readonly Unit[],
  blocks: readonly { id: string; turns: number[] }[],
  label: (turn: Turn) => Pick<TurnView, 'prompt' | 'pinned' | 'remembered'>,
): { turns: TurnView[]; totals: Totals } {
  const turns = outline.turns.map((turn): TurnView => {
    const { number, seq, makeUp } = turn
    const tokens = Object.values(makeUp).reduce((total, each) => total + each)
    const status = number > outline.finishedTurns ? 'running' : 'sent'
    const sizes = { tokens, sentTokens: 0, protectedTokens: 0, offloadedTokens: 0 }
    return { turn: number, seq, ...label(turn), makeUp: { ...makeUp }, ...sizes, status, blocks: [] }
  })
  const totals = {
    sentTokens: outline.sentTokens,
    fixedTokens: outline.toolTokens,
    summaryTokens: 0,
    offloadedTokens: 0,
    digestTokens: 0,
    windowTokens: outline.windowTokens ?? null,
  }

  const summarized = new Set<number>()
  for (const { nodes, turn, tokens, hold } of units) {
    const { kind } = nodes[0]!
    const view = turns[turn - 1]
    if (kind === 'system') totals.fixedTokens += tokens
    else if (kind === 'summary') {
      totals.summaryTokens += tokens
      for (const original of originalsOf(nodes)) summarized.add(original.turn)
    } else if (view) {
      view.sentTokens += tokens
      if (hold && hold !== 'offloaded') view.protectedTokens += tokens
    }
  }
  for (const part of outline.parts) {
    if (!isFolded(part)) continue
    const view = turns[part.node.turn - 1]!
    view.offloadedTokens += part.tokens
    totals.offloadedTokens += part.tokens
    if (isCompacted(part)) continue
    totals.digestTokens += part.node.tokens
    if (view.status === 'sent') view.status = 'offloaded'
  }
  for (const turn of summarized) {
    const view = turns[turn - 1]
    if (view?.status === 'sent' && view.sentTokens < view.tokens / 2) view.status = 'compacted'
  }
  for (const block of blocks) for (const turn of block.turns) turns[turn - 1]!.blocks.push(block.id)
  return { turns, totals }
}
