/** Moves around the host's page, and asks it how a session stands. */
import { currentWords } from '../words/language.ts'
import { type Context, type Services, withServices } from './context.ts'

const ROW_START_PX = 40

let services: Pick<Services, 'sessions' | 'uiWorkspace' | 'workspaces'> | undefined
const onLeave = new Set<() => void>()

/** Connects this module to the host. */
export function connectNavigation(ctx: Context): void {
  withServices(ctx, ['sessions', 'uiWorkspace', 'workspaces'], (inner) =>
    inner.effect(() => {
      services = inner
      return () => {
        services = undefined
      }
    }),
  )
}

/** The session that the page shows. */
export function shownSessionId(): string | undefined {
  return document.querySelector<HTMLElement>('[data-conversation-session]')?.dataset.conversationSession
}

/** Shows a session, which the browser may not have heard of yet. */
export async function openSession(sessionId: string): Promise<void> {
  // The host answers an archived session with a blank page.
  if (services?.workspaces.list.getSnapshot().archivedSessionIds.includes(sessionId))
    throw new Error(currentWords().archived)
  try {
    if (shownSessionId() !== sessionId) services!.uiWorkspace.openSession(sessionId)
  } catch {
    try {
      await services!.sessions.refresh()
      services!.uiWorkspace.openSession(sessionId)
    } catch (cause) {
      throw new Error(currentWords().cannotOpen, { cause })
    }
  }
  for (const close of onLeave) close()
}

/** Has `close` called whenever the plugin shows a session, so that a dialog over it can close. Gives the way to stop. */
export function closeOnLeaving(close: () => void): () => void {
  onLeave.add(close)
  return () => onLeave.delete(close)
}

/** Loads the chat's older turns, back to an event. */
export async function loadThrough(sessionId: string, seq: number): Promise<void> {
  await services?.sessions.binding(sessionId)?.session.loadThrough(seq)
}

/** Whether a turn of the session is running. */
export function isRunning(sessionId: string): boolean {
  return services?.sessions.binding(sessionId)?.session.getSnapshot().running ?? false
}

/** Whether the start of a row of the chat can be seen: it is neither hidden, scrolled away nor under the composer. */
export function isInView(row: Element): boolean {
  const frame = row.closest('[data-conversation-scroll]')
  if (!frame || !row.checkVisibility()) return false
  const { top } = row.getBoundingClientRect()
  const floor = frame.querySelector('[data-composer-seat]')?.getBoundingClientRect().top ?? innerHeight
  return top >= frame.getBoundingClientRect().top && top + ROW_START_PX <= floor
}
