/**
 * `npm run bench:window -- <window> <folder of transcripts | number of steps>`: whether automatic mode keeps the real
 * host from trimming, summarising or overflowing on a model with a small window.
 */
import { resolve } from 'node:path'
import type { Chat } from '../../testbed/chat.ts'
import { sourceFile } from '../../testbed/sample.ts'
import { textOf } from '../../testbed/wire.ts'
import { formatTable } from '../table.ts'
import { type Conversation, toConversation } from './conversation.ts'
import { withReplay } from './live.ts'
import { loadTranscripts, type StepRecord, type TranscriptRecord } from './transcripts.ts'

const USAGE = 'Usage: npm run bench:window -- <window in tokens> <folder of transcripts | number of steps>'
/** No catalog has this model, so every cut is one that had to be made. */
const MODEL = { id: 'windowed', maxTokens: 8192 }
const SPILL_TOKENS = 12_500
const COLUMNS = [
  'Transcript',
  'Steps',
  'Largest request',
  'Cuts',
  'Trims',
  'Summaries',
  'Overflows',
  'Steps too large alone',
  'Prompts still sent',
]

/** One prompt, and `steps` steps that read, say something and now and then run the tests. */
function madeUp(steps: number): Conversation {
  const records = Array.from({ length: steps }, (_, step): TranscriptRecord => {
    const read = {
      name: 'read',
      arguments: `{"file_path":"src/m${step}.ts"}`,
      result: sourceFile(`m${step}`, 5 + (step % 20)),
    }
    const test = { name: 'bash', arguments: '{"command":"npm test"}', result: `${step} passed` }
    const calls = [{ id: `${step}`, isError: false, ...(step % 10 === 9 ? test : read) }]
    return { kind: 'step', time: step, reasoning: '', text: `Module ${step} keeps its amounts in cents.`, calls }
  })
  const prompt = { kind: 'user', time: 0, text: 'Audit every module. Never edit vendor/' } as const
  const answer: TranscriptRecord = { kind: 'step', time: steps, reasoning: '', text: 'Done.', calls: [] }
  return toConversation({ name: 'made up', records: [prompt, ...records, answer] })
}

/** The size of a step, of whose long results the host sends only so much. */
function sizeOf({ messages }: Conversation, step: StepRecord): number {
  const own = messages.filter((message) => 'step' in message && message.step === step)
  return own.reduce(
    (total, { kind, tokens }) => total + (kind === 'result' ? Math.min(tokens, SPILL_TOKENS) : tokens),
    0,
  )
}

/** A conversation's row, and whether the host stepped in only for steps that do not fit beside the first request. */
function measure(conversation: Conversation, contextWindow: number): Promise<{ row: string[]; clean: boolean }> {
  const patch = [{ id: 'llm-deepseek', config: { models: [{ id: 'deepseek-flash' }, { ...MODEL, contextWindow }] } }]
  const prepare = async (chat: Chat): Promise<void> => {
    const { model } = chat.host
    model.windows[MODEL.id] = contextWindow - MODEL.maxTokens
    // Thousands of whole requests would fill the memory, and only the last is read.
    model.requests.push = function (...received) {
      if (this.at(-2)) this.at(-2)!.body.messages = []
      return Array.prototype.push.apply(this, received)
    }
    await chat.selectModel(MODEL.id)
  }
  return withReplay(conversation, { mode: 'auto', patch, prepare }, async (chat, scenes) => {
    const log = await chat.log()
    const { requests } = chat
    const rescues = [
      log.filter(({ type, surfaceOp }) => type === 'tool/result' && surfaceOp !== 'append').length,
      log.filter(({ type }) => type === 'compaction/start').length,
      requests.filter(({ rejected }) => rejected).length,
    ]
    const sent = textOf(requests.at(-1)!.body)
    const prompts = scenes.flatMap(({ incoming }) => incoming.filter(({ kind }) => kind === 'user'))
    const kept = prompts.filter(({ text }) => sent.includes(text.trim()))
    const cuts = log.filter(({ data }) => data.source?.notice?.kind === 'auto').length
    const largest = Math.max(...requests.map(({ hitTokens, missTokens }) => hitTokens + missTokens))
    const room = contextWindow - MODEL.maxTokens - (requests[0]!.hitTokens + requests[0]!.missTokens)
    const tooLarge = scenes.filter(({ step }) => sizeOf(conversation, step) > room).length
    const row = [
      conversation.name,
      scenes.length,
      largest,
      cuts,
      ...rescues,
      tooLarge,
      `${kept.length} of ${prompts.length}`,
    ]
    return {
      row: row.map(String),
      clean: tooLarge > 0 ? rescues[1]! <= tooLarge : rescues.every((count) => count === 0),
    }
  })
}

async function main([window = '', what, ...rest]: string[]): Promise<void> {
  if (!/^\d+$/.test(window) || !what || rest.length > 0) throw new Error(USAGE)
  const conversations = /^\d+$/.test(what)
    ? [madeUp(Number(what))]
    : loadTranscripts(resolve(process.env.INIT_CWD ?? '', what)).map(toConversation)
  const rows: string[][] = []
  for (const conversation of conversations) {
    const { row, clean } = await measure(conversation, Number(window)).catch((error: Error) => ({
      row: [conversation.name, `did not finish: ${error.message.slice(0, 60)}`],
      clean: false,
    }))
    console.error(row.join(' '))
    rows.push(row)
    if (!clean) process.exitCode = 1
  }
  console.log(formatTable(COLUMNS, rows))
}

main(process.argv.slice(2)).catch((error: Error) => {
  console.error(error.message)
  process.exitCode = 1
})
