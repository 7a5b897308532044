/** Where the work stands, as far as the log shows: whether a piece of it is done, and which documents it revises. */
import { commandOf, showsFault } from '../offload/digest/commands.ts'
import { touchesOf } from '../offload/digest/files.ts'
import { callsOf } from '../outline/calls.ts'
import type { Outline } from '../outline/outline.ts'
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
 * The replies of the steps that hold the text of a document which the model wrote and is still revising, such as its
 * plan. It comes back to such a file all through a task, and each edit must quote it exactly.
 */
export function revisedDocuments({ sizes, clock }: Outline): Set<Node> {
  /** By path: the replies since it was written. */
  const documents = new Map<string, { replies: Node[]; changedAt: number }>()
  const replies = [...sizes.work].filter(({ kind }) => kind === 'reply').sort((a, b) => a.place - b.place)
  for (const call of callsOf(replies)) {
    for (const [path, touch] of touchesOf(call).filter(([path]) => DOCUMENT.test(path))) {
      if (touch === 'changed' && 'content' in call.input) documents.set(path, { replies: [], changedAt: 0 })
      const document = documents.get(path)
      if (!document) continue
      if (touch === 'changed') document.changedAt = call.reply.clock
      document.replies.push(call.reply)
    }
  }
  const revised = [...documents.values()].filter(({ changedAt }) => clock - changedAt <= REVISING_REQUESTS)
  return new Set(revised.flatMap((document) => document.replies))
}
