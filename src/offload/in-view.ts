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
const counted = new WeakMap<Outline, { counts: NameCounts; messages: Map<Node, Message> }>()

/** The names that the model still sees once `leaving` is off the surface. */
export function namesInView(outline: Outline, leaving: readonly Node[]): Pick<ReadonlySet<string>, 'has'> {
  const { counts, messages } = counted.get(outline) ?? { counts: new NameCounts(), messages: new Map<Node, Message>() }
  counted.set(outline, { counts, messages })

  const gone = new Set(leaving)
  for (const [node, message] of messages) {
    if (!node.coveredBy && node.message === message && !gone.has(node)) continue
    counts.add(message, -1)
    messages.delete(node)
  }
  for (const node of outline.surface.nodes) {
    if (messages.has(node) || gone.has(node)) continue
    counts.add(node.message, 1)
    messages.set(node, node.message)
  }
  return counts
}
