/** What a user waits for before anything is warm: the host's start, and the first look at a stored session. */
import { setTimeout as sleep } from 'node:timers/promises'
import type { Chat } from '../../testbed/chat.ts'
import { Host } from '../../testbed/host.ts'
import { type Figure, median, time } from './figures.ts'

const BOOTS = 5
const LOOKS = 3

/**
 * What the host does for the plugin as it starts: import it, apply it and wait for all that it registers. This is timed
 * in fresh hosts that started with it disabled, since whole starts differ from each other by more than that.
 */
export async function timeStartUp(): Promise<Figure[]> {
  const host = await Host.start({ patch: [{ id: 'context-clip', disabled: true }] })
  try {
    const [boots, loads]: [number[], number[]] = [[], []]
    for (let boot = 0; boot < BOOTS; boot++) {
      await host.halt('SIGKILL')
      boots.push(await time(() => host.boot()))
      await sleep(1000)
      loads.push(
        await host.inside(async ({ ctx }) => {
          const entries = ctx.get('configEditor').entries()
          const entry = entries.find(({ options }: { options: { id: string } }) => options.id === 'context-clip')
          const start = performance.now()
          await entry.update({ disabled: false })
          while (!ctx.get('tools').get('load_context')) await new Promise(setImmediate)
          return performance.now() - start
        }),
      )
    }
    return [
      { what: 'Host start-up without the plugin', value: median(boots), unit: 'ms' },
      { what: 'Added to start-up', value: median(loads), unit: 'ms', limit: 50 },
    ]
  } finally {
    await host.stop()
  }
}

/** The first `GET state` after a restart, against the host's own first load. `other` takes the cold code paths first. */
export async function timeFirstLook(chat: Chat, other: Chat): Promise<Figure[]> {
  const load = (each: Chat): Promise<unknown> =>
    chat.host.inside(
      async ({ ctx }, id) => (await ctx.get('sessionQuery').observeSession(id))[Symbol.dispose](),
      each.id,
    )
  const first = async (look: (each: Chat) => Promise<unknown>): Promise<number> => {
    await chat.host.restart()
    await look(other)
    return time(() => look(chat))
  }
  const [theirs, ours]: [number[], number[]] = [[], []]
  for (let round = 0; round < LOOKS; round++) {
    theirs.push(await first(load))
    ours.push(await first((each) => each.get('state')))
  }
  return [
    { what: "Host's own load", value: median(theirs), unit: 'ms' },
    { what: "First look, against the host's load", value: median(ours) / median(theirs), unit: '×', limit: 1.25 },
  ]
}
