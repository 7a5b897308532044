/** Automatic mode's one policy, which is asked before every request. It sees only the past. */
import { planCutIfAny } from '../offload/cut.ts'
import { freedBy, type Plan } from '../offload/plan.ts'
import type { Limits } from '../offload/room.ts'
import type { Outline } from '../outline/outline.ts'
import type { TurnNumber } from '../outline/types.ts'
import type { Protection } from '../outline/units.ts'
import { forecastCache } from './cache.ts'
import { isAtSeam, unfinishedTurns, workingSet } from './flow.ts'
import { allLoose, type Keep, looseUnits } from './keep.ts'
import { withLines } from './lines.ts'
import { payingUnits } from './payback.ts'
import { isFull, planRoom } from './pressure.ts'
import type { AutoSettings } from './settings.ts'
import type { Tariffs } from './tariff.ts'

/**
 * How many of the newest steps stay, and what a cut is charged for text that the model may have to read again: little
 * at a seam of the work, more in the middle of it.
 */
const PHASES = {
  seam: { steps: 1, tokens: 500, recallTokens: 12_000 },
  underWay: { steps: 2, tokens: 2000, recallTokens: 18_000 },
}
/** Unfinished turns stay whole for this many steps of the turn that takes their work up. */
const TAKING_UP_STEPS = 3
/**
 * Work logs and talk past the first size no longer pay, and go down to lines until the second is left. A session that
 * has come so far goes on for hundreds of requests, and sending them all is then most of its bill.
 */
const OLD_LOGS = { mostTokens: 150_000, leftTokens: 100_000, leastFreedTokens: 25_000 }
/** After this long with no request, a cache that may live longer is as likely gone as not. */
const DOUBTFUL_IDLE_MS = 60 * 60 * 1000
/** The turns that `cooldown` timing keeps, unless `keepTurns` is set. */
const COOLDOWN_TURNS = 2
/** After switching on, a session that has begun waits this many requests. So does a clip or a fork. */
const SETTLE_REQUESTS = 12

/** What a check knows besides the log. */
export interface Check {
  settings: AutoSettings
  protection: Protection
  isRemembered(turn: TurnNumber): boolean
  tariffs: Tariffs
  limits: Limits
  time: number
  /** When the mode was switched on. */
  since: number
  /** The next request is a turn's first. */
  opensTurn: boolean
  /** The size of the prompts and notices that will join it. */
  incomingTokens: number
  /** Judge a suggestion again: only units that start with these messages may go, and no clock has to have run. */
  only?: ReadonlySet<string> | undefined
}

/**
 * Why there is no cut now.
 *
 * - `settling`: the mode was just switched on. `cooldown`: its turns have not passed, or `minTokens` cannot go.
 * - `no-price`: the model has none, and the request is not too large. `not-paying`: no cut would pay back yet.
 * - `nothing-to-cut`: all that is sent is new, protected or already folded.
 */
export type Wait = 'settling' | 'cooldown' | 'no-price' | 'not-paying' | 'nothing-to-cut'

/** The cut to make before the next request, or why there is none. */
export function planAuto(outline: Outline, check: Check): Plan | Wait {
  const { settings, limits, incomingTokens } = check
  const { keep, recallTokens } = phaseOf(outline, check)
  const room = { limits, incomingTokens, targetTokens: settings.targetTokens || Infinity }
  // A suggestion names what it will hide, so it does not go on to rewrite older digests.
  const forced = isFull(outline, room) && planRoom(outline, keep, room, settings.mode !== 'suggest')
  if (forced) return forced
  return settings.timing === 'cooldown'
    ? planByCooldown(outline, check, keep)
    : planByPayback(outline, check, keep, recallTokens)
}

/** Why there is no cut now, told as exactly as can be; undefined if one is due. */
export function whyNoCut(outline: Outline, check: Check): Wait | undefined {
  const verdict = planAuto(outline, check)
  if (typeof verdict !== 'string') return undefined
  return verdict === 'not-paying' && looseUnits(outline, phaseOf(outline, check).keep).next().done
    ? 'nothing-to-cut'
    : verdict
}

