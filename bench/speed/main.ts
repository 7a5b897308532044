/** `npm run bench -- [sections]`: every figure of speed and memory beside its target. Exits non-zero on a miss. */
import { Host } from '../../testbed/host.ts'
import { timeClip } from './clipping.ts'
import { type Columns, type Figure, growth, misses, tableOf, untargeted } from './figures.ts'
import { timeFirstLook, timeStartUp } from './loading.ts'
import { makeLongTurn, makeSession, manyTurns, oneTurn, type Subject } from './material.ts'
import { measureMemory, measureRounds } from './memory.ts'
import { timeOperations } from './operations.ts'
import { timeLongTurnPage, timePage } from './page.ts'
import { measureAuto, profileSteps } from './steps.ts'

/** A window that no session reaches, so that the host's compaction stays out of the figures. */
const PATCH = [{ id: 'llm-deepseek', config: { models: [{ id: 'deepseek-flash', contextWindow: 1e9 }] } }]
/** What must not grow with the log may differ this much, which is the noise of so short a time. */
const FLAT = 2

async function withHost<Result>(run: (host: Host) => Promise<Result>): Promise<Result> {
  const host = await Host.start({ patch: PATCH })
  return run(host).finally(() => host.stop())
}

function operations(subject: Subject, rounds: number): Promise<{ first: Figure[]; warm: Figure[] }> {
  return withHost((host) => timeOperations(host, subject, rounds))
}

/** The growth of each operation: of its first time or of its warm time, whichever is worse. */
function growthOf(small: { first: Figure[]; warm: Figure[] }, large: typeof small): Figure[] {
  const warm = growth(small.warm, large.warm)
  return growth(small.first, large.first).map(
    (first) => warm.find(({ what, value }) => what === first.what && value > first.value) ?? first,
  )
}

function steps(subject: Subject, count: number): Promise<Figure[]> {
  return withHost(async (host) => {
    const chat = await host.storeChat(subject.events)
    const figures = await profileSteps(chat, 'with no cut', count)
    await chat.post('offload', { spans: subject.olderHalf })
    await chat.post('cancel', { tombSeq: 'b2' })
    figures.push(...(await profileSteps(chat, 'with folded and restored blocks', count)))
    return [...figures, ...(await measureAuto(chat, count))]
  })
}

function loading(turns: number): Promise<Figure[]> {
  return withHost(async (host) => {
    const [chat, other] = [await host.storeChat(makeSession(turns)), await host.storeChat(makeSession(3))]
    return [...(await timeFirstLook(chat, other)), ...(await measureMemory(chat, other))]
  })
}

/** Each section gives one table. */
const SECTIONS: Record<string, () => Promise<Columns>> = {
  async turns() {
    const [small, large] = [await operations(manyTurns(100), 3), await operations(manyTurns(1000), 5)]
    return { '1,000 turns, first time': large.first, Warm: large.warm, 'Growth from 100': growthOf(small, large) }
  },
  async 'long-turn'() {
    const [small, large] = [await operations(oneTurn(200), 1), await operations(oneTurn(2000), 3)]
    return { '2,000 steps, first time': large.first, Warm: large.warm, 'Growth from 200': growthOf(small, large) }
  },
  async steps() {
    const [small, large] = [await steps(manyTurns(100), 20), await steps(manyTurns(1000), 20)]
    return { '100 turns': small, '1,000 turns': large, Growth: growth(small, large, FLAT) }
  },
  async page() {
    return {
      '1,000 turns': await withHost(async (host) => timePage(await host.storeChat(makeSession(1000)), true)),
      'One turn of 2,000 steps': await withHost(async (host) =>
        timeLongTurnPage(await host.storeChat(makeLongTurn(2000)), true),
      ),
    }
  },
  async load() {
    const [small, large] = [await loading(100), await loading(1000)]
    return { '100 turns': small, '1,000 turns': large }
  },
  async clip() {
    const [small, large] = await withHost(async (host) => [await timeClip(host, 2500), await timeClip(host, 25_000)])
    return { '2,500 events': small!, '25,000 events': large!, Growth: growth(small!, large!) }
  },
  rounds: async () => ({
    Figure: await withHost(async (host) => measureRounds(await host.storeChat(makeSession(50)))),
  }),
  start: async () => ({ Figure: await timeStartUp() }),
  async huge() {
    const [small, large] = [await operations(manyTurns(1000), 3), await operations(manyTurns(10_000), 3)]
    return {
      '10,000 turns, first time': untargeted(large.first),
      Warm: untargeted(large.warm),
      'Growth from 1,000': growthOf(small, large),
    }
  },
}

const names = Object.keys(SECTIONS)
const asked = process.argv.slice(2)
if (asked.some((name) => !names.includes(name))) throw new Error(`The sections are: ${names.join(' ')}`)
// `huge` alone takes half as long as all the others, so it runs only when it is named.
for (const name of asked.length > 0 ? asked : names.filter((each) => each !== 'huge')) {
  const start = performance.now()
  const columns = await SECTIONS[name]!()
  console.log(`### ${name}\n\n${tableOf(columns)}\n`)
  console.error(`${name}: ${Math.round((performance.now() - start) / 1000)} s`)
  if (Object.values(columns).flat().some(misses)) process.exitCode = 1
}
