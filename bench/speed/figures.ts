/** Figures beside their targets. */
import { formatTable } from '../table.ts'

/** One measurement. It misses if it is over `limit`. */
export interface Figure {
  what: string
  value: number
  unit: 'ms' | '%' | '×' | 'MB'
  limit?: number | undefined
}

/** How long `run` takes, in milliseconds. */
export async function time(run: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await run()
  return performance.now() - start
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!
}

export function misses({ value, limit = Infinity }: Figure): boolean {
  return !(value <= limit)
}

/** A figure, with its target if it has one. */
export function cell(figure: Figure | undefined): string {
  if (!figure) return ''
  const { value, unit, limit } = figure
  const suffix = unit === '%' || unit === '×' ? unit : ` ${unit}`
  const shown = Math.abs(value) >= 100 ? value.toFixed(0) : value.toFixed(Math.abs(value) >= 10 ? 1 : 2)
  return `${shown}${suffix}${limit === undefined ? '' : ` (≤ ${limit})`}${misses(figure) ? ' MISS' : ''}`
}

/** One row for each thing measured, and one column for each list of figures. */
export function tableOf(columns: Record<string, Figure[]>): string {
  const lists = Object.values(columns)
  const names = new Set(lists.flat().map(({ what }) => what))
  const rows = [...names].map((name) => [name, ...lists.map((list) => cell(list.find(({ what }) => what === name)))])
  return formatTable(['', ...Object.keys(columns)], rows)
}
