/** Automatic mode's planner: what may go, and whether now is the time. It sees only the past. */
import type { AutoSettings } from '../api.ts'
import { MIN_GAIN_TOKENS, type Run, runsOf, type Span } from '../offload/cut.ts'
import { type DigestLimits, draftDigest } from '../offload/digest.ts'
import { filesOf } from '../offload/files.ts'
import type { Outline } from '../outline/outline.ts'
import { tokensOf } from '../outline/surface.ts'
import type { Node, TurnNumber } from '../outline/types.ts'
import { type Unit, unitsOf } from '../outline/units.ts'
import { CacheView } from './price.ts'
import { rememberedTurns } from './remembered.ts'

/** A cut must pay back within this many requests. */
const HORIZON_REQUESTS = 30
/** Added to a cut's price, as missed tokens, for what the model may have to read again. */
const RECALL_TOKENS = 3000
/** The same for a cut that takes the files just worked on, which the next turn often edits. */
const FRESH_RECALL_TOKENS = 8000
/** After switching on, a session that already has turns waits this many more, or one horizon of requests. */
const SETTLE_TURNS = 3
/** Turns for which a restored part, and a turn that read offloaded text, are left alone. */
const RESTORED_TURNS = 10
const RECALLED_TURNS = 1
/** Steps that a long turn always keeps. */
const KEEP_STEPS = 20

/** A run, and what folding it frees. */
type WeighedRun = Run & { gainTokens: number }

/** What a check knows besides the log. */
export interface Check {
  settings: AutoSettings
  pins: ReadonlySet<TurnNumber>
  time: number
  /** When the mode was switched on. */
  since: number
  /** The turn in which a suggestion was last dismissed. */
  dismissedTurn: TurnNumber
  /** This is not the turn's first request. */
  betweenSteps: boolean
}

/** The limits of an automatic cut's digests. Keeping one turn is the thrifty setting, and keeps less of an answer too. */
export function autoLimits({ keepTurns }: AutoSettings): DigestLimits {
  return { promptTokens: 400, answerTokens: keepTurns > 1 ? 400 : 120 }
}

/** The spans to cut before the running turn's next request: one per stretch of neighbouring turns, or none. */
export function planAuto(outline: Outline, check: Check): Span[] {
  const { settings } = check
  const units = unitsOf(outline, check.pins)
  const firstKept = outline.turns.length - settings.keepTurns + 1
  const long =
    settings.longTurnTokens > 0 && tokensOf(units.filter(({ turn }) => turn >= firstKept)) > settings.longTurnTokens
  if ((check.betweenSteps && !long) || !isDue(outline, check, long)) return []

  const isOld = ({ turn, nodes: [node] }: Unit): boolean => {
    if (turn < firstKept) return true
    const last = node!.part?.members.at(-1) ?? node!
    return long && last.step <= outline.step - KEEP_STEPS && node!.kind !== 'prompt' && node!.kind !== 'trigger'
  }
  const limits = autoLimits(settings)
  const runs = runsOf(units.filter(isOld).filter(unprotected(outline, settings)))
    .map((run) => ({ ...run, gainTokens: gainOf(run, limits) }))
    .filter((run) => run.gainTokens >= MIN_GAIN_TOKENS)

  if (settings.timing === 'payback') return spansOf(payingRuns(outline, runs, check))
  return runs.reduce((total, run) => total + run.gainTokens, 0) >= settings.minTokens ? spansOf(runs) : []
}

/** Gives a test for the units that automatic mode may ever touch now, their age aside. */
export function unprotected(outline: Outline, settings: AutoSettings): (unit: Unit) => boolean {
  const now = outline.turns.length
  const isRemembered = rememberedTurns(outline, settings.protectPhrases)
  return ({ turn, hold, nodes: [node] }) => {
    if (hold || isRemembered(turn)) return false
    if (node!.part) return now - node!.part.flippedIn > RESTORED_TURNS
    return !(outline.turns[turn - 1]!.recalls && turn < now && now - turn <= RECALLED_TURNS)
  }
}

/** Whether the session's clock allows a cut. */
function isDue(outline: Outline, { settings, since, dismissedTurn }: Check, long: boolean): boolean {
  const now = outline.turns.length
  const startTurn = Math.max(outline.turns.findLastIndex(({ time }) => time <= since) + 1, outline.inheritedTurns)
  if (dismissedTurn > 0 && now - dismissedTurn < settings.cooldownTurns) return false
  if (settings.timing === 'cooldown' && !long)
    return now - Math.max(startTurn, outline.lastAutoTurn) >= settings.cooldownTurns
  return (
    startTurn === 0 ||
    now - startTurn > SETTLE_TURNS ||
    (outline.requests.list.at(-HORIZON_REQUESTS)?.time ?? 0) > since
  )
}

/** The runs whose cut pays. Where fresh work on files is too likely to be needed again, what lies before it may still go. */
function payingRuns(outline: Outline, runs: WeighedRun[], { settings, time }: Check): Run[] {
  if (runs.length === 0) return []
  const view = new CacheView(outline, settings.prices, time)
  const settled = runs.filter(({ turn }) => turn < outline.turns.length - 1)
  const { changed, read } = filesOf(runs.slice(settled.length).flatMap(({ members }) => members))
  if (changed.length + read.length === 0) return bestTail(view, runs, RECALL_TOKENS)
  const withFresh = bestTail(view, runs, FRESH_RECALL_TOKENS)
  return withFresh.length > 0 ? withFresh : bestTail(view, settled, RECALL_TOKENS)
}

/** The newest runs that together gain most over the horizon; none if no choice pays. An early start re-caches more. */
function bestTail(view: CacheView, runs: WeighedRun[], riskTokens: number): Run[] {
  const riskCost = (riskTokens * view.price.miss) / 1e6
  let best = { start: runs.length, profit: 0 }
  let freedTokens = 0
  for (let start = runs.length - 1; start >= 0; start--) {
    freedTokens += runs[start]!.gainTokens
    const quote = view.quote(view.offsetOf(runs[start]!.nodes[0]!), freedTokens)
    // Tokens that were about to miss anyway are saved at the full price, once.
    const spared = quote.cache === 'cold' ? (freedTokens * view.price.miss) / 1e6 : 0
    const profit = HORIZON_REQUESTS * quote.savingPerRequest + spared - quote.cacheCost - riskCost
    if (profit > best.profit) best = { start, profit }
  }
  return runs.slice(best.start)
}

/** A run that stays is weighed at every check, so its gain is kept. */
const gains = new WeakMap<Node, { key: string; tokens: number }>()

function gainOf({ members }: Run, limits: DigestLimits): number {
  const key = `${members.length} ${tokensOf(members)} ${limits.answerTokens}`
  let gain = gains.get(members[0]!)
  if (gain?.key !== key) {
    gain = { key, tokens: draftDigest(members, limits).gainTokens }
    gains.set(members[0]!, gain)
  }
  return gain.tokens
}

/** One span per stretch of runs; a turn that is protected or already offloaded lies between two stretches. */
function spansOf(runs: readonly Run[]): Span[] {
  const spans: { units: Unit[] }[] = []
  for (const { units, turn } of runs) {
    const span = spans.at(-1)
    if (span && turn - span.units.at(-1)!.turn <= 1) span.units.push(...units)
    else spans.push({ units: [...units] })
  }
  return spans
}
