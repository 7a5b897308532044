/** Follows a POST route that writes nothing: a preview, a page of a block, a search. */
import { useEffect, useState } from 'react'
import type { PostRoutes } from '../../api.ts'
import type { Remote } from './feed.ts'
import { type Input, messageOf, type Output, post } from './http.ts'

/** Long enough to skip the requests of a held key. */
export const TYPING_MS = 40

/** An answer, which while `stale` is that of an earlier input. */
export interface Query<Data> extends Remote<Data> {
  stale: boolean
  retry(): void
}

/**
 * The answer to `input`, or nothing while that is undefined.
 *
 * @param options.version Asks again when it changes.
 * @param options.delayMs How long the input must rest.
 */
export function useQuery<Route extends keyof PostRoutes>(
  route: Route,
  sessionId: string,
  input: Input<Route> | undefined,
  { version, delayMs = 0 }: { version?: unknown; delayMs?: number } = {},
): Query<Output<Route>> {
  const key = input && JSON.stringify([route, sessionId, input])
  const [answer, setAnswer] = useState<Remote<Output<Route>> & { key?: string }>({})
  const [tries, setTries] = useState(0)

  useEffect(() => {
    if (!input) return setAnswer({})
    const controller = new AbortController()
    const settle = (remote: Remote<Output<Route>>): void => {
      if (!controller.signal.aborted) setAnswer({ ...remote, key })
    }
    const timer = setTimeout(() => {
      post(route, sessionId, input, controller.signal).then(
        (data) => settle({ data }),
        (error: unknown) => settle({ error: messageOf(error) }),
      )
    }, delayMs)
    return () => {
      clearTimeout(timer)
      controller.abort()
    }
  }, [key, version, delayMs, tries])

  const retry = (): void => setTries(tries + 1)
  return key ? { ...answer, stale: answer.key !== key, retry } : { stale: false, retry }
}
