/** The routes of automatic mode. */
import * as z from 'zod/mini'
import type { AutoGets, AutoPosts } from '../api.ts'
import { applyPending, dismissPending } from '../service/auto.ts'
import { autoState, configure, historyOf } from '../service/status.ts'
import { anySession, natural, sessionId, text } from './inputs.ts'
import { type Routes, route } from './route.ts'

const price = z.number().check(z.gte(0))
const name = z.string().check(z.maxLength(200))
const settings = {
  mode: z.optional(z.enum(['manual', 'suggest', 'auto'])),
  timing: z.optional(z.enum(['payback', 'cooldown'])),
  keepTurns: z.optional(natural(1)),
  cooldownTurns: z.optional(natural(1)),
  minTokens: z.optional(natural(0)),
  longTurnTokens: z.optional(natural(0)),
  protectPhrases: z.optional(z.array(name).check(z.maxLength(1000))),
  prices: z.optional(z.record(name, z.strictObject({ hit: price, miss: price }))),
}

/** By name. */
export const AUTO_GETS: Routes<AutoGets> = {
  auto: route(anySession, (host, input) => autoState(host, input.sessionId)),
  history: route({ sessionId }, (host, input) => historyOf(host, input.sessionId)),
}

/** By name. */
export const AUTO_POSTS: Routes<AutoPosts> = {
  auto: route({ ...anySession, ...settings }, async (host, { sessionId, ...changes }) => {
    // An unknown session is refused before anything is saved.
    if (sessionId) await host.logs.read(sessionId)
    await configure(host, changes)
    return autoState(host, sessionId)
  }),
  'apply-pending': route({ sessionId, id: text }, (host, input) => applyPending(host, input.sessionId, input.id)),
  'dismiss-pending': route({ sessionId }, async (host, input) => {
    await dismissPending(host, input.sessionId)
    return autoState(host, input.sessionId)
  }),
}
