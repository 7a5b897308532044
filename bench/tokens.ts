/** Prints how close `estimateTokens` comes to the real tokenizer: `tsx bench/tokens.ts <files or transcript folders>`. */
import { readFileSync, statSync } from 'node:fs'
import { basename } from 'node:path'
import { loadTranscripts, type TranscriptRecord } from './cost/transcripts.ts'
import { formatTable, percent } from './table.ts'
import { MIN_TOKENS, measureAccuracy } from './token-accuracy.ts'

type Sample = [kind: string, text: string]

function recordSamples(record: TranscriptRecord): Sample[] {
  if (record.kind !== 'step') return [['prompts and notices', record.text]]
  return [
    ['answers', record.text],
    ['reasoning', record.reasoning],
    ...record.calls.flatMap((call): Sample[] => [
      ['call arguments', call.arguments],
      ['tool results', call.result],
    ]),
  ]
}

function pathSamples(path: string): Sample[] {
  if (statSync(path).isDirectory())
    return loadTranscripts(path).flatMap(({ records }) => records.flatMap(recordSamples))
  return [[basename(path).replace(/^[^.]+(?=\.)/, '*'), readFileSync(path, 'utf8')]]
}

const paths = process.argv.slice(2)
if (paths.length === 0) {
  console.error('Usage: tsx bench/tokens.ts <files or transcript folders>')
  process.exit(2)
}

const samples = paths.flatMap(pathSamples)
const rows = [...new Set(samples.map(([kind]) => kind))].map((kind) => {
  const accuracy = measureAccuracy(samples.filter(([other]) => other === kind).map(([, text]) => text))
  return [
    kind,
    String(accuracy.texts),
    ...[accuracy.withinTenPercent, accuracy.medianError, accuracy.bias].map(percent),
  ]
})
console.log(
  formatTable([`Texts of ${MIN_TOKENS}+ tokens`, 'Count', 'Within 10%', 'Median error', 'Error of the sum'], rows),
)
