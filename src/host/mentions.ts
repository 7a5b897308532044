/**
 * Lets an @-mention of a session see the prompts and answers under our parts.
 *
 * The host builds a mention from `sessionQuery.readSurface` and has no event for it, so that one call is wrapped.
 */
import { isWithdrawn } from '../outline/withdrawn.ts'
import type { Context } from './context.ts'
import { type HostEvent, messageOf, OWN_KIND } from './events.ts'
import type { Log, Logs } from './logs.ts'

/** Wraps the call for as long as the plugin is loaded. */
export function unfoldMentions(ctx: Context, logs: Logs): void {
  ctx.inject(['sessionQuery'], (scope) => {
    const query = scope.sessionQuery
    // The host hands out a service behind a proxy, whose methods are new wrappers at each access.
    const ownCall = (): PropertyDescriptor | undefined => Object.getOwnPropertyDescriptor(query, 'readSurface')
    const before = ownCall()
    const readSurface = query.readSurface?.bind(query)
    if (!readSurface) return
    let loaded = true
    const wrapper: typeof readSurface = async (id, ...rest) => {
      const surface = await readSurface(id, ...rest)
      if (!loaded || !surface.events.some(isPart)) return surface
      const log = await logs.read(id)
      return {
        ...surface,
        events: surface.events.flatMap((event) => (isPart(event) ? originalsIn(log, event) : event)),
      }
    }
    scope.effect(() => {
      query.readSurface = wrapper
      return () => {
        loaded = false
        // Another plugin may have wrapped our wrapper, which then stays and passes everything through.
        if (ownCall()?.value !== wrapper) return
        if (before) Object.defineProperty(query, 'readSurface', before)
        else Reflect.deleteProperty(query, 'readSurface')
      }
    })
  })
}

/** Whether an event is a write of one of our parts. */
export function isPart(event: HostEvent): boolean {
  const source = event.type === 'user/message' ? messageOf(event).source : undefined
  return source?.kind === OWN_KIND && source.part !== undefined
}

function originalsIn({ outline, events }: Log, event: HostEvent): HostEvent[] {
  const part = outline.surface.at(event.seq)?.part
  return part && !isWithdrawn(outline, part) ? part.members.map(({ seq }) => events[seq]!) : [event]
}
