/** The cost benchmark: every policy offline, then the plugin's defaults in the real host. */
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { percent } from '../table.ts'
import { type Agreement, compare, middling, TOLERANCE } from './agreement.ts'
import { type Conversation, toConversation } from './conversation.ts'
import { peers } from './peers.ts'
import { loadProbes } from './probes.ts'
import { agreementTable, CAVEAT, scoreJson, scoreTable } from './report.ts'
import { createScorer, type Scoring } from './score.ts'
import { defaults, keepTurns1 } from './shipped.ts'
import { loadTranscripts } from './transcripts.ts'

const USAGE =
  'Usage: npm run bench:cost -- <folder of transcripts> [--probes <file>] [--json] [--halves] [--lasting] [--live <count>]'
const OPTIONS = {
  probes: { type: 'string' },
  json: { type: 'boolean' },
  halves: { type: 'boolean' },
  lasting: { type: 'boolean' },
  live: { type: 'string', default: '2' },
} as const

const OURS = [defaults, keepTurns1]
const POLICIES = [...peers, ...OURS]

function halfTables(conversations: readonly Conversation[], scoring: Scoring): string[] {
  return ['Files 1, 3, 5 …', 'Files 2, 4, 6 …'].flatMap((title, parity) => {
    const half = conversations.filter((_, index) => index % 2 === parity)
    return half.length > 0 ? scoreTable(createScorer(half, scoring), OURS, title) : []
  })
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true })
  const [folder] = positionals
  if (!folder || positionals.length > 1 || !/^\d+$/.test(values.live)) throw new Error(USAGE)
  // npm runs scripts in the package's folder, and says where it was called.
  const fromCaller = (path: string): string => resolve(process.env.INIT_CWD ?? '', path)
  const conversations = loadTranscripts(fromCaller(folder)).map(toConversation)
  const probes = values.probes === undefined ? [] : loadProbes(fromCaller(values.probes), conversations)
  const scoring: Scoring = { charge: values.lasting ? 'lasting' : 'step', probes }
  const scorer = createScorer(conversations, scoring)
  const print = values.json ? console.error : console.log

  console.log(values.json ? scoreJson(scorer, POLICIES) : `${scoreTable(scorer, POLICIES)}\n\n${CAVEAT}`)
  if (values.halves) for (const table of halfTables(conversations, scoring)) print(`\n${table}`)

  const agreements: Agreement[] = []
  for (const conversation of middling(conversations, Number(values.live))) agreements.push(await compare(conversation))
  if (agreements.length > 0) print(`\n${agreementTable(agreements)}`)
  if (!agreements.every(({ gap }) => Math.abs(gap) <= TOLERANCE))
    throw new Error(`The real host and the offline meter differ by more than ${percent(TOLERANCE)}.`)
}

main().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error)
  process.exitCode = 1
})
