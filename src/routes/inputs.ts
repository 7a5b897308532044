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

export const flag = z.optional(z.boolean())
/** Turns, or some of what is in them. */
export const turns = { range: text, steps: text, prompt: flag }

const span = { ...turns, startSeq: z.optional(seq), endSeq: z.optional(seq), title: text, note: text, drop: flag }
/** One span, or several as `spans`. */
export const spans = { ...span, spans: z.optional(z.array(z.strictObject(span)).check(z.minLength(1))) }

export const anySession = { sessionId: z.optional(sessionId) }
export const ofBlock = { sessionId, tombSeq: block }
export const ofRange = { sessionId, range: z.string() }

type SpanFields = z.infer<z.ZodMiniObject<typeof span>>

/** The spans of a body, each of which names either a range or both seqs. */
export function spansIn({ spans, ...body }: SpanFields & { spans?: SpanFields[] }): SpanInput[] {
  if (spans && Object.keys(span).some((key) => key in body)) throw choose('spans, or one span')
  return (spans ?? [body]).map(({ range, steps, prompt, startSeq, endSeq, title, note, drop }) => {
    const words = { title, note, drop }
    if (range !== undefined && (startSeq ?? endSeq) === undefined) return { range, steps, prompt, ...words }
    if ((range ?? steps ?? prompt) === undefined && startSeq !== undefined && endSeq !== undefined)
      return { startSeq, endSeq, ...words }
    throw choose('range, or startSeq and endSeq')
  })
}

/** The refusal of a body that does not make one of `choices`. */
export function choose(choices: string): Refusal {
  return new Refusal('bad-input', { detail: `expected ${choices}` })
}
