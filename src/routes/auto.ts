/** The routes of automatic mode. */
import * as z from 'zod/mini'
import type { AutoGets, AutoPosts } from '../api.ts'
import { SETTING_KEYS } from '../policy/settings.ts'
import { applyPending, dismissPending } from '../service/auto.ts'
import { evidenceIn } from '../service/savings.ts'
import { autoState, configure, historyOf } from '../service/status.ts'
import { anySession, sessionId, text } from './inputs.ts'
import { type Routes, route } from './route.ts'

/** The service checks the values, as it does those of the settings file. */
const settings = Object.fromEntries(SETTING_KEYS.map((key) => [key, z.optional(z.unknown())]))

/** By name. */
export const AUTO_GETS: Routes<AutoGets> = {
  auto: route(anySession, (host, input) => autoState(host, input.sessionId)),
  history: route({ sessionId }, (host, input) => historyOf(host, input.sessionId)),
  evidence: route({ sessionId }, (host, input) => evidenceIn(host, input.sessionId)),
}

/** By name. */
export const AUTO_POSTS: Routes<AutoPosts> = {
  auto: route({ ...settings, ...anySession }, async (host, { sessionId, ...changes }) => {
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
