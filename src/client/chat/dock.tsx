/** Above the composer: the suggestion, and the outcome of what was done in the chat. */
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { createPortal } from 'react-dom'
import { actionsOf, usePush } from '../data/actions.ts'
import { useStore } from '../data/store.ts'
import type { SessionProps } from '../host/context.ts'
import { OutcomeBar } from '../ui/outcome-bar.tsx'
import { SuggestionBar } from '../ui/suggestion-bar.tsx'

/** Takes no room while there is neither. While a question has taken the composer's place, the outcome floats. */
export function Dock(props: SessionProps): ReactNode {
  const actions = actionsOf(props.sessionId)
  const shownElsewhere = useStore(actions.shownBy) > 0
  const dock = useRef<HTMLDivElement>(null)
  const [hidden, setHidden] = useState(false)
  usePush(props)
  useEffect(() => () => actions.show(undefined), [actions])

  useEffect(() => {
    const seat = dock.current!.closest('[data-composer-seat]')
    const observer = new ResizeObserver(() => setHidden(!boxAround(dock.current)?.checkVisibility()))
    if (seat) observer.observe(seat)
    return () => observer.disconnect()
  }, [])

  const outcome = !shownElsewhere && <OutcomeBar actions={actions} />
  return (
    <div ref={dock} className="ccl ccl-dock">
      <SuggestionBar actions={actions} />
      {hidden ? createPortal(<div className="ccl ccl-dock ccl-floating">{outcome}</div>, document.body) : outcome}
    </div>
  )
}

/** The nearest element around `inner` that has a box of its own. An empty dock has none, nor has the slot around it. */
function boxAround(inner: Element | null): Element | null {
  const outer = inner?.parentElement ?? null
  return outer && getComputedStyle(outer).display === 'contents' ? boxAround(outer) : outer
}
