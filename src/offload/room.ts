/** How large a request may grow, and how much a restore adds to it. */
import type { Outline } from '../outline/outline.ts'
import type { Node } from '../outline/types.ts'

/** The sizes at which the host takes over. Infinity where it does not, or the model's window is not known. */
export interface Limits {
  /** It trims and summarises when its own gauge reaches this. */
  compactAt: number
  /** The provider refuses a request of this many tokens, by its own count. */
  overflowAt: number
  /** How much of the newest text its summary leaves, by its gauge. */
  retainTokens?: number
}

/** No limit. */
export const UNLIMITED: Limits = { compactAt: Infinity, overflowAt: Infinity }

/** The limit that a growing request meets first. */
export function firstOf({ compactAt, overflowAt }: Limits): number {
  return Math.min(compactAt, overflowAt)
}

/** A change of the request's size, by our estimate and by the host's gauge. */
export interface Growth {
  tokens: number
  gaugeTokens: number
}

/** At most what the gauge counts for a transcript's tags, beyond the messages in it. */
const TRANSCRIPT_GAUGE_TOKENS = { part: 24, member: 6 }
/** A restore leaves room for the next prompt and its reply. */
const RESERVE = { share: 0.05, most: 8000 }

/** How much the request grows when `parts` are sent open in the place of the `replaced` nodes. */
export function growthOf(parts: readonly { members: readonly Node[] }[], replaced: readonly Node[]): Growth {
  const growth = { tokens: 0, gaugeTokens: parts.length * TRANSCRIPT_GAUGE_TOKENS.part }
  const add = ({ tokens, gaugeTokens }: Node): void => {
    growth.tokens += tokens
    growth.gaugeTokens += gaugeTokens + TRANSCRIPT_GAUGE_TOKENS.member
  }
  for (const { members } of parts) members.forEach(add)
  for (const { tokens, gaugeTokens } of replaced) {
    growth.tokens -= tokens
    growth.gaugeTokens -= gaugeTokens
  }
  return growth
}

/** The size of the next request after `growth`, and the limit, by whichever count leaves less room. */
export function pressureOf({ sizes }: Outline, limits: Limits, growth: Growth): { tokens: number; limit: number } {
  const billed = sizes.billed(sizes.sentTokens + growth.tokens)
  // Once a request is answered, the gauge rises to what it was billed as.
  const gauged = Math.max(sizes.gaugeTokens + growth.gaugeTokens, billed)
  return limits.compactAt - gauged < limits.overflowAt - billed
    ? { tokens: gauged, limit: limits.compactAt }
    : { tokens: billed, limit: limits.overflowAt }
}

/** Whether a restore that adds `growth` is sent whole, without the host compacting it first. */
export function fits(outline: Outline, limits: Limits, growth: Growth): boolean {
  const { tokens, limit } = pressureOf(outline, limits, growth)
  return tokens + Math.min(limit * RESERVE.share, RESERVE.most) < limit
}
