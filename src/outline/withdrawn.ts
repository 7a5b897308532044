/** What the person has taken out by naming it. Readers that otherwise see through parts leave it out. */
import { depthOf, isFolded } from './blocks.ts'
import type { Outline } from './outline.ts'
import type { Part } from './types.ts'

/** Whether a part is dropped, or is a prompt that was cut. No other cut folds a prompt alone. */
export function isWithdrawn(outline: Outline, part: Part): boolean {
  if (!isFolded(part)) return false
  return depthOf(outline, part) === 'dropped' || part.members.every(({ kind }) => kind === 'prompt')
}
