/** Says what the last action did, and offers to undo a cut. */
import { type ReactNode, useEffect, useRef } from 'react'
import type { Actions, Outcome } from '../data/actions.ts'
import { getQuery, postQuery, useRemote } from '../data/queries.ts'
import { noteStanding } from '../data/standings.ts'
import { useStore } from '../data/store.ts'
import { Icon } from '../host/icon.tsx'
import { useWords } from '../words/language.ts'
import { Button } from './button.tsx'
import { LongText } from './long-text.tsx'
import { Notes, QuoteLines } from './quote.tsx'

/** The outcome stays until it is closed, another takes its place, or a later change makes it untrue. */
export function OutcomeBar({ actions }: { actions: Actions }): ReactNode {
  const { outcome } = useStore(actions.status)
  return outcome ? <Bar actions={actions} outcome={outcome} /> : null
}

function Bar({ actions, outcome }: { actions: Actions; outcome: Outcome }): ReactNode {
  const words = useWords()
  const { busy, settled } = useStore(actions.status)
  const bar = useRef<HTMLDivElement>(null)
  const blocks = useRemote(getQuery('blocks', actions.sessionId)).data?.offloaded

  useEffect(() => {
    if (settled && blocks && outcome.ofBlocks && !noteStanding(outcome, blocks)) actions.show(undefined)
  }, [actions, outcome, settled, blocks])

  // An action often removes its own button, which would leave the keyboard nowhere.
  useEffect(() => {
    if (!outcome.command && document.activeElement === document.body) bar.current?.focus({ preventScroll: true })
  }, [outcome, settled])

  const { text, command, failed, quote, notes, undo } = outcome
  // Planned ahead, so that Undo is offered only while it would work, and a click has nothing to wait for.
  const undoing = useRemote(
    postQuery('cancel', actions.sessionId, undo && settled ? { undo, dryRun: true } : undefined),
  )
  return (
    <div ref={bar} className="ccl-bar ccl-outcome" role={failed ? 'alert' : 'status'} tabIndex={-1} data-undo={undo}>
      <Icon name={failed ? 'warning' : 'check'} />
      <div className="ccl-bar-text">
        {command && <span className="ccl-dim">/{command}</span>}
        {quote ? <QuoteLines lead={text} quote={quote} /> : <LongText text={text} />}
        <Notes notes={notes} />
      </div>
      {undo && (
        <Button
          variant="outline"
          size="sm"
          title={undoing.error}
          disabled={busy || undoing.refused}
          onClick={() => actions.restore({ undo })}
        >
          {words.undo}
        </Button>
      )}
      <Button size="sm" aria-label={words.close} icon={<Icon name="close" />} onClick={() => actions.show(undefined)} />
    </div>
  )
}
