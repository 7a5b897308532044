/** The host's list of sessions. */
import type { SessionView } from '../api.ts'
import type { Context } from './context.ts'
import { need } from './features.ts'

declare module './context.ts' {
  interface SessionRow {
    parentSessionId?: string
  }
}

/** The sessions that have a turn, newest first. Side chats are the host's own business, and are never listed. */
export async function listSessions(ctx: Context): Promise<SessionView[]> {
  const { items } = await need(ctx, 'sessionController', 'list').list({})
  return items
    .filter(({ blank, origin }) => !blank && origin !== 'side')
    .map(({ sessionId, updatedAt, running, projections, origin, parentSessionId }) => {
      // A fork names its parent too, but is a session of its own.
      const parent = origin === 'subagent' && { parentId: parentSessionId ?? '' }
      return { sessionId, title: projections?.values.title ?? '', updatedAt, running, ...parent }
    })
}
