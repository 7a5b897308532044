/** Makes room when a request was too large all the same, such as after a switch to a smaller model. */
import { Refusal } from '../errors.ts'
import type { Host } from '../host/host.ts'
import { planCut, planCutIfAny } from '../offload/cut.ts'
import { type Notice, refoldNotice } from '../offload/notices.ts'
import { firstOf } from '../offload/room.ts'
import type { Outline } from '../outline/outline.ts'
import { UNPROTECTED, type Unit, unitsOf } from '../outline/units.ts'
import { allLoose, type Keep } from '../policy/keep.ts'
import { endsInLongCall } from '../policy/pressure.ts'
import { change, type Planner } from './change.ts'

/** The least share of a request that one overflow takes off, so that a few retries are enough. */
const OVERFLOW_SHARE = 0.25
/** Once a request has failed, its last step may go as long as the reply is the larger part of it. */
const UNREAD_SHARE = 1
/** Digests take some of the room that they make. */
const SPARE = 1.15

/**
 * Restored parts fold again, oldest first, since the host cannot trim inside them. In automatic mode any old step may
 * go, and then long results are trimmed. Both are better than the host's summary, which is the last resort.
 */
export function recoverOverflows(host: Host): void {
  const planner: Planner = (outline, { protection, limits }) => {
    const keep: Keep = {
      protection,
      steps: 1,
      tokens: 0,
      turns: 0,
      isRemembered: undefined,
      takesLast: endsInLongCall(outline, UNREAD_SHARE),
    }
    const loose = host.settings.auto.mode === 'auto' ? allLoose(outline, keep) : undefined
    const units = loose ?? unitsOf(outline, protection).filter(isRestored)
    const excessTokens = outline.sizes.billed(outline.sentTokens) - firstOf(limits)
    return planCut(outline, [{ units: oldest(outline, units, excessTokens) }], 'auto')
  }
  const fold = async (sessionId: string): Promise<Notice | false> => {
    try {
      return refoldNotice((await change(host, sessionId, planner, { by: 'auto' })).undo)
    } catch (error) {
      if (!(error instanceof Refusal && ['compacted', 'no-gain'].includes(error.code))) host.warn(error)
      return false
    }
  }
  host.onOverflow(async (sessionId) => {
    const notice = await fold(sessionId)
    // On an overflow the host would trim and then always summarise, though trimming alone is often enough.
    return notice || (host.settings.auto.mode === 'auto' && host.trimResults(sessionId))
  })

  host.onSummaryOverflow((outline, nodes) => {
    const summarised = new Set(nodes)
    const units = unitsOf(outline, UNPROTECTED).filter((unit) => isRestored(unit) && summarised.has(unit.nodes[0]!))
    return planCutIfAny(outline, [{ units: oldest(outline, units, 0) }], 'auto')?.writes ?? []
  })
}

function isRestored({ hold, nodes }: Unit): boolean {
  return !hold && nodes[0]!.part !== undefined
}

/** The first of `units` that together free `excessTokens`, and at least a share of the request. */
function oldest(outline: Outline, units: readonly Unit[], excessTokens: number): Unit[] {
  let left = Math.max(excessTokens, outline.sentTokens * OVERFLOW_SHARE) * SPARE
  return units.filter(({ tokens }) => {
    left -= tokens
    return left + tokens > 0
  })
}
