/** The JSON of the routes of automatic mode. */
import type { Wait } from '../policy/auto.ts'
import type { ChartPoint } from '../policy/savings.ts'
import type { AutoSettings } from '../policy/settings.ts'
import type { Change } from './blocks.ts'
import type { Evidence, Price, Quote, Savings } from './money.ts'

export type { AutoSettings }

/** Changes to the settings. A number may come as the text that was typed; null or blank text brings back the default. */
export type SettingsInput = {
  [Key in Exclude<keyof AutoSettings, 'prices'>]?: AutoSettings[Key] | string | null
} & { prices?: Record<string, Record<keyof Price, number | string> | null> | null }

/** The model of a session's next request, and its price now. */
export interface ModelPrice {
  /** `provider/model`, which is also its key in `prices`. */
  route: string
  price: Price | null
  source: 'own' | 'catalog' | null
}

/**
 * Why automatic mode makes no cut now: the policy's reason, or one of these. `wordNoCut` words it.
 *
 * - `blocked`: a setting is wrong, the store cannot be read, or another plugin has taken `load_context`.
 * - `failed`: the last check failed. `dismissed`: the person dismissed a suggestion not long ago.
 */
export type NoCut = Wait | 'blocked' | 'failed' | 'dismissed'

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
  model: ModelPrice | null
  /** Null in manual mode, and while a cut is due or suggested. */
  noCut: NoCut | null
  /** What is wrong in the settings file, a store that cannot be read, and why the last check failed. */
  warnings: string[]
}

/** One automatic cut. */
export interface HistoryEntry {
  id: string
  time: number
  turn: number
  /** What it freed. */
  tokens: number
  blocks: (Change['blocks'][number] & { restored: boolean })[]
  /** The blocks that undoing it restores. Once it is undone, this stays empty. */
  undo: string[]
}

/** A session's last 50 automatic cuts, newest first, and its requests for a chart. */
export interface History {
  history: HistoryEntry[]
  savings: Savings
  /** Prompt sizes with and without the cuts, thinned evenly to at most 500 points. */
  requests: ChartPoint[]
}

/** The GET routes of automatic mode. */
export interface AutoGets {
  /** `sessionId` is optional. */
  auto: { input: object; output: AutoState }
  history: { input: object; output: History }
  /** Replays the session through automatic mode with the present settings. It writes nothing. */
  evidence: { input: object; output: Evidence }
}

/** The POST routes of automatic mode. */
export interface AutoPosts {
  /** Changes the given settings. `sessionId` is optional. */
  auto: { input: SettingsInput; output: AutoState }
  /** With `id`, refuses when another suggestion has taken that one's place. */
  'apply-pending': { input: { id?: string }; output: Change }
  'dismiss-pending': { input: object; output: AutoState }
}
