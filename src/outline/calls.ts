/** The calls of some steps, each with its arguments parsed and its result beside it. */
import { type Message, textOf } from './message.ts'
import type { Node } from './types.ts'

const TARGET_KEYS = 'file_path url query pattern path description title subject name job_id id'.split(' ')

/** One call of a tool. */
export interface Call {
  /** The id of the model's call. For one that a program made, that of the call that ran the program. */
  id: string
  name: string
  /** Empty if the model wrote broken JSON. */
  input: Record<string, unknown>
  /** The reply that made it. */
  reply: Node
  /** A program made it. */
  inner: boolean
  /** Undefined while it runs. */
  result: Pick<Message, 'content' | 'isError'> | undefined
}

/** The calls in `nodes`, in order. Those that a program made follow the call that ran it. */
export function callsOf(nodes: readonly Node[]): Call[] {
  const calls: Call[] = []
  const waiting = new Map<string | undefined, Call>()
  for (const node of nodes) {
    const { kind, message, facts } = node
    const answered = kind === 'result' && waiting.get(message.toolCallId)
    if (answered) answered.result = message
    for (let at = 0; kind === 'reply' && at < message.content.length; at++) {
      const piece = message.content[at]!
      if (piece.type !== 'tool-call') continue
      const { id, name } = piece
      const call = { id, name, input: fieldsOf(parse(piece.arguments)), reply: node, inner: false, result: undefined }
      waiting.set(id, call)
      calls.push(call)
      for (const { rootId, name, input, result } of facts?.inner ?? []) {
        if (rootId === id) calls.push({ id, name, input: fieldsOf(input), reply: node, inner: true, result })
      }
    }
  }
  return calls
}

/** The text of a call's result. */
export function outputOf({ result }: Call): string {
  return result ? textOf(result) : ''
}

/** The first of these arguments that is a text. */
export function argumentOf({ input }: Call, ...keys: string[]): string | undefined {
  const key = keys.find((each) => typeof input[each] === 'string' && input[each] !== '')
  return key && (input[key] as string)
}

/** The command line that a call runs, if it runs one. */
export function commandOf(call: Call): string | undefined {
  if (call.name.includes('terminal_send')) return argumentOf(call, 'text', 'input')
  const command = argumentOf(call, 'command', 'cmd')
  return command && /edit/i.test(call.name) ? undefined : command
}

/** What a call is about: its command, its file, or whatever else it names. */
export function targetOf(call: Call): string | undefined {
  return commandOf(call) ?? argumentOf(call, ...TARGET_KEYS)
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json)
  } catch {
    // The tool has refused such a call, and its result says so.
    return undefined
  }
}

function fieldsOf(input: unknown): Record<string, unknown> {
  return typeof input === 'object' && input !== null ? (input as Record<string, unknown>) : {}
}
