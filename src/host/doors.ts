/** Registers commands, tools and routes, each only in a profile that has the service for it. */
import type { Context } from './context.ts'
import { needExport } from './features.ts'

/** A slash command. */
export interface CommandSpec {
  name: string
  description: string
  hint: string
}

/** What a command shows in the chat. */
export interface CommandAnswer {
  kind: 'success' | 'error'
  text: string
}

/** A tool for the model. */
export interface ToolSpec {
  name: string
  description: string
  parameters: object
}

/** A tool's result, and the turns whose words it repeats: a clip that leaves one out stubs the result. */
export interface ToolAnswer {
  text: string
  quotedTurns: number[]
}

/** Registers a command. */
export function addCommand(
  ctx: Context,
  { hint, ...command }: CommandSpec,
  run: (sessionId: string, line: string) => Promise<CommandAnswer>,
): void {
  ctx.inject(['commands'], ({ commands }) => {
    commands.register({ ...command, input: { hint }, handler: ({ agent, rawInput }) => run(agent.id, rawInput) })
  })
}

/** Registers a tool that works on the session of the agent that calls it. */
export function addTool(
  ctx: Context,
  tool: ToolSpec,
  run: (sessionId: string, args: object) => Promise<ToolAnswer>,
): void {
  ctx.inject(['tools'], async ({ tools }) => {
    const defineTool = await needExport<(options: object) => object>('dsh-tools', 'defineTool')
    const properties = {
      text: { type: 'string', required: true },
      quotedTurns: { type: 'array', items: { type: 'integer' }, required: true },
    }
    const output = {
      schema: { type: 'object', additionalProperties: false, properties },
      render: (_args: object, { text }: ToolAnswer) => [{ type: 'text', text }],
      presentationMeta: (_args: object, { quotedTurns }: ToolAnswer) => ({ quotedTurns }),
    }
    const execute = (args: object, { agent }: { agent?: { id: string } }): Promise<ToolAnswer> =>
      run(agent?.id ?? '', args)
    tools.register(defineTool({ ...tool, output, execute }))
  })
}

/** Registers a route behind the host's login and Origin checks. */
export function addRoute(
  ctx: Context,
  path: string,
  methods: string[],
  answer: (request: Request) => Promise<Response>,
): void {
  ctx.inject(['connection'], ({ connection }) => {
    // A streamed body is never held whole, but the host cannot stream on a path that also takes GET.
    const requestBody = methods.includes('GET') ? 'buffered' : 'streaming'
    connection.fetch.register({ path, methods, requestBody, fetch: answer })
  })
}
