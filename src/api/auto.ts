/** The JSON of the routes of automatic mode. */
import type { Change } from './blocks.ts'
import type { Price, Quote, Savings } from './money.ts'

/** The settings of automatic mode, shared by all sessions. */
export interface AutoSettings {
  mode: 'manual' | 'suggest' | 'auto'
  timing: 'payback' | 'cooldown'
  keepTurns: number
  cooldownTurns: number
  minTokens: number
  /** 0 is off. */
  longTurnTokens: number
  protectPhrases: string[]
  /** By model id; `default` serves the rest. */
  prices: Record<string, Price>
}

/** A cut that suggest mode offers. */
export interface Suggestion {
  id: string
  blocks: number
  turns: number[]
  /** What it frees. */
  tokens: number
  quote: Quote
}

/** Automatic mode as one session sees it. With no `sessionId`, only the settings are filled. */
export interface AutoState extends AutoSettings {
  pending: Suggestion | null
  savings: Savings
}

/** One automatic cut. */
export interface HistoryEntry {
  id: string
  time: number
  turn: number
  /** What it freed. */
  tokens: number
  blocks: (Change['blocks'][number] & { restored: boolean })[]
}

/** A session's last 50 automatic cuts, newest first, and its requests for a chart. */
export interface History {
  history: HistoryEntry[]
  savings: Savings
  /** Prompt sizes with and without the cuts, thinned evenly to at most 500 points. `request` counts from 1. */
  requests: { request: number; turn: number; tokens: number; uncutTokens: number }[]
}

/** The GET routes of automatic mode. */
export interface AutoGets {
  /** `sessionId` is optional. */
  auto: { input: object; output: AutoState }
  history: { input: object; output: History }
}

/** The POST routes of automatic mode. */
export interface AutoPosts {
  /** Changes the given settings. `sessionId` is optional. */
  auto: { input: Partial<AutoSettings>; output: AutoState }
  /** With `id`, refuses when another suggestion has taken that one's place. */
  'apply-pending': { input: { id?: string }; output: Change }
  'dismiss-pending': { input: object; output: AutoState }
}
