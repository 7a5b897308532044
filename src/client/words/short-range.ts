/** A list of turns that fits in a sentence. */
import { formatRange } from '../../range/format.ts'

const MAX_CLAUSES = 6

/** The range of `turns`, with the middle of a long one left out. */
export function shortRange(turns: readonly number[]): string {
  const clauses = formatRange(turns).split(',')
  const shown = clauses.length > MAX_CLAUSES ? [...clauses.slice(0, MAX_CLAUSES - 2), '…', clauses.at(-1)] : clauses
  return shown.join(', ')
}
