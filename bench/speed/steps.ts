/** What the plugin adds to each step of a turn, from a sampling profile of the host. */
import type { Chat } from '../../testbed/chat.ts'
import type { Json } from '../../testbed/host.ts'
import { type Figure, median } from './figures.ts'

const TARGET_PERCENT = 2
/** More than automatic mode waits after it has been switched on. */
const SETTLE_STEPS = 14

interface Profile {
  nodes: { id: number; callFrame: { url: string; functionName: string }; children?: number[] }[]
  samples: number[]
  timeDeltas: number[]
}

/** Takes one turn of `steps` steps, and gives what `atEnd` gives once the last request has arrived. */
async function takeTurn<Result>(chat: Chat, steps: number, atEnd: () => Promise<Result>): Promise<Result> {
  const file_path = chat.host.file('step.txt', 'One line.')
  const script = Array.from({ length: steps - 1 }, (_, index) => ({
    calls: [{ name: 'read', input: { file_path, limit: index + 1 } }],
  }))
  // Waiting by the host's session list would add to the host's time.
  await new Promise<void>((resolve, reject) => {
    const last = (): { text: string } => {
      resolve()
      return { text: 'Done.' }
    }
    chat.send('Measure', [...script, last]).catch(reject)
  })
  const result = await atEnd()
  await chat.idle()
  chat.host.model.requests.length = 0
  return result
}

/** Switches automatic mode on, lets it make its first cut, and measures the steps after that. */
export async function measureAuto(chat: Chat, steps: number): Promise<Figure[]> {
  await chat.post('auto', { mode: 'auto' })
  await takeTurn(chat, SETTLE_STEPS, async () => {})
  const figures = await profileSteps(chat, 'in automatic mode', steps)
  const limit = Number(((figures[0]!.value * TARGET_PERCENT) / 100).toFixed(1))
  return [...figures, { what: 'The check before a request', value: await timeCheck(chat, steps), unit: 'ms', limit }]
}

/** The median time that the plugin holds a step up before its request. */
async function timeCheck(chat: Chat, steps: number): Promise<number> {
  const { host } = chat
  await host.inside(({ ctx }) => {
    const checks: number[] = []
    Object.assign(globalThis, { checks })
    const ours = ctx.events._hooks['agent/pre-step'].filter((hook: Json) => hook.ctx.fiber.name === 'context-clip')
    for (const hook of ours) {
      const { callback } = hook
      hook.callback = async (step: { step: number }, next: () => Promise<unknown>) => {
        let ms = -performance.now()
        const decision = await callback(step, async () => {
          ms += performance.now()
          return next().finally(() => {
            ms -= performance.now()
          })
        })
        checks[step.step - 1] = (checks[step.step - 1] ?? 0) + ms + performance.now()
        return decision
      }
    }
  })
  const checks: number[] = await takeTurn(chat, steps, () => host.inside(() => Reflect.get(globalThis, 'checks')))
  if (checks.length !== steps) throw new Error(`${checks.length} of ${steps} checks were timed`)
  return median(checks)
}

/** Profiles one turn of `steps` steps, after one that warms up. */
export async function profileSteps(chat: Chat, label: string, steps: number): Promise<Figure[]> {
  const { host } = chat
  await chat.say('Warm up')
  await host.inside(async ({ load }) => {
    const session = new (await load('node:inspector/promises')).Session()
    session.connect()
    await session.post('Profiler.enable')
    await session.post('Profiler.setSamplingInterval', { interval: 200 })
    await session.post('Profiler.start')
    Object.assign(globalThis, { profiling: session })
  })
  const profile: Profile = await takeTurn(chat, steps, () =>
    host.inside(async () => (await Reflect.get(globalThis, 'profiling').post('Profiler.stop')).profile),
  )
  const { ours, theirs } = split(profile)
  return [
    { what: `Host's time per step, ${label}`, value: theirs / steps / 1000, unit: 'ms' },
    { what: `Added per step, ${label}`, value: (100 * ours) / theirs, unit: '%', limit: TARGET_PERCENT },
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
