/** What a view shows while it loads, when it is empty, and when it has failed. */
import type { ReactNode } from 'react'
import type { Remote } from '../data/queries.ts'
import { useWords } from '../words/language.ts'
import { Button } from './button.tsx'

/** A view with nothing in it, which says what to do next. */
export function Empty({ children }: { children: ReactNode }): ReactNode {
  return <p className="ccl-empty">{children}</p>
}

/** A view whose data has not come: still loading, or failed. */
export function Pending({ remote: { error, retry } }: { remote: Remote<unknown> }): ReactNode {
  const words = useWords()
  if (!error) return <Empty>{words.loading}</Empty>
  return (
    <div className="ccl-empty" role="alert">
      <span className="ccl-error">{error}</span>
      <Button variant="outline" size="sm" onClick={retry}>
        {words.retry}
      </Button>
    </div>
  )
}
