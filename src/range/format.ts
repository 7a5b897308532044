/** Writes turns back in the range language. */

/** The shortest range for ascending `turns`, such as `1..3,7`. */
export function formatRange(turns: readonly number[]): string {
  const runs: [first: number, last: number][] = []
  for (const turn of turns) {
    const run = runs.at(-1)
    if (run?.[1] === turn - 1) run[1] = turn
    else runs.push([turn, turn])
  }
  return runs.map(([first, last]) => (first === last ? first : `${first}..${last}`)).join(',')
}
