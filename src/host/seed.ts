/** Builds a clip's seed, the log that it starts with, in three passes: select, renumber and finish. */
import { type Carried, planCarry } from '../clip/carry.ts'
import { renumber } from '../clip/renumber.ts'
import { rulebookOf } from '../clip/rulebook.ts'
import type { RuleTables } from '../clip/rules.ts'
import { select } from '../clip/select.ts'
import { Refusal } from '../errors.ts'
import { tokensOf } from '../outline/surface.ts'
import type { Node } from '../outline/types.ts'
import { blankOf } from './blanks.ts'
import type { HostEvent } from './events.ts'
import { type Ending, finish } from './seed/finish.ts'
import { followSurface, systemPrompt } from './seed/surface.ts'
import type { Source } from './source.ts'

/** The producers of messages that tell of the folder. The host sends those of the new one, once it finds none. */
const OF_THE_FOLDER = new Set(['agent-instructions', 'skill-catalog'])

/** What to clip. */
export interface SeedOrder extends Ending {
  source: Source
  tables: RuleTables
  /** Every message comes as it was recorded. */
  full?: boolean | undefined
}

/** A child's whole log, ending in its inherited marker. */
export interface Seed extends Pick<Carried, 'foldedTurns' | 'expandedTurns' | 'expandedTokens'> {
  events: HostEvent[]
  /** The size of the child's first request, its new prompt aside. */
  tokens: number
}

/** Plans a clip. It reads nothing but its order and writes nothing. */
export function buildSeed(order: SeedOrder): Seed {
  const { source, full, move, gauge } = order
  const { outline, turns } = source
  const omits = ({ message }: Node): boolean => move !== undefined && OF_THE_FOLDER.has(message.source.kind)
  const carried = planCarry(source, { full, omits })
  if (carried.tokens === 0) throw new Refusal('nothing-to-clip', {})

  const blank = blankOf(source.original)
  const rulesOf = rulebookOf(order.tables)
  const selection = select(
    followSurface({ source, carried, rulesOf, gauge, blank, omits, moves: move !== undefined }),
    turns,
    rulesOf,
  )
  const events = renumber(selection, rulesOf)
  const tokens = outline.toolTokens + tokensOf(systemPrompt(outline)) + carried.tokens
  const finished = finish(events, tokens, outline.requests.nextRoute, order, blank)

  const foldedTurns = finished.foldedTurns?.map((turn) => turns[turn - 1]!) ?? carried.foldedTurns
  const { expandedTurns, expandedTokens } = carried
  return { events, tokens: finished.tokens, foldedTurns, expandedTurns, expandedTokens }
}
