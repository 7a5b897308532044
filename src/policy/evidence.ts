/** What automatic mode would have done in sessions that ran without it. */
import type { Savings } from './savings.ts'

/** The outcome of replaying logs through automatic mode. `tokens` and `money` are what it would have saved. */
export interface Evidence extends Savings {
  sessions: number
  requests: number
  cuts: number
  /** What the prompts of those requests cost on stock DSH. Null with no known price. */
  stockMoney: number | null
  /** Sessions that have no known price, and so count in `tokens` alone. */
  unpriced: number
}

/** Several sessions as one. */
export function sumEvidence(list: readonly Evidence[]): Evidence {
  const sum = (key: keyof Evidence): number => list.reduce((total, each) => total + (each[key] ?? 0), 0)
  const priced = list.some(({ money }) => money !== null)
  return {
    sessions: sum('sessions'),
    requests: sum('requests'),
    cuts: sum('cuts'),
    tokens: sum('tokens'),
    money: priced ? sum('money') : null,
    stockMoney: priced ? sum('stockMoney') : null,
    unpriced: sum('unpriced'),
  }
}
