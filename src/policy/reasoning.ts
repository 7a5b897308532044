/**
 * Which reasoning is lost on a model that ties it to the history before it.
 *
 * A reply keeps its reasoning while every message before it is as it was in the reply's own request. So a cut costs the
 * reasoning after it, and a restore brings back that from before the cut, but costs what came in between.
 */
import type { Write } from '../offload/plan.ts'
import { tokensWithoutReasoning } from '../outline/message.ts'
import type { Outline } from '../outline/outline.ts'
import type { Node, Seq } from '../outline/types.ts'

/** The replies that are sent, or would be after `writes`, whose history is no longer the one that they saw. */
export function staleReplies({ surface, requests }: Outline, writes: readonly Write[] = []): Node[] {
  const planned = new Map(writes.flatMap((write) => write.replaces.map((node) => [node, write] as const)))
  const stale: Node[] = []
  /** The last change of a message so far, and the times for which each open part so far was folded. */
  let changedAt: Seq = -1
  let folded: { from: Seq; to: Seq }[] = []

  const visit = (node: Node): void => {
    if (node.kind === 'reply') {
      const shown = requests.shown[node.clock - 1]!
      folded = folded.filter(({ to }) => to > shown)
      if (shown < changedAt || folded.some(({ from }) => from <= shown)) stale.push(node)
    }
    changedAt = Math.max(changedAt, node.changedAt)
  }
  for (const node of surface.nodes) {
    const write = planned.get(node)
    const changes = write !== undefined && write.effect !== 'relabels'
    if (node.part && (changes ? write.record.open : node.part.record.open)) {
      node.part.members.forEach(visit)
      const [from, to] = [node.part.cutAt, changes ? Infinity : node.changedAt]
      const last = folded.at(-1)
      if (last && from <= last.to && to >= last.from)
        Object.assign(last, { from: Math.min(from, last.from), to: Math.max(to, last.to) })
      else if (to > from) folded.push({ from, to })
    } else if (changes) changedAt = Infinity
    else visit(node)
  }
  return stale
}

/** By reply, the reasoning that the next request will not hold, though the reply's size counts it. */
export function unsentReasoning(outline: Outline): Map<Node, number> {
  const stale = outline.bindsReasoning ? staleReplies(outline) : []
  return new Map(stale.map((reply) => [reply, reasoningTokensOf([reply])]))
}

/** What the reasoning of `replies` adds to the size of a request. */
export function reasoningTokensOf(replies: Iterable<Node>): number {
  let total = 0
  for (const { tokens, message } of replies) {
    total += tokens - tokensWithoutReasoning(message)
  }
  return total
}
