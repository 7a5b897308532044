/** Scrolls the host's chat to a block. */
import type { BlockView } from '../../api.ts'
import { currentWords } from '../words/language.ts'
import { isInView, loadThrough, openSession } from './navigate.ts'

const PATIENCE_MS = 20_000
const STEP_MS = 50
/** Older turns are still being laid out when a row first shows, so it must stay in view for a few steps. */
const SETTLED_STEPS = 6

/** Shows the chat at a block's card, loading older turns as needed. It leaves the focus alone, and yields to the user. */
export async function locateBlock(sessionId: string, block: BlockView): Promise<void> {
  await openSession(sessionId)
  const search = new AbortController()
  const { signal } = search
  for (const type of ['wheel', 'pointerdown'])
    addEventListener(type, ({ isTrusted }) => isTrusted && search.abort(), { capture: true, passive: true, signal })

  const deadline = performance.now() + PATIENCE_MS
  try {
    for (let settled = 0; settled < SETTLED_STEPS; ) {
      if (performance.now() > deadline) throw new Error(currentWords().cannotLocate)
      await new Promise((resolve) => setTimeout(resolve, STEP_MS))
      const row = await rowOf(sessionId, block)
      if (signal.aborted) return
      settled = row && isInView(row) ? settled + 1 : 0
      if (row && settled === 0) scrollTo(row)
    }
  } finally {
    search.abort()
  }
}

/** The block's card or, on a host that shows none, its first turn. Until one is there, it takes the next step to it. */
async function rowOf(sessionId: string, { id, turns, firstSeq }: BlockView): Promise<Element | undefined> {
  const chat = document.querySelector(`[data-conversation-session="${CSS.escape(sessionId)}"]`)
  if (!chat) return undefined
  // Only a tab is given the host's call that changes tabs, and the settings page is none.
  document
    .querySelector<HTMLElement>('[data-conversation-tabs] [role="tab"]:first-of-type[aria-selected="false"]')
    ?.click()
  await loadThrough(sessionId, firstSeq)
  const rows = [`[data-context-clip-card="${CSS.escape(id)}"]`, `[data-chat-turn="${turns[0]}"]`]
  return rows.flatMap((selector) => [...chat.querySelectorAll(selector)]).find((row) => row.checkVisibility())
}

/** After it has loaded older turns, the chat holds its place against every scroll until it has seen a wheel. */
function scrollTo(row: Element): void {
  row.dispatchEvent(new WheelEvent('wheel', { bubbles: true }))
  row.scrollIntoView({ block: 'center' })
}
