/** Loads recorded conversations: one JSON record a line, plain or zstd-compressed. */
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { decompress } from 'fzstd'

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

const EXTENSION = /\.jsonl(\.zst)?$/

/** Every `.jsonl` and `.jsonl.zst` file in `folder`, in order of name. Throws if there is none. */
export function loadTranscripts(folder: string): Transcript[] {
  const files = readdirSync(folder).filter((file) => EXTENSION.test(file))
  if (files.length === 0) throw new Error(`${folder} holds no .jsonl or .jsonl.zst file`)
  return files.sort().map((file) => ({ name: file.replace(EXTENSION, ''), records: readRecords(join(folder, file)) }))
}

function readRecords(path: string): TranscriptRecord[] {
  try {
    const bytes = readFileSync(path)
    const lines = new TextDecoder().decode(path.endsWith('.zst') ? decompress(bytes) : bytes).split('\n')
    return lines.filter((line) => line.trim() !== '').map((line) => JSON.parse(line) as TranscriptRecord)
  } catch (cause) {
    throw new Error(`${path} is not a readable transcript: ${String(cause)}`, { cause })
  }
}
