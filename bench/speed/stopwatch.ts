/** Times an operation from outside, and the part of it that the host spends in its own calls. */
import type { Chat } from '../../testbed/chat.ts'
import type { Host, Json } from '../../testbed/host.ts'
import { time } from './figures.ts'

/** One timing. */
export interface Lap {
  value: number
  hostMs: number
}

/** Wakes `chat`, and makes its host count the time in which it loads, records, stores or lists sessions. */
export function startStopwatch({ host, id }: Chat): Promise<void> {
  return host.inside(async ({ ctx }, id) => {
    const { agent } = await ctx.get('sessionController').resolveAgent(id)
    const watch = { open: 0, since: 0, ms: 0 }
    Object.assign(globalThis, { watch })
    const count = (owner: Json, name: string): Json => {
      const call = owner[name]
      const stop = (): void => {
        if (--watch.open === 0) watch.ms += performance.now() - watch.since
      }
      owner[name] = function (...args: unknown[]) {
        if (watch.open++ === 0) watch.since = performance.now()
        let result: unknown
        try {
          result = call.apply(this, args)
          return result
        } finally {
          if (result instanceof Promise) result.then(stop, stop)
          else stop()
        }
      }
      return owner
    }
    count(Object.getPrototypeOf(agent.session), 'append')
    count(Object.getPrototypeOf(ctx.get('workspaceRegistry').list()[0]), 'attachSession')
    count(ctx.get('sessions'), 'flush')
    count(ctx.get('sessionQuery'), 'observeSession')
    count(count(ctx.get('sessionController'), 'resolveAgent'), 'list')
    const agents = count(ctx.get('agents'), 'create')
    const { create } = agents
    agents.create = async function (...args: unknown[]) {
      return count({ ...(await create.apply(this, args)) }, 'dispose')
    }
  }, id)
}

/** Times `run`. One that is timed inside the host gives that time as `insideMs`. */
export async function lap(host: Host, run: () => Promise<Json>): Promise<Lap> {
  const hostMs = (): Promise<number> => host.inside(() => Reflect.get(globalThis, 'watch').ms)
  const before = await hostMs()
  let own: number | undefined
  const whole = await time(async () => {
    own = (await run())?.insideMs
  })
  const value = own ?? whole
  return { value, hostMs: Math.min(value, (await hostMs()) - before) }
}
