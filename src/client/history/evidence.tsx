/** What automatic mode would have saved, found by replaying logs through it. */
import { useQuery } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import type { Evidence } from '../../api.ts'
import { sumEvidence } from '../../policy/evidence.ts'
import { wordEvidence } from '../../words/status.ts'
import { get, Refused } from '../data/http.ts'
import { client, getQuery, useRemote } from '../data/queries.ts'
import { Button } from '../ui/button.tsx'
import { useWords } from '../words/language.ts'

const RECENT_SESSIONS = 20

/** For one session. */
export function SessionEvidence({ sessionId }: { sessionId: string }): ReactNode {
  const words = useWords()
  const { data, error } = useRemote(getQuery('evidence', sessionId))
  return <span className="ccl-evidence">{data ? wordEvidence(words.say, data) : (error ?? words.replaying)}</span>
}

/** For the newest sessions, on request and one at a time, so that the host stays free and the user can stop it. */
export function RecentEvidence(): ReactNode {
  const words = useWords()
  const [progress, setProgress] = useState({ done: 0, of: 0 })
  const queryKey = ['recent evidence']
  const queryFn = async ({ signal }: { signal: AbortSignal }): Promise<{ sum: Evidence; unread: number }> => {
    setProgress({ done: 0, of: 0 })
    const recent = (await get('sessions', undefined, {}, signal)).sessions.slice(0, RECENT_SESSIONS)
    const list: Evidence[] = []
    for (const [done, { sessionId }] of recent.entries()) {
      setProgress({ done, of: recent.length })
      try {
        list.push(await get('evidence', sessionId, {}, signal))
      } catch (error) {
        if (!(error instanceof Refused)) throw error
      }
    }
    return { sum: sumEvidence(list), unread: recent.length - list.length }
  }
  const { data, error, isFetching, refetch } = useQuery({ queryKey, queryFn, enabled: false }, client)

  const result = data && [wordEvidence(words.say, data.sum), data.unread > 0 && words.unread(data.unread)]
  return (
    <div className="ccl-setting">
      <div className="ccl-setting-text">
        <span>{words.evidence}</span>
        <output className={result && !isFetching ? 'ccl-evidence' : 'ccl-hint'} aria-label={words.evidence}>
          {isFetching
            ? progress.of > 0 && words.replayed(progress.done, progress.of)
            : (error?.message ?? result?.filter(Boolean).join(' ') ?? words.evidenceHelp(RECENT_SESSIONS))}
        </output>
        {isFetching && <progress value={progress.done} max={progress.of || 1} />}
      </div>
      <Button variant="outline" size="sm" onClick={() => (isFetching ? client.cancelQueries({ queryKey }) : refetch())}>
        {isFetching ? words.cancel : words.estimate}
      </Button>
    </div>
  )
}
