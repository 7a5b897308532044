/** The cost benchmark: `tsx bench/cost/main.ts <folder of transcripts> [--json]`. */
import { parseArgs } from 'node:util'
import { formatTable, percent } from '../table.ts'
import { toConversation } from './conversation.ts'
import { peers } from './peers.ts'
import type { Policy } from './policy.ts'
import { createScorer, type Scorer } from './score.ts'
import { defaults, keepTurns1 } from './shipped.ts'
import { loadTranscripts } from './transcripts.ts'

const POLICIES: readonly Policy[] = [...peers, defaults, keepTurns1]

const HEAD = [
  'Policy',
  'Flash bill',
  'Pro bill',
  'Worst session',
  'Peak prompt',
  'Recalls',
  'Lost names',
  'Lost anchors',
]
const CAVEAT = 'Shares of stock DSH. A replay cannot show whether a model solves tasks better or worse.'

function asJson({ score }: Scorer): string {
  const entries = POLICIES.map((policy) => {
    const { peak: _, ...figures } = score(policy)
    return [policy.name, figures]
  })
  return JSON.stringify({ policies: Object.fromEntries(entries) })
}

function asTable({ score, floor }: Scorer): string {
  const shares = (...values: number[]) => values.map((value) => value.toFixed(3))
  const rows = POLICIES.map((policy) => {
    const { flash, pro, worst, peak, recalls, lostNames, lostAnchors } = score(policy)
    return [policy.label, ...shares(flash, pro, worst, peak), ...[recalls, lostNames, lostAnchors].map(percent)]
  })
  return `${formatTable(HEAD, [...rows, ['Floor', ...shares(floor.flash, floor.pro)]])}\n\n${CAVEAT}`
}

function run(): string {
  const { values, positionals } = parseArgs({ options: { json: { type: 'boolean' } }, allowPositionals: true })
  const [folder] = positionals
  if (!folder || positionals.length > 1) throw new Error('Usage: bench:cost <folder of transcripts> [--json]')
  const scorer = createScorer(loadTranscripts(folder).map(toConversation))
  return values.json ? asJson(scorer) : asTable(scorer)
}

try {
  console.log(run())
} catch (error) {
  console.error(error instanceof Error ? error.message : error)
  process.exitCode = 1
}
