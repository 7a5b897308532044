/** The JSON of prices, quotes and savings. */

export type { Evidence } from '../policy/evidence.ts'
export type { Quote } from '../policy/price.ts'
export type { Savings } from '../policy/savings.ts'
export type { Price } from '../policy/tariff.ts'
