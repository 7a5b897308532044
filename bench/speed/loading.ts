/** What a user waits for before anything is warm: the host's start, and the first look at a stored session. */
import type { Chat } from '../../testbed/chat.ts'
import { Host } from '../../testbed/host.ts'
import { dshPlugin } from '../../testbed/install.ts'
import { type Figure, median, time } from './figures.ts'

const BOOTS = 15
const LOOKS = 3

/** The fastest of several starts with the plugin, less the fastest without it. */
export async function timeStartUp(): Promise<Figure[]> {
  const hosts = [await Host.start(), await Host.start()]
  try {
    for (const host of hosts) await host.halt()
    dshPlugin(hosts[1]!.home, 'web', 'remove', 'dsh-context-clip')
    const times: number[][] = [[], []]
    for (let boot = 0; boot < BOOTS; boot++) {
      for (const [index, host] of hosts.entries()) {
        times[index]!.push(await time(() => host.boot()))
        await host.halt('SIGKILL')
      }
    }
    const [installed, bare] = times.map((each) => Math.min(...each)) as [number, number]
    return [
      { what: 'Host start-up without the plugin', value: bare, unit: 'ms' },
      { what: 'Added to start-up', value: installed - bare, unit: 'ms', limit: 50 },
    ]
  } finally {
    for (const host of hosts) await host.stop()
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
    { what: 'First look', value: median(ours), unit: 'ms' },
    { what: "First look, against the host's load", value: median(ours) / median(theirs), unit: '×', limit: 1.25 },
  ]
}
