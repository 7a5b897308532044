/** What the meter asks of a context policy. */
import type { Message } from './message.ts'
import type { Prices, Usage } from './prices.ts'

/** What a policy may know before a request: the past only. */
export interface Moment {
  /** Every message so far, uncut, recalls included. The meter goes on appending to this array. */
  history: readonly Message[]
  /** The request if nothing is changed now: the policy's last answer, then the messages recorded since. */
  view: readonly Message[]
  /** The running turn, from 1. */
  turn: number
  /** Whether this is the turn's first request. */
  opensTurn: boolean
  /** How many requests came before this one. */
  step: number
  /** The time of this request, in milliseconds. */
  time: number
  /** What the provider reported for the request that each reply answered. */
  billed: ReadonlyMap<Message, Pick<Usage, 'hit' | 'miss'>>
}

/** Gives the messages of the next request. One that is to stay cached must stay the same object. */
export interface Planner {
  (moment: Moment): readonly Message[]
  /** The first page of what the model would find for `query` now, if the policy gives it a search. */
  search?(query: string): string
}

/** A way to choose what the model is sent. */
export interface Policy {
  /** Its key in `--json` output. */
  name: string
  /** Its row in the table. */
  label: string
  /** What it adds to the fixed prefix of every request, such as tool schemas. */
  prefixTokens: number
  /** A fresh planner for one conversation on a model with these prices. */
  start(prices: Prices): Planner
}
