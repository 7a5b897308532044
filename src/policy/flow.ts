/** Where the work stands, as far as the log shows: whether a piece of it is done, and which files it is changing. */
import { showsFault } from '../offload/digest/commands.ts'
import { touchesOf } from '../offload/digest/files.ts'
import { callsOf, commandOf } from '../outline/calls.ts'
import type { Outline } from '../outline/outline.ts'
import type { Node } from '../outline/types.ts'
import { newestNodes } from '../outline/units.ts'

/** A command that checks work or hands it in, and one that only looks at something, whatever words follow. */
const CHECK = /\b(?:test|lint|check|build|commit|push)|pytest|vitest|\bjest\b/
const LOOK = /^\s*(?:grep|rg|cat|sed|find|ls|head|tail)\b/
/** A file is being worked on for this many requests after a change. This much of the steps on such files stays. */
const WORKING_SET = { requests: 10, tokens: 4000 }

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
  const calls = callsOf(newestNodes(outline))
  return (
    calls.length > 0 &&
    calls.every((call) => {
      const command = commandOf(call) ?? ''
      return CHECK.test(command) && !LOOK.test(command) && !showsFault(call)
    })
  )
}

/**
 * The replies of the newest steps that read or changed the files which the model is working on. Its next edit is most
 * likely in one of them, and must quote the text exactly.
 */
export function workingSet({ sizes, clock }: Outline): Set<Node> {
  const newestFirst = [...sizes.work.keys()].filter(({ kind }) => kind === 'reply').sort((a, b) => b.place - a.place)
  const recent = callsOf(newestFirst.filter((reply) => clock - reply.clock <= WORKING_SET.requests))
  const paths = new Set(recent.flatMap(touchesOf).flatMap(([path, touch]) => (touch === 'changed' ? path : [])))
  const replies = new Set<Node>()
  let room = paths.size > 0 ? WORKING_SET.tokens : 0
  for (const reply of newestFirst) {
    let { tokens } = reply
    for (let node = reply.next; node?.kind === 'result'; node = node.next) tokens += node.tokens
    if (tokens > room || !callsOf([reply]).some((call) => touchesOf(call).some(([path]) => paths.has(path)))) continue
    replies.add(reply)
    room -= tokens
  }
  return replies
}
