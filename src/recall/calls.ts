/** A call in a few words, for lists. */
import { commandOf, failureOf } from '../offload/digest/commands.ts'
import { touchesOf } from '../offload/digest/files.ts'
import { argumentOf, type Call } from '../outline/calls.ts'
import { firstWords } from '../text/excerpt.ts'

const TARGET_CHARS = 120

/** One call of a step. */
export interface CallView {
  tool: string
  /** Its command, its files or else its first text argument, on one short line. */
  target: string
  failed: boolean
}

/** A call as lists show it. */
export function callView(call: Call): CallView {
  const files = (): string =>
    touchesOf(call)
      .map(([path]) => path)
      .join(' ')
  const target = commandOf(call) ?? (files() || argumentOf(call, ...Object.keys(call.input)))
  return {
    tool: firstWords(call.name, 64),
    target: firstWords(target ?? '', TARGET_CHARS),
    failed: Boolean(failureOf(call)),
  }
}
