/** Long sessions made of the prose and code of the dev dependencies, which no part of the plugin was tuned to. */
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../../scripts/bundle.ts'
import type { HostEvent } from '../../src/host/events.ts'
import { LogWriter } from '../../testbed/log.ts'

const PACKAGES = ['playwright-core', 'vite', 'postcss', 'csstype', '@types/react']

const PASTED_CHARS = 4000

type Call = { name: string; input: object; result: string }
type Span = { range: string; steps?: string }

/** Events in each turn of a made session. */
export const EVENTS_PER_TURN = 20

/** Gives a function that hands out the text of the matching files, piece by piece. */
function reader(pattern: RegExp): (chars: number) => string {
  const text = PACKAGES.flatMap((name) => {
    const folder = join(ROOT, 'node_modules', name)
    const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => pattern.test(file))
    return files.sort().map((file) => readFileSync(join(folder, file), 'utf8'))
  }).join('\n')
  let offset = 0
  return (chars) => {
    offset = (offset + chars) % (text.length - chars)
    return text.slice(offset, offset + chars).toWellFormed()
  }
}

/** Gives the makings of a session: its prose, and its calls by number. */
function makings(): { prose(chars: number): string; call(serial: number): Call } {
  const code = reader(/\.(d\.ts|js)$/)
  const call = (serial: number): Call => {
    const path = `src/module${(serial * 7) % 300}/file${serial % 3}.ts`
    const result = code(200 + ((serial * 613) % 1400))
    return serial % 3 === 2
      ? { name: 'bash', input: { command: `grep -n -C 5 timeout ${path}`, description: 'Look for timeouts' }, result }
      : { name: 'read', input: { file_path: path }, result }
  }
  return { prose: reader(/\.md$/), call }
}

/** A session of `turns` turns of three tool calls, about 1,000 tokens each, so that 1,000 turns fill DeepSeek's window. */
export function makeSession(turns: number): HostEvent[] {
  const { prose, call } = makings()
  const log = new LogWriter()
  for (let turn = 1; turn <= turns; turn++) {
    const steps = [
      { reasoning: prose(150), calls: [call(turn * 3), call(turn * 3 + 1)] },
      { reasoning: prose(150), calls: [call(turn * 3 + 2)] },
    ]
    // One prompt, near the end, has a file pasted into it.
    const prompt = `Task ${turn}: ${prose(turn === turns - 1 ? PASTED_CHARS : 90)}`
    log.turn({ prompt, steps, answer: prose(240) })
  }
  return log.events
}

/** A session of one turn of `steps` steps, with one call each and a long prompt. */
export function makeLongTurn(steps: number): HostEvent[] {
  const { prose, call } = makings()
  const script = Array.from({ length: steps - 1 }, (_, index) => ({ reasoning: prose(150), calls: [call(index)] }))
  return new LogWriter().turn({ prompt: `Task: ${prose(PASTED_CHARS)}`, steps: script, answer: prose(240) }).events
}

/** A session, and the places in it that the operations work on. */
export interface Subject {
  events: HostEvent[]
  /** Spans of five turns or of ten steps. */
  olderHalf: Span[]
  /** Ten turns or steps near the end, and ten others by their seqs. */
  ten: Span
  tenSeqs: { start: number; end: number }
  pastedTurn: number
}

/** A session of many turns. */
export function manyTurns(turns: number): Subject {
  const events = makeSession(turns)
  return {
    events,
    olderHalf: Array.from({ length: turns / 10 }, (_, index) => ({ range: `${index * 5 + 1}..${index * 5 + 5}` })),
    ten: { range: `${turns - 14}..${turns - 5}` },
    tenSeqs: seqsOf(events, ({ turn }) => turn! > turns - 25 && turn! <= turns - 15),
    pastedTurn: turns - 1,
  }
}

/** A session of one long turn. */
export function oneTurn(steps: number): Subject {
  const events = makeLongTurn(steps)
  const span = (first: number): Span => ({ range: '1', steps: `${first}..${first + 9}` })
  return {
    events,
    olderHalf: Array.from({ length: steps / 20 }, (_, index) => span(index * 10 + 1)),
    ten: span(steps - 14),
    tenSeqs: seqsOf(events, ({ step }) => step! > steps - 25 && step! <= steps - 15),
    pastedTurn: 1,
  }
}

function seqsOf(events: readonly HostEvent[], chosen: (data: HostEvent['data']) => boolean): Subject['tenSeqs'] {
  const messages = events.filter(({ surfaceOp, data }) => surfaceOp && chosen(data))
  return { start: messages[0]!.seq, end: messages.at(-1)!.seq }
}
