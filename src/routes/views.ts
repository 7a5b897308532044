/** The routes that show a session as a whole. */
import type { ViewGets } from '../api.ts'
import { blocksIn, stateOf } from '../service/state.ts'
import { anySession, sessionId } from './inputs.ts'
import { type Routes, route } from './route.ts'

/** By name. */
export const VIEW_GETS: Routes<ViewGets> = {
  state: route({ sessionId }, (host, input) => stateOf(host, input.sessionId)),
  sessions: route(anySession, async (host) => ({ sessions: await host.sessions() })),
  blocks: route({ sessionId }, async (host, input) => ({ offloaded: await blocksIn(host, input.sessionId) })),
  revision: route(anySession, async (host, input) => ({ revision: host.revision(input.sessionId) })),
}
