/** Says what the last action did, and offers to undo a cut. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useEffect, useRef } from 'react'
import type { Actions } from '../data/actions.ts'
import { useStore } from '../data/store.ts'
import { Icon } from '../host/icon.tsx'
import { useWords } from '../words/language.ts'
import { Notes, QuoteLine } from './quote.tsx'

/** The outcome stays until it is closed or another takes its place. */
export function OutcomeBar({ actions }: { actions: Actions }): ReactNode {
  const words = useWords()
  const { outcome, busy } = useStore(actions.status)
  const bar = useRef<HTMLDivElement>(null)

  // An action often removes or disables its own button, which would leave the keyboard nowhere.
  useEffect(() => {
    if (outcome && document.activeElement?.matches('body, :disabled')) bar.current?.focus({ preventScroll: true })
  }, [outcome])

  if (!outcome) return null
  const { text, failed, quote, notes, undo } = outcome
  return (
    <div ref={bar} className="ccl-bar ccl-outcome" role={failed ? 'alert' : 'status'} tabIndex={-1} data-undo={undo}>
      <Icon name={failed ? 'warning' : 'check'} />
      <div className="ccl-bar-text">
        <span>
          {text} {quote && <QuoteLine quote={quote} />}
        </span>
        <Notes notes={notes} />
      </div>
      {undo && (
        <Button variant="outline" size="sm" disabled={busy} onClick={() => actions.restore({ undo })}>
          {words.undo}
        </Button>
      )}
      <Button size="sm" aria-label={words.close} icon={<Icon name="close" />} onClick={() => actions.clearOutcome()} />
    </div>
  )
}
