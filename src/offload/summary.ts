/** What a plan does, in the terms in which people name it. A preview and an answer both give this. */
import type { Outline } from '../outline/outline.ts'
import { stepsIn, tokensOf, turnsOf } from '../outline/surface.ts'
import type { Node, StepNumber, TurnNumber } from '../outline/types.ts'
import { holdsWords, isMixed } from '../outline/units.ts'
import { freedBy, type Plan, type Write } from './plan.ts'
import { fits, growthOf, type Limits } from './room.ts'

/** What a change does. */
export interface Summary {
  /** The turns that it touches. */
  turns: TurnNumber[]
  /** If that is only some steps of one turn, those. */
  steps: StepNumber[]
  /** It touches nothing but prompts. */
  promptsOnly: boolean
  /** It leaves only markers. */
  dropped: boolean
  /** The blocks that it makes, changes or restores, as far as it touches them. `tokens` is the size of the originals. */
  blocks: { id: string; title: string; turns: TurnNumber[]; tokens: number }[]
  /** The ids that take a cut back; none for any other change. */
  undo: string[]
  /** Turns in which the person's own words leave the model's view. */
  personTurns: TurnNumber[]
  /** Chosen turns that stay, because they are pinned or too small to gain. */
  pinnedTurns: TurnNumber[]
  smallTurns: TurnNumber[]
  /** Older blocks that a cut takes in, or that the undoing of that cut leaves offloaded. */
  takenIn: { id: string; turns: TurnNumber[] }[]
  /** False for a cut whose restore would be refused at once, as too large for the model. */
  restorable: boolean
}

/** Sums up `plan`, which has not been committed. */
export function summaryOf(outline: Outline, plan: Plan, limits: Limits): Summary {
  const asked = plan.writes.filter(({ effect }) => effect === 'folds' || effect === 'opens')
  const named = asked.length > 0 ? asked : plan.writes
  const folds = named.filter(({ effect }) => effect === 'folds')
  const members = named.flatMap((write) => write.members)
  const turns = turnsOf(members)
  const blocks = blocksOf(named)
  const dropping = new Set(folds.flatMap(({ record }) => (record.depth === 'dropped' ? record.blocks.at(-1)!.id : [])))
  const losesWords = ({ members, record }: Write): boolean =>
    holdsWords(members) && (!isMixed(members) || dropping.has(record.blocks.at(-1)!.id))
  return {
    turns,
    steps: turns.length === 1 ? someSteps(outline, members) : [],
    promptsOnly: members.every(({ kind }) => kind === 'prompt'),
    dropped: dropping.size > 0,
    blocks,
    undo: folds.length > 0 ? blocks.map(({ id }) => id) : [],
    personTurns: turnsOf(folds.filter(losesWords).map((write) => write.members[0]!)),
    pinnedTurns: plan.pinnedTurns ?? [],
    smallTurns: plan.smallTurns ?? [],
    takenIn: plan.takenIn ?? [],
    restorable: folds.length === 0 || isRestorable(outline, plan.writes, limits),
  }
}

/** The steps of `members`, which are of one turn; none if they are all that the turn has, its answer aside. */
export function someSteps(outline: Outline, members: readonly Node[]): StepNumber[] {
  const steps = stepsIn(members)
  const turn = outline.turns[members[0]!.turn - 1]!
  const whole =
    turn.number <= outline.finishedTurns && steps.filter((step) => step < turn.steps).length === turn.steps - 1
  return whole ? [] : steps
}

function blocksOf(writes: readonly Write[]): Summary['blocks'] {
  const blocks = new Map<string, Summary['blocks'][number]>()
  for (const { record, members } of writes) {
    const { id, title } = record.blocks.at(-1)!
    const block = blocks.get(id) ?? { id, title, turns: [], tokens: 0 }
    block.turns.push(members[0]!.turn)
    block.tokens += tokensOf(members)
    blocks.set(id, block)
  }
  return [...blocks.values()].map((block) => ({ ...block, turns: [...new Set(block.turns)].sort((a, b) => a - b) }))
}

/** Whether the request would fit with all that a cut's blocks hold open again, and the rest of the cut made. */
function isRestorable(outline: Outline, writes: readonly Write[], limits: Limits): boolean {
  const own = writes.filter(({ effect }) => effect !== 'rewords')
  const replaced = own.flatMap(({ replaces }) => replaces)
  const growth = growthOf(own, replaced)
  growth.tokens -= freedBy(writes.filter(({ effect }) => effect === 'rewords'))
  return fits(outline, limits, growth)
}
