/** A call in a few words, for lists. */
import { failureOf } from '../offload/digest/commands.ts'
import { touchesOf } from '../offload/digest/files.ts'
import { type Call, targetOf } from '../outline/calls.ts'
import { firstWords } from '../text/excerpt.ts'

const TARGET_CHARS = 120

/** One call of a step. */
export interface CallView {
  tool: string
  /** Its command, its files or whatever else it names, on one short line. */
  target: string
  failed: boolean
}

/** A call as lists show it. */
export function callView(call: Call): CallView {
  const target =
    targetOf(call) ??
    touchesOf(call)
      .map(([path]) => path)
      .join(' ')
  return {
    tool: firstWords(call.name, 64),
    target: firstWords(target, TARGET_CHARS),
    failed: Boolean(failureOf(call)),
  }
}
