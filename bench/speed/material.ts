/** Long sessions made of the prose and code of the dev dependencies, which no part of the plugin was tuned to. */
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../../scripts/bundle.ts'
import type { HostEvent } from '../../src/host/events.ts'
import { LogWriter } from '../../testbed/log.ts'

const PACKAGES = ['playwright-core', 'vite', 'postcss', 'csstype', '@types/react']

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

/** A session of `turns` turns of three tool calls, about 1,000 tokens each, so that 1,000 turns fill DeepSeek's window. */
export function makeSession(turns: number): HostEvent[] {
  const prose = reader(/\.md$/)
  const code = reader(/\.(d\.ts|js)$/)
  const log = new LogWriter()
  for (let turn = 1; turn <= turns; turn++) {
    const call = (index: number): { name: string; input: object; result: string } => ({
      name: 'read',
      input: { file_path: `src/module${(turn * 7 + index) % 300}/file${index}.ts` },
      result: code(200 + ((turn * 613 + index * 977) % 1400)),
    })
    const steps = [
      { reasoning: prose(150), calls: [call(0), call(1)] },
      { reasoning: prose(150), calls: [call(2)] },
    ]
    log.turn({ prompt: `Task ${turn}: ${prose(90)}`, steps, answer: prose(240) })
  }
  return log.events
}
