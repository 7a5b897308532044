/** The banner of suggest mode. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import type { ReactNode } from 'react'
import type { Actions } from '../data/actions.ts'
import { useRemote } from '../data/feed.ts'
import { useStore } from '../data/store.ts'
import { Icon } from '../host/icon.tsx'
import { useWords } from '../words/language.ts'
import { QuoteLine } from './quote.tsx'

/** Shows while a cut is on offer. */
export function SuggestionBar({ actions }: { actions: Actions }): ReactNode {
  const words = useWords()
  const { busy } = useStore(actions.status)
  const pending = useRemote('auto', actions.sessionId).data?.pending
  if (!pending) return null
  return (
    <div className="ccl-bar ccl-suggestion" role="status">
      <Icon name="offload" />
      <div className="ccl-bar-text">
        <span>
          {words.suggestion(pending.blocks, pending.tokens)}{' '}
          <span className="ccl-dim">· {words.turns(pending.turns)}</span>
        </span>
        <QuoteLine quote={pending.quote} />
      </div>
      <Button size="sm" disabled={busy} onClick={() => actions.dismissSuggestion()}>
        {words.dismiss}
      </Button>
      <Button variant="primary" size="sm" disabled={busy} onClick={() => actions.applySuggestion(pending.id)}>
        {words.cutNow}
      </Button>
    </div>
  )
}
