/** The fields that routes take. A field that a route does not know is refused: a misspelt `dryRun` must not write. */
import * as z from 'zod/mini'
import type { SpanInput } from '../api.ts'
import { Refusal } from '../errors.ts'

export const natural = (least: number): z.ZodMiniInt => z.int().check(z.gte(least))

export const sessionId = z.string().check(z.minLength(1), z.maxLength(200))
export const seq = natural(0)
export const block = z.union([seq, z.string().check(z.minLength(1), z.maxLength(40))])
export const page = z.optional(natural(1))
export const dryRun = z.optional(z.boolean())
export const text = z.optional(z.string())

const span = { range: text, startSeq: z.optional(seq), endSeq: z.optional(seq), title: text }
/** One span, or several as `spans`. */
export const spans = { ...span, spans: z.optional(z.array(z.strictObject(span)).check(z.minLength(1))) }

export const anySession = { sessionId: z.optional(sessionId) }
export const ofBlock = { sessionId, tombSeq: block }
export const ofRange = { sessionId, range: z.string() }

type SpanFields = z.infer<z.ZodMiniObject<typeof span>>

/** The spans of a body, each of which names either a range or both seqs. */
export function spansIn({ spans, range, startSeq, endSeq, title }: SpanFields & { spans?: SpanFields[] }): SpanInput[] {
  const single = { range, startSeq, endSeq, title }
  if (spans && Object.values(single).some((field) => field !== undefined)) throw choose('spans, or one span')
  return (spans ?? [single]).map(({ range, startSeq, endSeq, title }) => {
    if (range !== undefined && (startSeq ?? endSeq) === undefined) return { range, title }
    if (range === undefined && startSeq !== undefined && endSeq !== undefined) return { startSeq, endSeq, title }
    throw choose('range, or startSeq and endSeq')
  })
}

/** The refusal of a body that does not make one of `choices`. */
export function choose(choices: string): Refusal {
  return new Refusal('bad-input', { detail: `expected ${choices}` })
}
