/** The plugin's memory in the host, and what it adds to the log. */
import type { Chat } from '../../testbed/chat.ts'
import type { Host } from '../../testbed/host.ts'
import type { Figure } from './figures.ts'

const ROUNDS = 500

/** The host's live heap, in MB. */
function heap(host: Host): Promise<number> {
  return host.inside(async ({ load }) => {
    const v8 = await load('node:v8')
    v8.setFlagsFromString('--expose-gc')
    const gc = (await load('node:vm')).runInNewContext('gc')
    for (let pass = 0; pass < 3; pass++) await new Promise((resolve) => setTimeout(resolve, 50)).then(() => gc())
    return v8.getHeapStatistics().used_heap_size / 1e6
  })
}

/** What the plugin holds: the heap that reloading it gives back. */
async function held(host: Host): Promise<number> {
  const before = await heap(host)
  await host.inside(({ ctx }) =>
    ctx
      .get('configEditor')
      .entries()
      .find(({ options }: { options: { id: string } }) => options.id === 'context-clip')
      .fiber.restart(),
  )
  return before - (await heap(host))
}

async function use(chat: Chat): Promise<void> {
  await chat.get('state')
  await chat.post('offload', { range: '-1', dryRun: true })
  await chat.post('search', { query: 'timeout', scope: 'all' })
}

/** The memory for one live session after every kind of use, and what is left once it is closed. */
export async function measureMemory(chat: Chat, other: Chat): Promise<Figure[]> {
  const { host } = chat
  await host.restart()
  await use(other)
  await held(host)
  const open = (): Promise<void> =>
    host.inside(async ({ ctx }, resumeSessionId) => {
      Object.assign(globalThis, { opened: await ctx.get('agents').resume({ resumeSessionId }) })
    }, chat.id)
  const empty = await heap(host)
  await open()
  const theirs = (await heap(host)) - empty
  await use(chat)
  const ours = await held(host)
  await use(chat)
  await host.inside(() =>
    Reflect.get(globalThis, 'opened')
      .dispose()
      .then(() => Reflect.deleteProperty(globalThis, 'opened')),
  )
  return [
    { what: "Host's memory for the session", value: theirs, unit: 'MB' },
    { what: "Our memory, as a share of the host's", value: (100 * ours) / theirs, unit: '%', limit: 25 },
    { what: 'Our memory once the session is closed', value: await held(host), unit: 'MB', limit: 0.5 },
  ]
}

/** Cuts and restores one turn many times, and the whole session once. */
export async function measureRounds(chat: Chat): Promise<Figure[]> {
  const { host } = chat
  const rounds = async (count: number): Promise<number> => {
    for (let round = 0; round < count; round++) {
      await chat.post('offload', { range: '20' })
      await chat.post('cancel', { range: '20' })
    }
    return held(host)
  }
  await held(host)
  const before = await rounds(ROUNDS / 5)
  const after = await rounds(ROUNDS)

  const [{ id }] = (await chat.post('offload', { range: '21..' })).blocks
  const { messages } = JSON.parse((await chat.post('export', { tombSeq: id, format: 'json' })).text)
  const start = (await chat.log()).length
  await chat.post('cancel', { tombSeq: id })
  const bytes = (value: unknown): number => Buffer.byteLength(JSON.stringify(value))
  const added = bytes((await chat.log()).slice(start))
  const text = bytes(messages.map(({ message }: { message: { content: unknown } }) => message.content))
  return [
    {
      what: 'Our memory after 500 cut-and-restore rounds, more than after 100',
      value: after - before,
      unit: 'MB',
      limit: 0.25,
    },
    {
      what: 'Log growth of a restore, against the content that it restores',
      value: added / text,
      unit: '×',
      limit: 1.2,
    },
  ]
}
