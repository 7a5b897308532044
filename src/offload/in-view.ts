/** Which rare names the model can see, so that a digest's index spends nothing on those. */
import type { Message } from '../outline/message.ts'
import type { Outline } from '../outline/outline.ts'
import type { Node } from '../outline/types.ts'
import { findNames } from '../text/names.ts'

/** The texts of a message in which names occur. */
export function nameTexts({ content }: Message): string[] {
  return content.flatMap((piece) => {
    // In raw JSON, the `n` of `\n` would stick to the next word.
    if (piece.type === 'tool-call') return piece.arguments.replace(/\\[nrt]/g, ' ')
    return 'text' in piece ? piece.text : []
  })
}

/** How often each name occurs in some messages. */
class NameCounts extends Map<string, number> {
  add(message: Message, sign: 1 | -1): void {
    for (const text of nameTexts(message)) {
      for (const name of findNames(text)) {
        const count = (this.get(name) ?? 0) + sign
        if (count === 0) this.delete(name)
        else this.set(name, count)
      }
    }
  }
}

/** Counts follow the surface by differences, so only the first cut of a session reads all of it. */
const views = new WeakMap<Outline, { counts: NameCounts; nodes: Node[] }>()

/** The names that the model still sees once `leaving` is off the surface. */
export function namesInView(outline: Outline, leaving: readonly Node[]): Pick<ReadonlySet<string>, 'has'> {
  const { counts, nodes: before } = views.get(outline) ?? { counts: new NameCounts(), nodes: [] }
  const gone = new Set(leaving)
  const nodes = outline.surface.nodes.filter((node) => !gone.has(node))
  views.set(outline, { counts, nodes })

  const recount = (node: Node, message: Message | undefined): void => {
    if (node.counted === message) return
    if (node.counted) counts.add(node.counted, -1)
    if (message) counts.add(message, 1)
    node.counted = message
  }
  for (const node of before) if (node.coveredBy || gone.has(node)) recount(node, undefined)
  for (const node of nodes) recount(node, node.message)
  return counts
}
