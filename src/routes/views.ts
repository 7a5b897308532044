/** The routes that show a session as a whole. */
import * as z from 'zod/mini'
import type { ViewGets } from '../api.ts'
import { cardsOf, requestOf, stateOf, turnOf } from '../service/state.ts'
import { anySession, natural, sessionId } from './inputs.ts'
import { type Routes, route } from './route.ts'

/** By name. */
export const VIEW_GETS: Routes<ViewGets> = {
  state: route({ sessionId }, (host, input) => stateOf(host, input.sessionId)),
  turn: route({ sessionId, turn: z.pipe(z.coerce.number(), natural(1)) }, (host, input) =>
    turnOf(host, input.sessionId, input.turn),
  ),
  request: route({ sessionId }, (host, input) => requestOf(host, input.sessionId)),
  sessions: route(anySession, async (host) => ({ sessions: await host.sessions() })),
  blocks: route({ sessionId }, (host, input) => cardsOf(host, input.sessionId)),
  revision: route(anySession, async (host, input) => ({ revision: host.revision(input.sessionId) })),
}
