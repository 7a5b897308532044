/** The index that ends a digest: rare names of the folded steps that the model sees nowhere else. */
import type { Call } from '../../outline/calls.ts'
import type { Message } from '../../outline/message.ts'
import { membersOf } from '../../outline/surface.ts'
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
    for (const { message } of node.part?.record.open ? membersOf(node) : [node]) {
      for (const name of namesIn(message)) names.add(name)
    }
  }
  return names
}

/** The names in a message. */
function namesIn(message: Message): string[] {
  return textsOf(message).flatMap(findNames)
}

/** The index of `members`, within `tokens`. It holds no secret and nothing that was read where secrets are kept. */
export function nameIndex(
  members: readonly Node[],
  calls: readonly Call[],
  inView: ReadonlySet<string>,
  tokens: number,
): string[] {
  const secret = new Set<string | undefined>(calls.filter(readsSecrets).map(({ id }) => id))
  const texts = members.flatMap(({ message }) => (secret.has(message.toolCallId) ? [] : textsOf(message, secret)))
  const found = indexNames(texts, inView, tokens)

  const contexts = found.map(({ name, text }) => {
    const at = text.indexOf(name)
    return text.slice(Math.max(0, at - CONTEXT_CHARS), at + name.length + CONTEXT_CHARS)
  })
  const around = contexts.join('\n')
  const secrets = findSecrets(around).map(({ start, end }) => around.slice(start, end))
  return found.map(({ name }) => name).filter((name) => !secrets.some((each) => each.includes(name)))
}

function textsOf({ content }: Message, withoutCalls?: ReadonlySet<string | undefined>): string[] {
  return content.flatMap((piece) => {
    if (piece.type === 'tool-call') return withoutCalls?.has(piece.id) ? [] : piece.arguments.replace(ARGUMENT_NAME, '')
    return 'text' in piece ? piece.text : []
  })
}
