/** The banner of suggest mode. */
import type { ReactNode } from 'react'
import type { Actions } from '../data/actions.ts'
import { getQuery, useRemote } from '../data/queries.ts'
import { useStore } from '../data/store.ts'
import { Icon } from '../host/icon.tsx'
import { useWords } from '../words/language.ts'
import { Button } from './button.tsx'
import { QuoteLines } from './quote.tsx'

/** Shows while a cut is on offer. */
export function SuggestionBar({ actions }: { actions: Actions }): ReactNode {
  const words = useWords()
  const { busy } = useStore(actions.status)
  const pending = useRemote(getQuery('auto', actions.sessionId)).data?.pending
  if (!pending) return null
  return (
    <div className="ccl-bar ccl-suggestion" role="status">
      <Icon name="offload" />
      <div className="ccl-bar-text">
        <QuoteLines lead={words.suggestion(pending.tokens, words.turns(pending.turns))} quote={pending.quote} />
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
