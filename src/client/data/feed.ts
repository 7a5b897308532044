/**
 * Keeps the answers of GET routes fresh. All components of a session share one feed, which asks for the session's
 * revision and reloads only when that has changed.
 */
import { useEffect, useMemo, useSyncExternalStore } from 'react'
import type { GetRoutes } from '../../api.ts'
import type { SessionProps } from '../host/context.ts'
import { currentLanguage, useWords } from '../words/language.ts'
import { get, messageOf } from './http.ts'

/** The host pushes changes of the log. Pins, settings and suggestions are found by asking this often. */
const POLL_MS = 2000
/** No revision covers the list of sessions, which is loaded again at this age. */
const SESSIONS_MS = 10_000

/** An answer that may be on its way. After a failure, `data` is the last good one. */
export interface Remote<Data> {
  data?: Data | undefined
  error?: string | undefined
}

interface Subscription {
  remote: Remote<unknown>
  revision?: string | undefined
  listeners: Set<() => void>
}

const LOADING: Remote<never> = {}
const feeds = new Map<string | undefined, Feed>()

class Feed {
  readonly routes = new Map<keyof GetRoutes, Subscription>()
  private readonly timer = setInterval(() => document.hidden || this.sync(), POLL_MS)
  private running: Promise<void> = Promise.resolve()
  private waiting: Promise<void> | undefined

  constructor(private readonly sessionId: string | undefined) {}

  subscribe(route: keyof GetRoutes, listener: () => void): () => void {
    const subscription: Subscription = this.routes.get(route) ?? { remote: LOADING, listeners: new Set() }
    this.routes.set(route, subscription)
    subscription.listeners.add(listener)
    if (subscription.listeners.size === 1) this.sync()
    return () => {
      subscription.listeners.delete(listener)
      if ([...this.routes.values()].some(({ listeners }) => listeners.size > 0)) return
      clearInterval(this.timer)
      feeds.delete(this.sessionId)
    }
  }

  /** Resolves after a round that began after this call. Rounds never overlap, and calls share the next one. */
  sync(): Promise<void> {
    this.waiting ??= this.running.then(() => {
      this.waiting = undefined
      this.running = this.round()
      return this.running
    })
    return this.waiting
  }

  private async round(): Promise<void> {
    const revision = get('revision', this.sessionId).then((answer) => `${currentLanguage()} ${answer.revision}`)
    const reload = async ([route, subscription]: [keyof GetRoutes, Subscription]): Promise<void> => {
      try {
        const current = `${await revision} ${route === 'sessions' && Math.floor(Date.now() / SESSIONS_MS)}`
        if (subscription.revision === current || subscription.listeners.size === 0) return
        subscription.remote = { data: await get(route, this.sessionId) }
        subscription.revision = current
      } catch (error) {
        subscription.remote = { data: subscription.remote.data, error: messageOf(error) }
        subscription.revision = undefined
      }
      for (const listener of subscription.listeners) listener()
    }
    await Promise.all([...this.routes].map(reload))
  }
}

/** The answer of a GET route, kept fresh. */
export function useRemote<Route extends keyof GetRoutes>(
  route: Route,
  sessionId: string | undefined,
): Remote<GetRoutes[Route]['output']> {
  const subscribe = useMemo(
    () => (listener: () => void) => {
      const feed = feeds.get(sessionId) ?? new Feed(sessionId)
      feeds.set(sessionId, feed)
      return feed.subscribe(route, listener)
    },
    [route, sessionId],
  )
  const read = (): Remote<unknown> => feeds.get(sessionId)?.routes.get(route)?.remote ?? LOADING
  return useSyncExternalStore(subscribe, read) as Remote<GetRoutes[Route]['output']>
}

/** Brings everything on the page up to date. */
export async function refresh(): Promise<void> {
  await Promise.all([...feeds.values()].map((feed) => feed.sync()))
}

/** Updates a session's feed as soon as the host pushes a change of its log, or the language changes. */
export function usePush({ sessionId, useProjection }: SessionProps): void {
  const pushed = useProjection?.('contextClip')
  const words = useWords()
  useEffect(() => void feeds.get(sessionId)?.sync(), [sessionId, pushed, words])
}
