/** The second reason to cut: it must, or the host would trim, summarise or overflow, or the user's target be passed. */
import { planCutIfAny } from '../offload/cut.ts'
import { freedBy, type Plan } from '../offload/plan.ts'
import { type Limits, pressureOf } from '../offload/room.ts'
import type { Outline } from '../outline/outline.ts'
import { tokensOf } from '../outline/surface.ts'
import { newestNodes } from '../outline/units.ts'
import { allLoose, type Keep } from './keep.ts'
import { withLines } from './lines.ts'

/** As shares of the limit. */
const SHARE = {
  /** From here on a cut must be made. The rest is for the error of our estimate. */
  full: 0.95,
  /** If the work logs leave the request larger than `crowded`, the oldest go down to lines until it is at `roomy`. */
  crowded: 0.75,
  roomy: 0.6,
  /** The newest steps keep at most this much, and the newest work logs at least this much while the request fits. */
  steps: 0.2,
  logs: 0.1,
  /** A cut that does not bring the request under the limit is worth its price only if it frees this much. */
  worthwhile: 0.05,
}
/** The last step may go only if its results are at most this share of its reply. */
const UNREAD_SHARE = 0.25
/** What the host's gauge adds to any message. */
const MESSAGE_GAUGE_TOKENS = 8

/** How large the next request may be, and what is about to join it. */
export interface Room {
  limits: Limits
  /** The user's own limit, or Infinity. What the user asks to keep goes before it, though not before the host's. */
  targetTokens: number
  incomingTokens: number
}

/** How full the next request is after `plan`, as a share of its limit. */
function fullness(
  outline: Outline,
  { limits, targetTokens, incomingTokens }: Room,
  plan?: Plan,
): { share: number; limit: number } {
  const growth = { tokens: incomingTokens - freedBy(plan?.writes ?? []), gaugeTokens: 0 }
  for (const { replaces, tokens } of plan?.writes ?? []) {
    growth.gaugeTokens += tokens + MESSAGE_GAUGE_TOKENS
    for (const node of replaces) growth.gaugeTokens -= node.gaugeTokens
  }
  const { tokens, limit } = pressureOf(
    outline,
    { ...limits, overflowAt: Math.min(limits.overflowAt, targetTokens) },
    growth,
  )
  return { share: tokens / limit, limit }
}

/** Whether the next request is too large. */
export function isFull(outline: Outline, room: Room): boolean {
  return fullness(outline, room).share >= SHARE.full
}

/**
 * The cut that makes room. It takes more only as it has to: old steps, then old work logs down to lines, then all but
 * the last step, then what automatic mode otherwise spares, and last a call that is itself too long.
 */
export function planRoom(outline: Outline, usual: Keep, room: Room, lines: boolean): Plan | undefined {
  const { limit } = fullness(outline, room)
  const lastStep = { ...usual, steps: 1, tokens: 0 }
  const hostRoom = { ...room, targetTokens: Infinity }
  const bare = { ...lastStep, turns: 0, isRemembered: undefined }
  const stages = [
    { keep: { ...usual, mostTokens: limit * SHARE.steps }, logTokens: limit * SHARE.logs, room },
    { keep: lastStep, logTokens: 0, room },
    { keep: bare, logTokens: 0, room: hostRoom },
    ...(endsInLongCall(outline) ? [{ keep: { ...bare, takesLast: true }, logTokens: 0, room: hostRoom }] : []),
  ]
  let plan: Plan | undefined
  for (const stage of stages) {
    if (fullness(outline, stage.room, plan).share < SHARE.full) break
    const units = allLoose(outline, stage.keep)
    plan = planCutIfAny(outline, [{ units }], 'auto')
    const after = fullness(outline, stage.room, plan)
    if (!lines || after.share <= SHARE.crowded) continue
    const excessTokens = (after.share - SHARE.roomy) * after.limit
    plan = withLines(outline, stage.keep, { units, plan, excessTokens, logTokens: stage.logTokens }) ?? plan
  }
  const rescues = [room, hostRoom].some(
    (each) => isFull(outline, each) && fullness(outline, each, plan).share < SHARE.full,
  )
  return plan && (rescues || freedBy(plan.writes) >= limit * SHARE.worthwhile) ? plan : undefined
}

/**
 * Whether the last step is nearly all the model's own reply, such as the writing of a large file. The host can trim only
 * results, and a digest tells what little of this step the model has not read.
 */
export function endsInLongCall(outline: Outline, unreadShare = UNREAD_SHARE): boolean {
  const [reply, ...results] = newestNodes(outline)
  return results.length > 0 && tokensOf(results) < reply!.tokens * unreadShare
}
