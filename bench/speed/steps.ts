/** What the plugin adds to each step of a turn, from a sampling profile of the host. */
import type { Chat } from '../../testbed/chat.ts'
import type { Figure } from './figures.ts'

const TARGET_PERCENT = 2

interface Profile {
  nodes: { id: number; callFrame: { url: string; functionName: string }; children?: number[] }[]
  samples: number[]
  timeDeltas: number[]
}

/** Profiles one turn of `steps` steps, after one that warms up. */
export async function profileSteps(chat: Chat, label: string, steps: number): Promise<Figure[]> {
  const { host } = chat
  const file_path = host.file('step.txt', 'One line.')
  const script = Array.from({ length: steps - 1 }, (_, index) => ({
    calls: [{ name: 'read', input: { file_path, limit: index + 1 } }],
  }))
  await chat.say('Warm up')
  await host.inside(async ({ load }) => {
    const session = new (await load('node:inspector/promises')).Session()
    session.connect()
    await session.post('Profiler.enable')
    await session.post('Profiler.setSamplingInterval', { interval: 200 })
    await session.post('Profiler.start')
    Object.assign(globalThis, { profiling: session })
  })
  // Waiting by the host's session list would add to the host's time.
  await new Promise<void>((resolve, reject) => {
    const last = (): { text: string } => {
      resolve()
      return { text: 'Done.' }
    }
    chat.send('Measure', [...script, last]).catch(reject)
  })
  const profile: Profile = await host.inside(
    async () => (await Reflect.get(globalThis, 'profiling').post('Profiler.stop')).profile,
  )
  await chat.idle()
  host.model.requests.length = 0

  const { ours, theirs } = split(profile)
  return [
    { what: `Host's time per step, ${label}`, value: theirs / steps / 1000, unit: 'ms' },
    { what: `Added per step, ${label}`, value: ours / steps / 1000, unit: 'ms' },
    { what: `Added per step, ${label}, as a share`, value: (100 * ours) / theirs, unit: '%', limit: TARGET_PERCENT },
  ]
}

/** Busy microseconds by who spent them: the innermost frame that has a file decides. */
function split({ nodes, samples, timeDeltas }: Profile): { ours: number; theirs: number } {
  const owners = new Map<number, 'ours' | 'theirs' | 'idle'>()
  for (const { id, callFrame, children = [] } of nodes) {
    if (callFrame.functionName === '(idle)') owners.set(id, 'idle')
    else if (callFrame.url) owners.set(id, callFrame.url.includes('/dsh-context-clip/') ? 'ours' : 'theirs')
    for (const child of children) owners.set(child, owners.get(id) ?? 'theirs')
  }
  const totals = { ours: 0, theirs: 0, idle: 0 }
  for (const [index, id] of samples.entries()) totals[owners.get(id) ?? 'theirs'] += timeDeltas[index]!
  return totals
}
