/** Limits on input, well above real use. */
import { Refusal, type Refusals } from './errors.ts'

/** In characters, except `body` (bytes) and `spans` (per call). */
export const LIMITS: Record<Refusals['too-large']['what'], number> = {
  range: 20_000,
  title: 200,
  gist: 2_000,
  query: 1_000,
  command: 25_000,
  body: 1_000_000,
  spans: 5_000,
}

/** Refuses a `size` over its limit. */
export function checkLimit(what: keyof typeof LIMITS, size: number): void {
  if (size > LIMITS[what]) throw new Refusal('too-large', { what, limit: LIMITS[what] })
}
