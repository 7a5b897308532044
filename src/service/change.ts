/** The one way in which blocks change: plan, price, and unless it is a preview, commit. */
import type { Change } from '../api.ts'
import { Refusal } from '../errors.ts'
import type { Host } from '../host/host.ts'
import { type Plan, plannedBlocks } from '../offload/plan.ts'
import type { Outline } from '../outline/outline.ts'
import { turnsOf } from '../outline/surface.ts'
import { quoteWrites } from '../policy/price.ts'

/** An answer whose warnings are not yet worded. */
export type Unworded<Answer> = Omit<Answer, 'warnings'> & { warnings: Refusal[] }

/** The outcome of a change. */
export type Outcome = Unworded<Change>

/** When a plan is committed. */
export interface Commitment {
  dryRun?: boolean | undefined
  /** A change that takes more requests to pay back stays a preview. */
  maxPaybackRequests?: number | undefined
}

/** Plans on the session as it is, and commits with nothing in between. Only a change that goes ahead wakes a session. */
export async function change(
  host: Host,
  sessionId: string,
  planner: (outline: Outline) => Plan,
  { dryRun = false, maxPaybackRequests }: Commitment,
): Promise<Outcome> {
  const log = await host.logs.read(sessionId)
  const { outline } = log
  if (outline.compacting && !dryRun && log.session) throw new Refusal('compacting', {})
  const plan = planner(outline)
  const outcome = outcomeOf(host, outline, plan)
  if (dryRun || (outcome.quote.paybackRequests ?? Infinity) > (maxPaybackRequests ?? Infinity)) return outcome

  host.needWriting()
  if (!log.session) {
    await host.logs.wake(sessionId)
    return change(host, sessionId, planner, { maxPaybackRequests })
  }
  await host.commit(log, plan.writes)
  return { ...outcome, dryRun: false }
}

/** A plan as a preview. */
export function outcomeOf(host: Host, outline: Outline, plan: Plan): Outcome {
  const { writes, pinnedTurns = [], smallTurns = [], compactedTurns = [] } = plan
  return {
    dryRun: true,
    turns: turnsOf(writes.map(({ replaces }) => replaces[0]!)),
    pinnedTurns,
    blocks: plannedBlocks(plan),
    quote: quoteWrites(outline, writes, host.settings.auto.prices, Date.now()),
    warnings: [
      ...(smallTurns.length > 0 ? [new Refusal('no-gain', { turns: smallTurns })] : []),
      ...(compactedTurns.length > 0 ? [new Refusal('compacted', { turns: compactedTurns })] : []),
    ],
  }
}
