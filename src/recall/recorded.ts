/** The recorded messages of a session, each with where it is now. All reading and searching starts here. */
import { isFolded, refOf } from '../outline/blocks.ts'
import type { Node } from '../outline/types.ts'

/** Where a recorded message is now. `compacted`: the host has summarised or trimmed it. */
export type Whereabouts = 'sent' | 'offloaded' | 'compacted'

/** A message as it was recorded. */
export interface Recorded {
  node: Node
  status: Whereabouts
  /** The block that hides it, if one does. */
  block: string | null
}

/**
 * The recorded messages under `nodes`, in order. System prompts belong to no turn and are left out. So is all that
 * another plugin has replaced: the person may have deleted it on purpose.
 */
export function recordedIn(nodes: readonly Node[]): Recorded[] {
  const all: Recorded[] = []
  const visit = (node: Node, status: Whereabouts, block: string | null): void => {
    const { kind, covers, part } = node
    if (kind === 'system' || kind === 'foreign') return
    if (!covers) {
      all.push({ node, status, block })
      return
    }
    if (part && isFolded(part)) {
      block = refOf(part).id
      if (status === 'sent') status = 'offloaded'
    } else if (kind === 'summary' || (!part && status === 'sent')) status = 'compacted'
    for (const inner of covers) visit(inner, status, block)
  }
  for (const node of nodes) if (!isDeleted(node)) visit(node, 'sent', null)
  return all
}

/** Whether another plugin has replaced the node, or something that holds it. */
export function isDeleted({ coveredBy }: Node): boolean {
  return coveredBy !== undefined && (coveredBy.kind === 'foreign' || isDeleted(coveredBy))
}

/** Whether the model is sent this very message. */
export function isSent({ coveredBy }: Node): boolean {
  return !coveredBy || (coveredBy.part?.record.open === true && !coveredBy.coveredBy)
}

/** Whether it is one of the host's standing messages, such as AGENTS.md, and still sent. Those are no turn's own text. */
export function isStandingInView({ node: { kind }, status }: Recorded): boolean {
  return status === 'sent' && (kind === 'standing' || kind === 'snapshot')
}
