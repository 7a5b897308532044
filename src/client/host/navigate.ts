/** Moves around the host's page: opens a session, and scrolls its chat to a block. */
import type { BlockView } from '../../api.ts'
import { currentWords } from '../words/language.ts'
import { type Context, type Services, withServices } from './context.ts'

const PATIENCE_MS = 20_000
const STEP_MS = 50
/** The chat keeps its own place while it lays out older turns, so a row must stay in view for a few steps. */
const SETTLED_STEPS = 6

let services: Pick<Services, 'sessions' | 'uiWorkspace'> | undefined

/** Connects this module to the host. */
export function connectNavigation(ctx: Context): void {
  withServices(ctx, ['sessions', 'uiWorkspace'], (inner) =>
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
  try {
    services!.uiWorkspace.openSession(sessionId)
  } catch {
    try {
      await services!.sessions.refresh()
      services!.uiWorkspace.openSession(sessionId)
    } catch (cause) {
      throw new Error(currentWords().cannotOpen, { cause })
    }
  }
}

/** Shows the chat of a session at a block's card, loading older turns as needed. */
export async function locateBlock(sessionId: string, block: BlockView): Promise<void> {
  if (shownSessionId() !== sessionId) await openSession(sessionId)
  const deadline = performance.now() + PATIENCE_MS
  for (let settled = 0; settled < SETTLED_STEPS; ) {
    if (performance.now() > deadline) throw new Error(currentWords().cannotLocate)
    await new Promise((resolve) => setTimeout(resolve, STEP_MS))
    const chat = document.querySelector(`[data-conversation-session="${CSS.escape(sessionId)}"]`)
    if (!chat) continue
    const turn = chat.querySelector(`[data-chat-turn="${block.turns[0]}"]`)
    if (!turn) {
      if (settled > 0) return
      // Only a tab is given the host's call that changes tabs, and the settings page is none.
      document.querySelector<HTMLElement>('[data-conversation-tabs] [role="tab"]')?.click()
    }
    await services?.sessions.binding(sessionId)?.session.loadThrough(block.firstSeq)
    if (!turn) continue
    const card = chat.querySelector<HTMLElement>(`[data-context-clip-card="${CSS.escape(block.id)}"] button`)
    const row = card ?? turn
    const { top } = row.getBoundingClientRect()
    const frame = chat.getBoundingClientRect()
    const inView = top >= frame.top && top < frame.bottom
    if (settled === 0 || !inView) row.scrollIntoView({ block: 'center' })
    settled = inView ? settled + 1 : 0
    card?.focus({ preventScroll: true })
  }
}
