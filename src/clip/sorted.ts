/** Binary search. */

/** How many of `sorted` are less than `bound`. */
export function countBelow(sorted: readonly number[], bound: number): number {
  let low = 0
  for (let high = sorted.length; low < high; ) {
    const middle = (low + high) >> 1
    if (sorted[middle]! < bound) low = middle + 1
    else high = middle
  }
  return low
}
