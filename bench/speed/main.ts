/** `npm run bench -- [parts]`: every figure of speed and memory beside its target. Exits non-zero on a miss. */
import { Host } from '../../testbed/host.ts'
import { timeClip } from './clipping.ts'
import { type Figure, misses, tableOf } from './figures.ts'
import { timeFirstLook, timeStartUp } from './loading.ts'
import { makeSession } from './material.ts'
import { measureMemory, measureRounds } from './memory.ts'
import { timeOperations } from './operations.ts'
import { timePage } from './page.ts'
import { profileSteps } from './steps.ts'

const PARTS = ['50', '1000', '10000', 'clip', 'rounds', 'start']
const TARGET_TURNS = 1000
const MAX_GROWTH = 12
/** A window that no session reaches, so that the host's compaction stays out of the figures. */
const PATCH = [{ id: 'llm-deepseek', config: { models: [{ id: 'deepseek-flash', contextWindow: 1e9 }] } }]

async function withHost(run: (host: Host) => Promise<Figure[]>): Promise<Figure[]> {
  const host = await Host.start({ patch: PATCH })
  return run(host).finally(() => host.stop())
}

function measureSession(turns: number): Promise<Figure[]> {
  return withHost(async (host) => {
    console.error(`Measuring ${turns} turns…`)
    const targeted = (limit: number): number | undefined => (turns === TARGET_TURNS ? limit : undefined)
    const [chat, other] = [await host.storeChat(makeSession(turns)), await host.storeChat(makeSession(3))]
    const steps = turns > TARGET_TURNS ? 4 : 20
    const figures = [...(await timeFirstLook(chat, other)), ...(await measureMemory(chat, other))]
    await host.restart()
    figures.push(...(await profileSteps(chat, 'idle', steps)), ...(await timeOperations(chat, turns, targeted(50))))
    figures.push(...(await profileSteps(chat, 'with restored blocks', steps)))
    const page = await timePage(chat)
    const rows: [string, number, number?][] = [
      ['Tab usable', page.usableMs, targeted(500)],
      ['Median frame while scrolling', page.medianFrameMs, targeted(20)],
      ['Worst frame while scrolling', page.worstFrameMs],
      ['Preview 10 turns', page.previewMs],
      ['Offload 10 turns', page.offloadMs],
      ['Restore 10 turns', page.restoreMs],
      ['Search', page.searchMs],
    ]
    return [
      ...figures,
      ...rows.map(([what, value, limit]): Figure => ({ what: `${what} (page)`, value, unit: 'ms', limit })),
    ]
  })
}

/** Each time and size at ten times the input. The host's own have no target. */
function growth(small: Figure[], large: Figure[]): Figure[] {
  return large.flatMap(({ what, value, unit }, index): Figure | [] => {
    if (!small[index] || unit === '%' || unit === '×' || /^Added|frame|closed/.test(what)) return []
    return {
      what,
      value: value / small[index].value,
      unit: '×',
      limit: what.startsWith('Host') ? undefined : MAX_GROWTH,
    }
  })
}

const asked = process.argv.slice(2)
if (asked.some((part) => !PARTS.includes(part))) throw new Error(`The parts are: ${PARTS.join(' ')}`)
const wanted = (part: string): boolean => asked.length === 0 || asked.includes(part)
function print(columns: Record<string, Figure[]>): void {
  const filled = Object.entries(columns).filter(([, figures]) => figures.length > 0)
  if (filled.length > 0) console.log(`${tableOf(Object.fromEntries(filled))}\n`)
  if (filled.some(([, figures]) => figures.some(misses))) process.exitCode = 1
}

const sessions: Figure[][] = []
for (const turns of PARTS.slice(0, 3)) sessions.push(wanted(turns) ? await measureSession(Number(turns)) : [])
const [small = [], medium = [], large = []] = sessions
print({ '50 turns': small, '1,000 turns': medium, '200,000 events': large, Growth: growth(medium, large) })

if (wanted('clip')) {
  const [fewer, more] = [
    await withHost((host) => timeClip(host, 2500)),
    await withHost((host) => timeClip(host, 25_000)),
  ]
  print({ '2,500 events': fewer, '25,000 events': more, Growth: growth(fewer, more) })
}
print({
  Figure: [
    ...(wanted('rounds') ? await withHost(async (host) => measureRounds(await host.storeChat(makeSession(50)))) : []),
    ...(wanted('start') ? await timeStartUp() : []),
  ],
})
