/** Calls the plugin's routes. Every failure is an `Error` whose message is worded for the user. */
import type { ErrorBody, GetRoutes, PostRoutes } from '../../api.ts'
import { currentWords } from '../words/language.ts'

/** The body of a POST route, without its `sessionId`. */
export type Input<Route extends keyof PostRoutes> = PostRoutes[Route]['input']

/** The answer of a POST route. */
export type Output<Route extends keyof PostRoutes> = PostRoutes[Route]['output']

/** The plugin said no. Unlike after any other failure, asking again would not help. */
export class Refused extends Error {}

/** GETs a route. */
export function get<Route extends keyof GetRoutes>(
  route: Route,
  sessionId: string | undefined,
  input?: GetRoutes[Route]['input'],
  signal?: AbortSignal,
): Promise<GetRoutes[Route]['output']> {
  return call(route, { ...(sessionId && { sessionId }), ...input }, { cache: 'no-store', signal })
}

/** POSTs to a route. Requests with the same `key` are carried out once, and all get that answer. */
export function post<Route extends keyof PostRoutes>(
  route: Route,
  sessionId: string | undefined,
  input: Input<Route>,
  { signal, key }: { signal?: AbortSignal; key?: string } = {},
): Promise<Output<Route>> {
  const headers = { 'content-type': 'application/json', ...(key && { 'idempotency-key': key }) }
  return call(route, {}, { method: 'POST', headers, body: JSON.stringify({ sessionId, ...input }), signal })
}

/** The words of a failure. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

async function call<Answer>(route: string, query: object, init: RequestInit): Promise<Answer> {
  const words = currentWords()
  const search = new URLSearchParams({ ...query, lang: words.language })
  // The address is relative because the host may be served under a path.
  const response = await fetch(`api/context-clip/${route}?${search}`, init).catch((cause: unknown) => {
    throw new Error(words.unreachable, { cause })
  })
  const body: unknown = await response.json().catch(() => undefined)
  if (response.ok && body) return body as Answer
  const refusal = (body as Partial<ErrorBody> | undefined)?.error?.message
  throw refusal ? new Refused(refusal) : new Error(words.badAnswer(response.status))
}
