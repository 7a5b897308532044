/** JSON in and out, and the status of each refusal. */
import type { ErrorBody } from '../api.ts'
import { Refusal, type RefusalCode } from '../errors.ts'
import { checkLimit, LIMITS } from '../limits.ts'
import { wordRefusal } from '../words/refusals.ts'
import type { Say } from '../words/say.ts'

const STATUS: Record<RefusalCode, number> = {
  'bad-range': 400,
  'bad-option': 400,
  'bad-input': 400,
  'options-conflict': 400,
  'unsafe-span': 400,
  'spans-overlap': 400,
  'session-not-found': 404,
  'block-not-found': 404,
  'seq-not-found': 404,
  'step-not-found': 404,
  'page-not-found': 404,
  'no-match': 404,
  'name-not-found': 404,
  'name-ambiguous': 409,
  'bad-target': 409,
  'clip-too-large': 409,
  'not-redacted': 409,
  'no-turns': 409,
  'already-offloaded': 409,
  'not-offloaded': 409,
  pinned: 409,
  'no-gain': 409,
  'nothing-to-clip': 409,
  compacted: 409,
  compacting: 409,
  'over-window': 409,
  'no-neighbour': 409,
  'not-merged': 409,
  'no-suggestion': 409,
  'unknown-format': 409,
  'session-unavailable': 409,
  'too-large': 413,
  'not-json': 415,
  'bad-rule': 500,
  'unknown-setting': 500,
  'bad-setting': 500,
  'retired-setting': 500,
  'name-clash': 500,
  'invalid-seed': 500,
  'write-failed': 500,
  'store-failed': 500,
  internal: 500,
  'unsupported-host': 501,
}

const HEADERS = { 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' }

/** The JSON of a request's body. */
export async function readBody(request: Request): Promise<unknown> {
  // A body past the limit is read to its end and dropped: the host resets a connection whose body is unread.
  const chunks: Uint8Array<ArrayBuffer>[] = []
  let bytes = 0
  for await (const chunk of request.body ?? []) {
    bytes += chunk.length
    if (bytes <= LIMITS.body) chunks.push(chunk)
  }
  if (!/^application\/json\s*(;|$)/i.test(request.headers.get('content-type') ?? '')) throw new Refusal('not-json', {})
  checkLimit('body', bytes)
  return new Response(new Blob(chunks)).json().catch((error: Error) => {
    throw new Refusal('bad-input', { detail: error.message })
  })
}

/** An answer, with its warnings worded. */
export function answer(say: Say, body: object): Response {
  const warnings = 'warnings' in body && (body.warnings as Refusal[]).map((warning) => wordRefusal(say, warning))
  return Response.json(warnings ? { ...body, warnings } : body, { headers: HEADERS })
}

/** A refusal in the one error shape. */
export function refuse(say: Say, refusal: Refusal): Response {
  const body: ErrorBody = { error: { code: refusal.code, message: wordRefusal(say, refusal) } }
  return Response.json(body, { status: STATUS[refusal.code], headers: HEADERS })
}
