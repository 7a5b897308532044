/** Where the work stands, as far as the log shows: whether a piece of it is done, and which documents it revises. */
import { commandOf, showsFault } from '../offload/digest/commands.ts'
import { touchesOf } from '../offload/digest/files.ts'
import { callsOf } from '../outline/calls.ts'
import type { Outline } from '../outline/outline.ts'
import { isWork } from '../outline/sizes.ts'
import type { Node } from '../outline/types.ts'
import { UNPROTECTED, unitsFromEnd } from '../outline/units.ts'

/** A command that checks work or hands it in, and one that only looks at something, whatever words follow. */
const CHECK = /\b(?:test|lint|check|build|commit|push)|pytest|vitest|\bjest\b/
const LOOK = /^\s*(?:grep|rg|cat|sed|find|ls|head|tail)\b/
const DOCUMENT = /\.(?:md|mdx|rst|adoc)$/i
/** A document counts as being revised for this many requests after its last change. */
const REVISING_REQUESTS = 40

/** How many turns in a row, right before the current one, failed or were stopped. Their work is unfinished. */
export function unfinishedTurns({ turns, currentTurn }: Outline): number {
  let count = 0
  while (turns[currentTurn.number - 2 - count]?.ending) count++
  return count
}

/**
 * Whether a piece of work has just been finished: a turn, or within one, a step in which only checks ran and all
 * passed. What was read and written for it is then least likely to be needed again.
 */
export function isAtSeam(outline: Outline, opensTurn: boolean): boolean {
  if (opensTurn) return unfinishedTurns(outline) === 0
  const calls = callsOf(unitsFromEnd(outline, UNPROTECTED).next().value?.nodes ?? [])
  return (
    calls.length > 0 &&
    calls.every((call) => {
      const command = commandOf(call) ?? ''
      return CHECK.test(command) && !LOOK.test(command) && !showsFault(call)
    })
  )
}

/**
 * The replies of the steps that hold the present text of a document which the model is revising, such as its plan.
 * It comes back to such a file all through a task, and each edit must quote it exactly.
 */
export function revisedDocuments(outline: Outline): Set<Node> {
  const replies = new Set<Node>()
  /** By path: whether a step with all of its text has been found. */
  const revised = new Map<string, boolean>()
  let workTokens = outline.sizes.workTokens
  for (const { nodes } of unitsFromEnd(outline, UNPROTECTED)) {
    if (workTokens <= 0) break
    for (const node of nodes) if (isWork(node)) workTokens -= node.tokens
    for (const call of callsOf(nodes)) {
      for (const [path, touch] of touchesOf(call).filter(([path]) => DOCUMENT.test(path))) {
        const recent = outline.clock - call.reply.clock <= REVISING_REQUESTS
        if (touch === 'changed' && recent && !revised.has(path)) revised.set(path, false)
        if (revised.get(path) !== false) continue
        replies.add(call.reply)
        revised.set(
          path,
          touch === 'read' ? !('offset' in call.input || 'limit' in call.input) : 'content' in call.input,
        )
      }
    }
  }
  return replies
}
