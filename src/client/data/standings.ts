/** How the blocks stood when an outcome was true, so that it can end once they have changed. */
import type { BlockView } from '../../api.ts'

const standings = new WeakMap<object, string>()

/** Whether `blocks` are as they were when first noted for `outcome`. */
export function noteStanding(outcome: object, blocks: readonly BlockView[]): boolean {
  const standing = blocks.map(({ id, tokens, compacted }) => `${id} ${tokens} ${compacted}`).join()
  if (!standings.has(outcome)) standings.set(outcome, standing)
  return standings.get(outcome) === standing
}
