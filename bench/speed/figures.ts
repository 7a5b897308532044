/** Figures beside their targets. */
import { formatTable } from '../table.ts'

/** One measurement. It misses if it is over `limit`. Only the host's own figures, given for comparison, have none. */
export interface Figure {
  what: string
  value: number
  unit: 'ms' | '%' | '×' | 'MB'
  limit?: number | undefined
  /** How much of a time was spent in the host's own calls. Where that is most of it, the limit is on the rest. */
  hostMs?: number
}

/** Lists of figures, by the heading of their column. */
export type Columns = Record<string, Figure[]>

/** Ten times the input may cost this many times as much. */
export const MAX_GROWTH = 12

/** How long `run` takes, in milliseconds. */
export async function time(run: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await run()
  return performance.now() - start
}

/** The item in the middle, by `sizeOf`. */
export function median<Item = number>(items: readonly Item[], sizeOf: (item: Item) => number = Number): Item {
  return items.toSorted((a, b) => sizeOf(a) - sizeOf(b))[items.length >> 1]!
}

function ownShare({ value, hostMs = 0 }: Figure): number {
  return value - hostMs
}

function isMostlyHost(figure: Figure): boolean {
  return figure.hostMs !== undefined && figure.hostMs > ownShare(figure)
}

export function misses(figure: Figure): boolean {
  return !((isMostlyHost(figure) ? ownShare(figure) : figure.value) <= (figure.limit ?? Infinity))
}

/** How each of `small` grows in `large`, the host's share aside. A figure with no target gets none here either. */
export function growth(small: readonly Figure[], large: readonly Figure[], limit = MAX_GROWTH): Figure[] {
  return small.flatMap((before): Figure | [] => {
    const after = large.find(({ what }) => what === before.what)
    if (!after || before.unit === '%' || before.unit === '×') return []
    const value = ownShare(after) / ownShare(before)
    return { what: before.what, value, unit: '×', limit: before.limit === undefined ? undefined : limit }
  })
}

/** `figures` at a size for which only their growth has a target. */
export function untargeted(figures: readonly Figure[]): Figure[] {
  return figures.map((figure) =>
    figure.unit === '%' || figure.unit === '×' ? figure : { ...figure, limit: undefined },
  )
}

function cell(figure: Figure | undefined): string {
  if (!figure) return ''
  const { value, unit, limit, hostMs } = figure
  const shown = (amount: number): string =>
    amount.toFixed(Math.abs(amount) >= 10 ? 0 : Math.abs(amount) >= 2 ? 1 : 2) + (/[%×]/.test(unit) ? unit : ` ${unit}`)
  const target = `${limit === undefined ? '' : ` (≤ ${limit})`}${misses(figure) ? ' **miss**' : ''}`
  return isMostlyHost(figure) ? `${shown(ownShare(figure))}${target} + host ${shown(hostMs!)}` : shown(value) + target
}

/** A Markdown table: one row for each thing measured, and one column for each list of figures. */
export function tableOf(columns: Columns): string {
  const lists = Object.values(columns)
  const names = new Set(lists.flat().map(({ what }) => what))
  const rows = [...names].map((name) => [name, ...lists.map((list) => cell(list.find(({ what }) => what === name)))])
  return formatTable(['', ...Object.keys(columns)], rows)
}
