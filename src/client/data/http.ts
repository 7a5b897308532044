/** Calls the plugin's routes. Every failure is an `Error` whose message is worded for the user. */
import type { ErrorBody, GetRoutes, PostRoutes } from '../../api.ts'
import { currentLanguage, currentWords } from '../words/language.ts'

/** The body of a POST route, without its `sessionId`. */
export type Input<Route extends keyof PostRoutes> = PostRoutes[Route]['input']

/** The answer of a POST route. */
export type Output<Route extends keyof PostRoutes> = PostRoutes[Route]['output']

/** GETs a route. */
export function get<Route extends keyof GetRoutes>(
  route: Route,
  sessionId: string | undefined,
): Promise<GetRoutes[Route]['output']> {
  return call(route, sessionId ? { sessionId } : {}, { cache: 'no-store' })
}

/** POSTs to a route. */
export function post<Route extends keyof PostRoutes>(
  route: Route,
  sessionId: string | undefined,
  input: Input<Route>,
  signal?: AbortSignal,
): Promise<Output<Route>> {
  const body = JSON.stringify({ sessionId, ...input })
  return call(route, {}, { method: 'POST', headers: { 'content-type': 'application/json' }, body, signal })
}

/** The words of a failure. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

async function call<Answer>(route: string, query: Record<string, string>, init: RequestInit): Promise<Answer> {
  const search = new URLSearchParams({ ...query, lang: currentLanguage() })
  // The address is relative because the host may be served under a path.
  const response = await fetch(`api/context-clip/${route}?${search}`, init).catch((cause: unknown) => {
    throw new Error(currentWords().unreachable, { cause })
  })
  const body: unknown = await response.json().catch(() => undefined)
  if (response.ok && body) return body as Answer
  const refusal = (body as Partial<ErrorBody> | undefined)?.error?.message
  throw new Error(refusal ?? currentWords().badAnswer(response.status))
}
