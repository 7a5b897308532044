/** Brings the answer to a typed command into view, when its own row in the chat is not. */
import { actionsOf } from '../data/actions.ts'
import { refresh } from '../data/queries.ts'
import type { Context } from '../host/context.ts'
import { isInView, isRunning } from '../host/navigate.ts'
import { COMMAND_ICONS } from './command-row.tsx'

/** Time for the chat to draw the command's row and to scroll to it. */
const ROW_MS = 200

/**
 * Shows the answer above the composer if the chat is scrolled up, is not the open tab or is not there yet, or if a turn
 * is running, whose end would hide the row among its steps.
 */
export function showAnswers(ctx: Context): void {
  ctx.on('command/executed', (sessionId, command, { kind, text = '' }) => {
    if (!Object.hasOwn(COMMAND_ICONS, command)) return
    const actions = actionsOf(sessionId)
    const running = isRunning(sessionId)
    actions.show(undefined)
    void refresh()
    setTimeout(() => {
      const row = [...document.querySelectorAll('.ccl-command')].at(-1)
      const seen = !running && row?.textContent.includes(text.split('\n', 1)[0]!) && isInView(row)
      if (!seen) actions.show({ command, text, failed: kind === 'error' })
    }, ROW_MS)
  })
}
