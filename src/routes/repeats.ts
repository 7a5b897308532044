/** Lets a caller repeat a POST whose answer was lost, without its change being made twice. */

const KEPT_ANSWERS = 32

type Handler = (request: Request) => Promise<Response>

/** Wraps a route: POSTs with the same `Idempotency-Key` header are carried out once, and all get that answer. */
export function answeringOnce(handle: Handler): Handler {
  const answers = new Map<string, Promise<Response>>()
  return async (request) => {
    const key = request.method === 'POST' && request.headers.get('idempotency-key')
    if (!key) return handle(request)
    const known = answers.get(key)
    // The host resets a connection whose body is unread.
    if (known) await request.body?.pipeTo(new WritableStream())
    const answer = known ?? handle(request)
    answers.set(key, answer)
    if (answers.size > KEPT_ANSWERS) answers.delete(answers.keys().next().value!)
    return (await answer).clone()
  }
}
