/** The index that ends a digest: rare names of the folded steps that the model sees nowhere else. */
import { groupBy } from '../../group.ts'
import type { Call } from '../../outline/calls.ts'
import type { Node } from '../../outline/types.ts'
import { findNames, indexNames } from '../../text/names.ts'
import { findSecrets } from '../../text/secrets.ts'
import { readsSecrets } from './commands.ts'

/** Only this much of the newest text that stays is read. A name from before it may be listed once more. */
const VIEW_TOKENS = 60_000
/** How much text on each side of a name shows whether it is a secret. */
const CONTEXT_CHARS = 80
/** The model has these in the tools' schemas. */
const ARGUMENT_NAME = /"\w+":/g

/** The names that the model still sees once `leaving` is off the surface that ends in `tail`. */
export function namesInView(tail: Node | undefined, leaving: ReadonlySet<Node>): Set<string> {
  const names = new Set<string>()
  for (let node = tail, room = VIEW_TOKENS; node && room > 0; node = node.previous) {
    if (leaving.has(node)) continue
    room -= node.tokens
    for (const text of textsOf(node.part?.record.open ? node.part.members : [node])) {
      for (const name of findNames(text)) names.add(name)
    }
  }
  return names
}

/** The index of `members`, within `tokens`. It holds no secret and nothing that was read where secrets are kept. */
export function nameIndex(
  members: readonly Node[],
  calls: readonly Call[],
  inView: ReadonlySet<string>,
  tokens: number,
): string[] {
  const secret = new Set<string | undefined>(calls.filter(readsSecrets).map(({ id }) => id))
  const found = indexNames(textsOf(members, secret), inView, tokens)

  const contexts = Array.from(
    groupBy(found, ({ text }) => text),
    ([text, names]) => (text.length < 2 * CONTEXT_CHARS * names.length ? text : names.map(contextOf).join('\n')),
  )
  const around = contexts.join('\n')
  const secrets = findSecrets(around).map(({ start, end }) => around.slice(start, end))
  return found.map(({ name }) => name).filter((name) => !secrets.some((each) => each.includes(name)))
}

function contextOf({ name, text }: { name: string; text: string }): string {
  const at = text.indexOf(name)
  return text.slice(Math.max(0, at - CONTEXT_CHARS), at + name.length + CONTEXT_CHARS)
}

/** The texts of `nodes`, but for those of some calls and their results. */
function textsOf(nodes: readonly Node[], withoutCalls?: ReadonlySet<string | undefined>): string[] {
  const texts: string[] = []
  for (const { message } of nodes) {
    if (withoutCalls?.has(message.toolCallId)) continue
    for (let at = 0; at < message.content.length; at++) {
      const piece = message.content[at]!
      if (piece.type === 'text' || piece.type === 'reasoning') texts.push(piece.text)
      else if (piece.type === 'tool-call' && !withoutCalls?.has(piece.id))
        texts.push(piece.arguments.replace(ARGUMENT_NAME, ''))
    }
  }
  return texts
}
