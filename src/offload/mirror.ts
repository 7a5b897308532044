/** Plans the writes that give a fork the cuts and restores that its parent made after the fork's last event. */
import { inOrder, isCompacted, isFolded } from '../outline/blocks.ts'
import type { Outline } from '../outline/outline.ts'
import type { Node, Part } from '../outline/types.ts'
import { holdOf, type Protection } from '../outline/units.ts'
import type { Plan, Write } from './plan.ts'

/** Makes each part of `parent` the same in `fork`, whose log is a prefix of the parent's. Later turns are left out. */
export function planMirror(fork: Outline, parent: Outline, protection: Protection): Plan {
  const inherited = new Map(fork.parts.map((part) => [part.record.id, part]))
  const writes = inOrder(parent.parts).flatMap((part): Write | [] => {
    const { node } = part
    const { members: _, ...record } = part.record
    const twin = inherited.get(record.id)
    const same = { content: node.message.content, tokens: node.tokens }
    if (twin) {
      if (twin.node.message.id === node.message.id || isCompacted(twin)) return []
      return { ...same, effect: effectOf(twin, part), replaces: [twin.node], members: twin.members, record }
    }
    const members = part.members.map((member) => twinOf(fork, member))
    if (!isFolded(part) || !members.every((member) => member !== undefined)) return []
    const first = { ...record, members: members.map(({ message }) => message.id) }
    return { ...same, effect: 'folds', replaces: members, members, record: first }
  })
  // Each of these writes passed the protection check in the parent, where the person may have lifted a hold.
  const holds = writes.flatMap(({ replaces }) => replaces.flatMap((node) => holdOf(fork, protection, node) ?? []))
  return { writes, lifted: [...new Set(holds)] }
}

function effectOf(before: Part, after: Part): Write['effect'] {
  if (isFolded(before) === isFolded(after)) return 'rewords'
  return isFolded(after) ? 'folds' : 'opens'
}

/** The fork's node for one of the parent's. A result that the host has trimmed since is still whole in the fork. */
function twinOf(fork: Outline, node: Node): Node | undefined {
  const twin = fork.surface.at(node.seq)
  if (twin?.message.id === node.message.id) return twin.coveredBy ? undefined : twin
  return node.covers?.length === 1 ? twinOf(fork, node.covers[0]!) : undefined
}
