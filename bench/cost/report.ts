/** Words the cost benchmark's results. */
import { formatTable, percent } from '../table.ts'
import type { Agreement } from './agreement.ts'
import type { Policy } from './policy.ts'
import type { Scorer } from './score.ts'

const BILLS = ['Flash', 'Pro', 'Short cache', 'Worst session', 'Worst, any tariff', 'Peak prompt']
const LOSSES = ['Recalls', 'Lost names', 'Lost anchors', 'In view', 'Found']

/** Goes beside every saving. */
export const CAVEAT = 'Shares of stock DSH. A replay cannot show whether a model solves tasks better or worse.'

/** The policies' figures as JSON, in fractions. */
export function scoreJson({ score }: Scorer, policies: readonly Policy[]): string {
  const entries = policies.map((policy) => {
    const { peak: _, ...figures } = score(policy)
    return [policy.name, figures]
  })
  return JSON.stringify({ policies: Object.fromEntries(entries) })
}

/** One row per policy, and the floor. */
export function scoreTable({ score, floor }: Scorer, policies: readonly Policy[], title = 'Policy'): string {
  const rows = policies.map((policy) => {
    const { flash, pro, short, worst, worstAny, peak, ...lost } = score(policy)
    const losses = [lost.recalls, lost.lostNames, lost.lostAnchors, lost.inView, lost.found]
    return [
      policy.label,
      ...shares(flash, pro, short, worst, worstAny, peak),
      ...losses.map((each) => percent(each ?? Number.NaN)),
    ]
  })
  return formatTable([title, ...BILLS, ...LOSSES], [...rows, ['Floor', ...shares(floor.flash, floor.pro, floor.short)]])
}

/** One row per conversation that went through the real host. */
export function agreementTable(agreements: readonly Agreement[]): string {
  const rows = agreements.map(({ name, offline, live, gap }) => [
    name,
    ...[offline, live].map(({ usd }) => `$${usd.toFixed(4)}`),
    ...shares(offline.share, live.share),
    percent(gap),
  ])
  return formatTable(
    ['Transcript', 'Bill, offline', 'Bill, real host', 'Share, offline', 'Share, real host', 'Gap'],
    rows,
  )
}

function shares(...values: number[]): string[] {
  return values.map((value) => value.toFixed(3))
}
