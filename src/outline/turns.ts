/** Where each turn stands: what is sent of it, what is hidden and by whom. */
import type { BlockView, State, TurnView } from '../api.ts'
import { isCompacted, isFolded } from './blocks.ts'
import type { Outline } from './outline.ts'
import { originalsOf } from './surface.ts'
import type { Turn } from './types.ts'
import type { Unit } from './units.ts'

/** The turns and the totals of a session. `label` gives what the log alone does not say of a turn. */
export function standingOf(
  outline: Outline,
  units: readonly Unit[],
  blocks: readonly BlockView[],
  label: (turn: Turn) => Pick<TurnView, 'prompt' | 'pinned' | 'remembered'>,
): Pick<State, 'turns' | 'totals'> {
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
