/** What a view shows while it loads, when it is empty, and when it has failed. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import type { ReactNode } from 'react'
import { refresh } from '../data/feed.ts'
import { useWords } from '../words/language.ts'

/** A view with nothing in it, which says what to do next. */
export function Empty({ children }: { children: ReactNode }): ReactNode {
  return <p className="ccl-empty">{children}</p>
}

/** A view whose data has not come: still loading, or failed with `error`. */
export function Pending({ error, onRetry = refresh }: { error: string | undefined; onRetry?(): void }): ReactNode {
  const words = useWords()
  if (!error) return <Empty>{words.loading}</Empty>
  return (
    <div className="ccl-empty" role="alert">
      <span className="ccl-error">{error}</span>
      <Button variant="outline" size="sm" onClick={() => onRetry()}>
        {words.retry}
      </Button>
    </div>
  )
}
