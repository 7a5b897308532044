/** Probes: things that the agent should still know at the end of a conversation. */
import { z } from 'zod'
import type { Conversation } from './conversation.ts'
import type { Reading } from './meter.ts'
import { readLines } from './transcripts.ts'

const PROBE = z.object({
  transcript: z.string(),
  query: z.string(),
  evidence: z.array(z.string().trim().min(1)).min(1),
})

/** One probe. Any one stretch of its evidence is enough. */
export type Probe = z.infer<typeof PROBE>

/** The probes in a file that are about one of `conversations`. Throws if there is none. */
export function loadProbes(path: string, conversations: readonly Conversation[]): Probe[] {
  const names = new Set(conversations.map(({ name }) => name))
  const probes = readLines(path, PROBE, 'list of probes').filter(({ transcript }) => names.has(transcript))
  if (probes.length === 0) throw new Error(`${path} has no probe for these transcripts`)
  return probes
}

/** For each probe, whether the last request shows it, and whether that or the first page of a search does. */
export function answer(
  probes: readonly Probe[],
  { lastRequest, search }: Reading,
): { inView: boolean; found: boolean }[] {
  const view = probes.length > 0 ? unspaced(lastRequest.map(({ text }) => text).join('\n')) : ''
  return probes.map(({ query, evidence }) => {
    const shows = (text: string): boolean => evidence.some((stretch) => text.includes(unspaced(stretch)))
    const inView = shows(view)
    return { inView, found: inView || shows(unspaced(search?.(query) ?? '')) }
  })
}

function unspaced(text: string): string {
  return text.replace(/\s+/g, '')
}
