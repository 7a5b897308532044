/** What a replay needs inside the real host: tools that give recorded results, injected text, and a clock to move. */
import { randomUUID } from 'node:crypto'
import type { Chat } from '../../testbed/chat.ts'
import type { Host, Json } from '../../testbed/host.ts'

/** What a replayed call does. */
export interface Cue {
  result: string
  isError: boolean
  /** The recorded turn was interrupted here, so no further request follows. */
  endsTurn: boolean
  /** How far it moves the host's clock. */
  takesMs: number
  todos: object[] | undefined
}

/** The name of the stand-in for a recorded tool. It differs from DSH's own, and starts and ends as the recorded one. */
export function standIn(tool: string): string {
  const name = tool.replace(/\W/g, '_')
  return `${name.slice(0, 31)}__${name.slice(-31)}`
}

/** Registers the tools named `tools`. Each answers with the cue under its call's id. */
export async function registerTools(
  host: Host,
  tools: string[],
  cues: Record<string, Cue>,
  description = 'Gives a recorded result.',
): Promise<void> {
  await host.inside(
    ({ ctx }, { tools, cues, description }) => {
      for (const name of tools) {
        ctx.get('tools').register({
          name,
          description,
          parameters: { type: 'object' },
          output: { schema: { type: 'string' }, render: (_: unknown, text: string) => [{ type: 'text', text }] },
          async execute(_: unknown, call: Json) {
            const { result, isError, endsTurn, takesMs, todos } = cues[call.callId]!
            const { now } = Date
            if (takesMs > 0) Date.now = () => now() + takesMs
            if (todos) call.agent.session.append('todo/write', { todos })
            // Only a call that succeeds can end a turn.
            if (endsTurn) call.concludeTurn()
            else if (isError) throw new Error(result)
            return result
          },
        })
      }
    },
    { tools, cues, description },
  )
}

/** Adds `text` to the session's next request, as a message of the producer `kind`. A running turn goes on for it. */
export async function inject(chat: Chat, kind: string, text: string): Promise<void> {
  const message = { id: randomUUID(), role: 'user', content: [{ type: 'text', text }], source: { kind } }
  await chat.host.inside(({ ctx }, { id, message }) => ctx.get('agents').get(id).inject(message), {
    id: chat.id,
    message,
  })
}

/** Moves the host's clock forward. */
export async function skipTime(host: Host, ms: number): Promise<void> {
  await host.inside((_, ms) => {
    const { now } = Date
    Date.now = () => now() + ms
  }, ms)
}
