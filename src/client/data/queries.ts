/**
 * The page's one query layer. While anything of a session is on screen, its revision is polled, and each change of the
 * revision loads that session's answers again.
 */
import {
  keepPreviousData,
  MutationObserver,
  notifyManager,
  QueryClient,
  queryOptions,
  type UseQueryOptions,
  type UseQueryResult,
  useQueries,
  useQuery,
} from '@tanstack/react-query'
import type { GetRoutes, PostRoutes } from '../../api.ts'
import { currentWords, useWords } from '../words/language.ts'
import { get, type Input, type Output, post, Refused } from './http.ts'

/** The host pushes changes of the log. Pins, settings and suggestions are found by asking this often. */
const POLL_MS = 2000
/** No revision covers the list of sessions. */
const SESSIONS_MS = 10_000

const retrying = {
  retry: (failures: number, error: Error): boolean => !(error instanceof Refused) && failures < 2,
  retryDelay: (failures: number): number => 100 * 4 ** failures,
  // The host is on this machine, so it answers while the browser is offline too.
  networkMode: 'always',
  gcTime: 0,
} as const

/** Holds every answer that is on screen. */
export const client = new QueryClient({
  defaultOptions: {
    mutations: retrying,
    queries: {
      ...retrying,
      staleTime: Number.POSITIVE_INFINITY,
      refetchInterval: ({ state: { error } }) => (error && !(error instanceof Refused) ? POLL_MS : false),
    },
  },
})

/** An answer that may be on its way. */
export interface Remote<Data> {
  /** The last good answer; none after a refusal. */
  data: Data | undefined
  error: string | undefined
  /** The plugin has said no to the present input. */
  refused: boolean
  /** `data` answers an earlier input, or nothing yet. */
  stale: boolean
  retry(): void
}

/** The query of a GET route. */
export function getQuery<Route extends keyof GetRoutes>(
  route: Route,
  sessionId: string | undefined,
  input?: GetRoutes[Route]['input'],
): UseQueryOptions<GetRoutes[Route]['output']> {
  const query = sessionQuery(sessionId, [route, input], (signal) => get(route, sessionId, input, signal))
  return route === 'sessions' ? { ...query, refetchInterval: SESSIONS_MS } : query
}

/**
 * The query of a POST route that writes nothing: a preview, a page of text, a search.
 *
 * @param input While it is undefined, nothing is asked.
 * @param restMs How long the input must stay the same before a costly question is asked.
 */
export function postQuery<Route extends keyof PostRoutes>(
  route: Route,
  sessionId: string,
  input: Input<Route> | undefined,
  restMs = 0,
): UseQueryOptions<Output<Route>> {
  const query = sessionQuery(sessionId, [route, input], async (signal) => {
    if (restMs > 0) await new Promise((resolve) => setTimeout(resolve, restMs))
    return post(route, sessionId, input!, { signal })
  })
  return input ? query : { queryKey: ['nothing'], enabled: false }
}

/** The answer to a query, kept fresh. The last input's answer stays until the next one comes. */
export function useRemote<Data>(query: UseQueryOptions<Data>): Remote<Data> {
  useWords()
  const live = useRevision(query)
  const placeholderData = query.enabled === false ? undefined : (keepPreviousData as never)
  const remote = remoteOf(useQuery({ ...query, placeholderData }, client))
  return { ...remote, error: remote.error ?? live.error?.message }
}

/** The answers to several queries of a session that `useRemote` already follows. */
export function useRemotes<Data>(queries: UseQueryOptions<Data>[]): Remote<Data>[] {
  return useQueries({ queries, combine: remotesOf<Data> }, client)
}

/**
 * POSTs a change, after those that were sent before it. A request whose answer is lost is repeated under the same key,
 * which the server carries out only once.
 */
export function send<Route extends keyof PostRoutes>(
  route: Route,
  sessionId: string | undefined,
  input: Input<Route> | (() => Promise<Input<Route>>),
): Promise<Output<Route>> {
  const key = crypto.getRandomValues(new Uint32Array(4)).join('-')
  const mutationFn = async (): Promise<Output<Route>> =>
    post(route, sessionId, typeof input === 'function' ? await input() : input, { key })
  return new MutationObserver(client, { mutationFn, scope: { id: 'changes' } }).mutate()
}

/** Resolves when everything on the page is up to date. */
export async function refresh(): Promise<void> {
  await client.invalidateQueries({ queryKey: ['revision'] })
  // Components hear of new answers a moment later, in the order of this queue.
  await new Promise<void>((resolve) => notifyManager.schedule(resolve))
}

function sessionQuery<Data>(
  sessionId: string | undefined,
  key: unknown[],
  ask: (signal: AbortSignal) => Promise<Data>,
): UseQueryOptions<Data> {
  return {
    queryKey: ['session', sessionId ?? '', currentWords().language, ...key],
    async queryFn({ signal }) {
      // With the revision known first, no change can fall unseen between the two.
      await client.ensureQueryData(revisionQuery(sessionId ?? ''))
      return ask(signal)
    },
  }
}

function revisionQuery(sessionId: string): ReturnType<typeof queryOptions<string>> {
  const queryKey: readonly unknown[] = ['revision', sessionId]
  return queryOptions<string>({
    queryKey,
    refetchInterval: POLL_MS,
    async queryFn({ signal }) {
      const known = client.getQueryData(queryKey)
      const { revision } = await get('revision', sessionId, {}, signal)
      if (known !== undefined && known !== revision) {
        const answers = { queryKey: ['session', sessionId] }
        await client.cancelQueries(answers)
        await client.invalidateQueries(answers)
      }
      return revision
    },
  })
}

function useRevision({
  queryKey: [, sessionId],
  enabled,
}: Pick<UseQueryOptions<never>, 'queryKey'> & { enabled?: unknown }): UseQueryResult<string> {
  return useQuery({ ...revisionQuery(String(sessionId ?? '')), enabled: enabled !== false }, client)
}

function remoteOf<Data>({ data, error, isPending, isPlaceholderData, refetch }: UseQueryResult<Data>): Remote<Data> {
  const refused = error instanceof Refused
  const retry = (): void => void refresh().then(() => refetch())
  return {
    data: refused ? undefined : data,
    error: error?.message,
    refused,
    stale: isPending || isPlaceholderData,
    retry,
  }
}

function remotesOf<Data>(results: UseQueryResult<Data>[]): Remote<Data>[] {
  return results.map(remoteOf)
}
