/** The host's list of sessions. */
import type { SessionView } from '../api.ts'
import type { Context } from './context.ts'
import { need } from './features.ts'

/** The sessions that have a turn, newest first, without those of sub-agents. */
export async function listSessions(ctx: Context): Promise<SessionView[]> {
  const { items } = await need(ctx, 'sessionController', 'list').list({})
  return items
    .filter(({ blank, origin }) => !blank && origin !== 'subagent')
    .map(({ sessionId, updatedAt, running, projections }) => {
      return { sessionId, title: projections?.values.title ?? '', updatedAt, running }
    })
}
