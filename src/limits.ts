/** Limits on input, well above real use. */
import { Refusal, type Refusals } from './errors.ts'
import { oneLine } from './text/excerpt.ts'

/** In characters, except `body` (bytes), `spans` (per call) and `candidates` (per question to the model). */
export const LIMITS: Record<Refusals['too-large']['what'], number> = {
  range: 20_000,
  title: 200,
  gist: 2_000,
  note: 2_000,
  query: 1_000,
  command: 25_000,
  redact: 10_000,
  body: 1_000_000,
  spans: 5_000,
  candidates: 200,
}

/** Refuses a `size` over its limit. */
export function checkLimit(what: keyof typeof LIMITS, size: number): void {
  if (size > LIMITS[what]) throw new Refusal('too-large', { what, limit: LIMITS[what] })
}

/** A title, a gist or a query on one line, within its limit; undefined if it is blank. */
export function lineOf(what: 'title' | 'gist' | 'note' | 'query', text = ''): string | undefined {
  checkLimit(what, text.length)
  return oneLine(text).toWellFormed() || undefined
}
