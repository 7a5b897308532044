/** The use cases that read hidden text. None of them wakes a session. */
import type { BlockInput, Hit, Page } from '../api.ts'
import { Refusal } from '../errors.ts'
import type { Host } from '../host/host.ts'
import { lineOf } from '../limits.ts'
import { findBlock, requireBlock, requireFoldedBlock } from '../outline/blocks.ts'
import { textOf } from '../outline/message.ts'
import type { Outline } from '../outline/outline.ts'
import { originalsOf } from '../outline/surface.ts'
import type { Node } from '../outline/types.ts'
import { readPage } from '../recall/pages.ts'
import { search } from '../recall/search.ts'

/** What to read: a block, one message by its seq, or the messages from one seq to another. */
export type Reading = BlockInput | { startSeq: number; endSeq: number }

/** One page of original text. */
export async function read(host: Host, sessionId: string, what: Reading, page?: number): Promise<Page> {
  return readPage(nodesOf((await host.logs.read(sessionId)).outline, what), page)
}

function nodesOf(outline: Outline, what: Reading): Node[] {
  const { surface } = outline
  if ('tombSeq' in what) {
    const message = findBlock(outline, what.tombSeq) ? undefined : surface.at(Number(what.tombSeq || Number.NaN))
    return message ? [message] : requireBlock(outline, what.tombSeq).parts.map((part) => part.node)
  }
  // A replacement has a late seq, and stands where its originals do.
  const [first, last] = [surface.at(what.startSeq), surface.at(what.endSeq)]
  const start = first ? first.place : what.startSeq
  const end = (last && originalsOf([last]).at(-1)?.seq) ?? what.endSeq
  if (start > end) throw new Refusal('bad-input', { detail: 'startSeq > endSeq' })
  const nodes = originalsOf(surface.nodes).filter(({ seq }) => seq >= start && seq <= end)
  if (nodes.length === 0) throw new Refusal('seq-not-found', { seq: what.startSeq })
  return nodes
}

/** One page of passages from all offloaded and compacted text, or from one block. */
export async function find(
  host: Host,
  sessionId: string,
  query: string,
  page = 1,
  tombSeq?: BlockInput['tombSeq'],
): Promise<{ hits: Hit[]; more: boolean }> {
  const line = lineOf('query', query)
  if (!line) throw new Refusal('bad-input', { detail: 'query: empty' })
  if (page < 1) throw new Refusal('bad-input', { detail: 'page: counts from 1' })
  const { outline } = await host.logs.read(sessionId)
  return search(outline, line, page, tombSeq === undefined ? undefined : requireFoldedBlock(outline, tombSeq).ref.id)
}

/** What the model is sent in a block's place. */
export async function digestOf(host: Host, sessionId: string, block: BlockInput['tombSeq']): Promise<string> {
  const { parts } = requireFoldedBlock((await host.logs.read(sessionId)).outline, block)
  return parts.map(({ node }) => textOf(node.message)).join('\n')
}