function phaseOf(outline: Outline, check: Check): { keep: Keep; recallTokens: number } {
  const { settings, protection, isRemembered, only } = check
  const { steps, tokens, recallTokens } = isAtSeam(outline, check.opensTurn) ? PHASES.seam : PHASES.underWay
  const unfinished = outline.currentTurn.steps < TAKING_UP_STEPS ? unfinishedTurns(outline) : 0
  const usualTurns = settings.keepTurns || (settings.timing === 'cooldown' ? COOLDOWN_TURNS : 0)
  const turns = Math.max(usualTurns, unfinished && unfinished + 1)
  return { keep: { steps, tokens, turns, protection, isRemembered, only }, recallTokens }
}

function planByPayback(
  outline: Outline,
  { settings, tariffs, time, since, only }: Check,
  keep: Keep,
  recallTokens: number,
): Plan | Wait {
  const { list } = outline.requests
  const begun = outline.inheritedTurns > 0 || (list[0]?.time ?? Infinity) <= since
  if (!only && begun && (list.at(-SETTLE_REQUESTS)?.time ?? -Infinity) <= since) return 'settling'

  const cache = forecastCache(outline, tariffs, time)
  const { price } = cache
  if (!price && cache.state !== 'absent') return 'no-price'
  if (price?.miss === 0) return 'not-paying'
  const doubtful = time - (list.at(-1)?.time ?? time) > DOUBTFUL_IDLE_MS
  const extraMissTokens = (tailTokens: number, freedTokens: number): number => {
    const ifKept = cache.extraMissTokens(tailTokens, freedTokens)
    return doubtful ? (ifKept - freedTokens) / 2 : ifKept
  }
  const stakes = { hitShare: price ? price.hit / price.miss : 1, extraMissTokens, recallTokens }
  // Finding the working set means parsing calls, so it is done only once a cut would pay without it.
  const pays = payingUnits(outline, keep, stakes).length > 0
  const units = pays ? payingUnits(outline, { ...keep, replies: workingSet(outline) }, stakes) : []
  if (units.length === 0) return 'not-paying'
  const plan = planCutIfAny(outline, [{ units }], 'auto')
  if (!plan) return 'nothing-to-cut'

  const logTokens = outline.sentTokens - outline.toolTokens - outline.sizes.workTokens
  if (logTokens <= OLD_LOGS.mostTokens || settings.mode === 'suggest') return plan
  const lined = withLines(outline, keep, {
    units,
    plan,
    excessTokens: logTokens - OLD_LOGS.leftTokens,
    logTokens: OLD_LOGS.leftTokens / 2,
    leastTokens: OLD_LOGS.leastFreedTokens,
    fromTurn: Math.min(outline.lastLineTurn, units[0]!.turn),
  })
  return lined && freedBy(lined.writes) > freedBy(plan.writes) ? lined : plan
}

/** Cuts whole turns every so many turns, whatever that costs. */
function planByCooldown(outline: Outline, { settings, since, opensTurn, only }: Check, keep: Keep): Plan | Wait {
  if (!only) {
    if (!opensTurn) return 'cooldown'
    const switchedOn = outline.turns.findLastIndex(({ time }) => time <= since) + 1
    const start = Math.max(switchedOn, outline.inheritedTurns, outline.lastAutoTurn)
    if (outline.currentTurn.number - start < settings.cooldownTurns) return 'cooldown'
  }
  const whole = { ...keep, steps: 0, tokens: 0 }
  const units = allLoose(outline, whole)
  const plan = planCutIfAny(outline, [{ units }], 'auto')
  if (!plan) return 'nothing-to-cut'
  return only || freedBy(plan.writes) >= settings.minTokens ? plan : 'cooldown'
}
