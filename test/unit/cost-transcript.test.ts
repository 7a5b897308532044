import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, describe, expect, it } from 'vitest'
import { loadTranscripts } from '../../bench/cost/transcripts.ts'

const PROMPT = { kind: 'user', time: 1, text: 'Hello' }
const STEP = { kind: 'step', time: 2, reasoning: '', text: 'Hi', calls: [] }

describe('a folder of transcripts', () => {
  let folder: string
  const write = (...records: object[]) =>
    writeFileSync(join(folder, 'one.jsonl'), records.map((record) => `${JSON.stringify(record)}\r\n`).join(''))
  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'context-clip-transcripts-'))
  })
  afterEach(() => rmSync(folder, { recursive: true }))

  it('is read without its other files', () => {
    write(PROMPT, STEP)
    writeFileSync(join(folder, 'README.md'), 'About')
    expect(loadTranscripts(folder)).toEqual([{ name: 'one', records: [PROMPT, STEP] }])
  })

  it('must exist and hold a transcript', () => {
    expect(() => loadTranscripts(join(folder, 'missing'))).toThrow('is not a folder')
    expect(() => loadTranscripts(folder)).toThrow('holds no .jsonl')
  })

  it('is refused with the file and line of a bad record', () => {
    write(PROMPT, { ...STEP, calls: undefined })
    expect(() => loadTranscripts(folder)).toThrow(/one\.jsonl .* line 2/)
  })

  it('is refused when a transcript has nothing to replay', () => {
    write(PROMPT)
    expect(() => loadTranscripts(folder)).toThrow('holds no step')
  })
})
