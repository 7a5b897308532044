/** Above the composer: the suggestion, and the outcome of what was done in the chat. */
import { type ReactNode, useEffect } from 'react'
import { chatActions } from '../data/actions.ts'
import { usePush } from '../data/feed.ts'
import type { SessionProps } from '../host/context.ts'
import { OutcomeBar } from '../ui/outcome-bar.tsx'
import { SuggestionBar } from '../ui/suggestion-bar.tsx'

/** Takes no room while there is neither. */
export function Dock(props: SessionProps): ReactNode {
  const actions = chatActions(props.sessionId)
  usePush(props)
  useEffect(() => () => actions.clearOutcome(), [actions])
  return (
    <div className="ccl ccl-dock">
      <SuggestionBar actions={actions} />
      <OutcomeBar actions={actions} />
    </div>
  )
}
