/** The search benchmark: can names and error lines that automatic mode offloaded be found again? */
import { createHash } from 'node:crypto'
import type { Outline } from '../src/outline/outline.ts'
import { DEFAULT_AUTO } from '../src/policy/settings.ts'
import { search } from '../src/recall/search.ts'
import { type Conversation, toConversation } from './cost/conversation.ts'
import { replay } from './cost/meter.ts'
import { namesIn } from './cost/needs.ts'
import { FLASH } from './cost/prices.ts'
import { Session } from './cost/session.ts'
import { autoPlanner, defaults } from './cost/shipped.ts'
import { loadTranscripts } from './cost/transcripts.ts'
import { formatTable, percent } from './table.ts'

const USAGE = 'Usage: tsx bench/search.ts <folder of transcripts> [seed]'
const SAMPLES = 200
const TARGET = 0.98
const ERROR_LINE = /\b(error|failed|failure|fail|fatal|panic|exception|cannot|undefined|not found)\b/i
const LINE_CHARS = { min: 20, max: 300 }

/** A query, and where it was offloaded. */
interface Sample {
  kind: 'name' | 'error line'
  query: string
  outline: Outline
  /** The offloaded messages that hold it. */
  seqs: Set<number>
  /** Its place in the seeded order. */
  rank: string
}

/** Each distinct name and error line in what the defaults have offloaded by the end of `conversation`. */
function samplesOf(conversation: Conversation, seed: string): Sample[] {
  const session = new Session()
  replay(conversation, { ...defaults, start: () => autoPlanner(DEFAULT_AUTO, session) }, FLASH, 'free')
  const { outline } = session
  const samples = new Map<string, Sample>()
  for (const node of outline.parts.flatMap((part) => part.members)) {
    const { text } = session.recorded(node)
    const add = (kind: Sample['kind'], query: string) => {
      const rank = createHash('sha1').update(`${seed} ${conversation.name} ${query}`).digest('hex')
      const sample = samples.get(query) ?? { kind, query, outline, seqs: new Set(), rank }
      sample.seqs.add(node.seq)
      samples.set(query, sample)
    }
    for (const name of namesIn(text)) add('name', name)
    for (const line of errorLines(text)) add('error line', line)
  }
  return [...samples.values()]
}

function errorLines(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line.length >= LINE_CHARS.min && line.length <= LINE_CHARS.max && ERROR_LINE.test(line))
}

/** Half error lines, if there are so many, and names for the rest. */
function draw(samples: Sample[]): Sample[] {
  const shuffled = samples.toSorted((a, b) => a.rank.localeCompare(b.rank))
  const lines = shuffled.filter(({ kind }) => kind === 'error line').slice(0, SAMPLES / 2)
  return [...shuffled.filter(({ kind }) => kind === 'name').slice(0, SAMPLES - lines.length), ...lines]
}

/** Whether the first page has a passage from one of the sample's messages that shows the query in full. */
function isFound({ kind, query, outline, seqs }: Sample): boolean {
  const shows = (text: string) => (kind === 'name' ? namesIn(text).has(query) : text.includes(query))
  return search(outline, query).hits.some(
    (hit) => seqs.has(hit.seq) && shows(hit.kind === 'call' ? unescaped(hit.passage) : hit.passage),
  )
}

/** A stretch of JSON text as it reads. */
function unescaped(json: string): string {
  return json.replace(/\\(?:u[\da-fA-F]{4}|["\\/bfnrt])/g, (code) => JSON.parse(`"${code}"`))
}

function main(): void {
  const [folder, seed = '1', ...rest] = process.argv.slice(2)
  if (!folder || rest.length > 0) throw new Error(USAGE)
  const conversations = loadTranscripts(folder).map(toConversation)
  const results = draw(conversations.flatMap((conversation) => samplesOf(conversation, seed))).map((sample) => ({
    ...sample,
    found: isFound(sample),
  }))
  if (results.length === 0) throw new Error(`Automatic mode offloads no name and no error line in ${folder}`)

  const share = (of: typeof results) => of.filter(({ found }) => found).length / of.length
  const rows = Object.entries({
    Names: results.filter(({ kind }) => kind === 'name'),
    'Error lines': results.filter(({ kind }) => kind === 'error line'),
    'Those in one message only': results.filter(({ seqs }) => seqs.size === 1),
    All: results,
  }).map(([label, of]) => [label, `${of.length}`, percent(share(of))])
  console.log(formatTable(['Queries', 'Count', 'On the first page'], rows))
  for (const { query, found } of results) if (!found) console.log(`Not found: ${query}`)
  if (share(results) < TARGET) throw new Error(`Below the target of ${percent(TARGET)}.`)
}

try {
  main()
} catch (error) {
  console.error(error instanceof Error ? error.message : error)
  process.exitCode = 1
}
