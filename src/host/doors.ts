/** Registers commands, tools and routes, each only in a profile that has the service for it. */
import type { Context } from './context.ts'
import { needExport } from './features.ts'

/** A slash command. */
export interface CommandDoor {
  name: string
  description: string
  hint: string
  run(sessionId: string, line: string): Promise<{ kind: 'success' | 'error'; text: string }>
}

/** A tool's result, and the turns whose words it repeats: a clip that leaves one out stubs the result. */
export interface ToolAnswer {
  text: string
  quotedTurns: number[]
}

/** A tool, which works on the session of the agent that calls it. */
export interface ToolDoor {
  name: string
  description: string
  parameters: object
  run(sessionId: string, args: object): Promise<ToolAnswer>
}

/** A route, behind the host's login and Origin checks. */
export interface RouteDoor {
  path: string
  methods: string[]
  fetch(request: Request): Promise<Response>
}

const TOOL_OUTPUT = {
  schema: {
    type: 'object',
    additionalProperties: false,
    properties: {
      text: { type: 'string', required: true },
      quotedTurns: { type: 'array', items: { type: 'integer' }, required: true },
    },
  },
  render: (_args: object, { text }: ToolAnswer) => [{ type: 'text', text }],
  presentationMeta: (_args: object, { quotedTurns }: ToolAnswer) => ({ quotedTurns }),
}

/** Opens the plugin's front doors. */
export function openDoors(
  ctx: Context,
  doors: { commands: CommandDoor[]; tools: ToolDoor[]; routes: RouteDoor[] },
): void {
  ctx.inject(['commands'], ({ commands }) => {
    for (const { hint, run, ...command } of doors.commands) {
      commands.register({ ...command, input: { hint }, handler: ({ agent, rawInput }) => run(agent.id, rawInput) })
    }
  })

  ctx.inject(['tools'], async ({ tools }) => {
    const defineTool = await needExport<(options: object) => object>('dsh-tools', 'defineTool')
    for (const { run, ...tool } of doors.tools) {
      const execute = (args: object, { agent }: { agent?: { id: string } }): Promise<ToolAnswer> =>
        run(agent?.id ?? '', args)
      tools.register(defineTool({ ...tool, output: TOOL_OUTPUT, execute }))
    }
  })

  ctx.inject(['connection'], ({ connection }) => {
    for (const route of doors.routes) {
      // A streamed body is never held whole, but the host cannot stream on a path that also takes GET.
      connection.fetch.register({ ...route, requestBody: route.methods.includes('GET') ? 'buffered' : 'streaming' })
    }
  })
}
