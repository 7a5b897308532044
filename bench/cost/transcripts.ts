/** Loads recorded conversations: one JSON record a line, plain or zstd-compressed. */
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { decompress } from 'fzstd'
import { z } from 'zod'

/** One tool call and its result. `arguments` is JSON text. */
export interface Call {
  id: string
  name: string
  arguments: string
  result: string
  isError: boolean
}

/** One model reply and its tool results. */
export interface StepRecord {
  kind: 'step'
  time: number
  reasoning: string
  text: string
  calls: Call[]
}

/** A prompt (`user`), text that the recording tool injected (`context`), or that tool's own compaction (`summary`). */
export interface TextRecord {
  kind: 'user' | 'context' | 'summary'
  time: number
  text: string
}

/** One line of a transcript. `time` is in milliseconds. */
export type TranscriptRecord = StepRecord | TextRecord

/** One recorded conversation, named after its file. */
export interface Transcript {
  name: string
  records: TranscriptRecord[]
}

const [text, time] = [z.string(), z.number()]
const CALL = z.object({ id: text, name: text, arguments: text, result: text, isError: z.boolean() })
const RECORD: z.ZodType<TranscriptRecord> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('step'), time, reasoning: text, text, calls: z.array(CALL) }),
  z.object({ kind: z.enum(['user', 'context', 'summary']), time, text }),
])

const EXTENSION = /\.jsonl(\.zst)?$/

/** Every `.jsonl` and `.jsonl.zst` file in `folder`, in order of name. Throws if there is none, or a bad one. */
export function loadTranscripts(folder: string): Transcript[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`${folder} is not a folder`)
  const files = readdirSync(folder).filter((file) => EXTENSION.test(file))
  if (files.length === 0) throw new Error(`${folder} holds no .jsonl or .jsonl.zst file`)
  return files.sort().map((file) => ({ name: file.replace(EXTENSION, ''), records: readRecords(join(folder, file)) }))
}

function readRecords(path: string): TranscriptRecord[] {
  const records = readLines(path, RECORD, 'transcript')
  if (!records.some(({ kind }) => kind === 'step'))
    throw new Error(`${path} is not a readable transcript: it holds no step`)
  return records
}

/** The records of a JSON Lines file, plain or zstd-compressed. Throws, naming the file as `what` and the line at fault. */
export function readLines<Record>(path: string, schema: z.ZodType<Record>, what: string): Record[] {
  const parse = (line: string, index: number): Record[] => {
    try {
      return line.trim() === '' ? [] : [schema.parse(JSON.parse(line))]
    } catch (cause) {
      throw new Error(`line ${index + 1}: ${cause instanceof z.ZodError ? z.prettifyError(cause) : cause}`, { cause })
    }
  }
  try {
    const bytes = readFileSync(path)
    return new TextDecoder()
      .decode(path.endsWith('.zst') ? decompress(bytes) : bytes)
      .split('\n')
      .flatMap(parse)
  } catch (cause) {
    throw new Error(`${path} is not a readable ${what}: ${(cause as Error).message}`, { cause })
  }
}
