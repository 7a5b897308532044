/** The one way in which blocks change: plan, check, price, and unless it is a preview, commit. */
import type { Change } from '../api.ts'
import { Refusal } from '../errors.ts'
import type { Host } from '../host/host.ts'
import type { Plan } from '../offload/plan.ts'
import type { Limits } from '../offload/room.ts'
import { summaryOf } from '../offload/summary.ts'
import type { Outline } from '../outline/outline.ts'
import type { Author } from '../outline/types.ts'
import { holdOf, type Protection } from '../outline/units.ts'
import { quoteWrites } from '../policy/price.ts'
import type { Tariffs } from '../policy/tariff.ts'
import { protectionOf } from './pins.ts'

/** An answer whose warnings are not yet worded. */
export type Unworded<Answer> = Omit<Answer, 'warnings'> & { warnings: Refusal[] }

/** The outcome of a change. */
export type Outcome = Unworded<Change>

/** What a plan depends on besides the log. */
export interface Conditions {
  protection: Protection
  limits: Limits
  tariffs: Tariffs
}

/** Plans a change on the session as it is. It writes nothing, and throws a refusal if there is nothing to do. */
export type Planner = (outline: Outline, conditions: Conditions) => Plan

/** When a plan is committed. */
export interface Commitment {
  dryRun?: boolean | undefined
  /** A change that takes more requests to pay back stays a preview. */
  maxPaybackRequests?: number | undefined
  /** Who asks; by default the person. */
  by?: Author
}

/** Plans on the session as it is, and commits with nothing in between. Only a change that goes ahead wakes a session. */
export async function change(
  host: Host,
  sessionId: string,
  planner: Planner,
  commitment: Commitment,
): Promise<Outcome> {
  const { dryRun = false, maxPaybackRequests = Infinity, by = 'user' } = commitment
  const log = await host.logs.read(sessionId)
  // The retry of a change whose writes did not reach the disk finds it made. It must not say so while that is untrue.
  if (log.unsaved && !dryRun) await host.commit(log, [])
  const [{ protection, warnings }, limits, tariffs] = await Promise.all([
    protectionOf(host, sessionId),
    host.limits(log),
    host.settings.tariffs(),
  ])

  const { outline } = log
  if (outline.compacting && !dryRun && log.session) throw new Refusal('compacting', {})
  const plan = planner(outline, { protection, limits, tariffs })
  const hides = plan.writes.some(({ effect }) => effect === 'folds')
  // Only the person can judge a cut while the pins are unknown.
  if (hides && warnings[0] && by !== 'user') throw warnings[0]
  checkProtection(outline, protection, plan, by)

  const { smallTurns = [], compactedTurns = [] } = plan
  const outcome: Outcome = {
    dryRun: true,
    ...summaryOf(outline, plan, limits),
    quote: quoteWrites(outline, plan.writes, tariffs, Date.now()),
    warnings: [
      ...(hides ? warnings : []),
      ...(smallTurns.length > 0 ? [new Refusal('no-gain', { turns: smallTurns })] : []),
      ...(compactedTurns.length > 0 ? [new Refusal('compacted', { turns: compactedTurns })] : []),
    ],
  }
  // With no price, nobody can tell that a change is slow to pay back.
  if (dryRun || (outcome.quote.paybackRequests ?? 0) > maxPaybackRequests) return outcome

  host.needWriting()
  if (!log.session) {
    await host.logs.wake(sessionId)
    return change(host, sessionId, planner, commitment)
  }
  await host.commit(log, plan.writes)
  return { ...outcome, dryRun: false }
}

/** No plan hides what is held, whoever made it. Only the person can lift a hold, and only one of those that allow it. */
function checkProtection(outline: Outline, protection: Protection, { writes, lifted = [] }: Plan, by: Author): void {
  for (const node of writes.flatMap(({ effect, replaces }) => (effect === 'folds' ? replaces : []))) {
    const hold = holdOf(outline, protection, node)
    if (!hold || hold === 'offloaded' || (by === 'user' && lifted.includes(hold))) continue
    if (hold === 'pinned') throw new Refusal('pinned', { turns: [node.turn] })
    throw new Refusal('internal', { detail: `a plan would hide seq ${node.seq}, which must stay (${hold})` })
  }
}
