/** Registers commands, tools and routes, each only in a profile that has the service for it. */
import { Refusal } from '../errors.ts'
import type { Attachment } from '../outline/message.ts'
import type { Context } from './context.ts'
import { needExport } from './features.ts'
import type { Host } from './host.ts'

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
  /** Images of the log that follow the text. */
  images?: Attachment[]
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
      images: { type: 'array', items: { type: 'object', additionalProperties: true } },
    },
  },
  render: (_args: object, { text, images = [] }: ToolAnswer) => [
    { type: 'text', text },
    ...images.map((attachment) => ({ type: 'image', attachment })),
  ],
  presentationMeta: (_args: object, { quotedTurns }: ToolAnswer) => ({ quotedTurns }),
}

/** The plugin's front doors. The commands are asked for again whenever the language changes. */
export interface Doors {
  commands(): CommandDoor[]
  tools: ToolDoor[]
  routes: RouteDoor[]
}

/** How the host refuses a name that is in use. */
const NAME_IN_USE = /^(tool|command) "([^"]+)" is already registered/
const PLUGIN_FAILED = 3

/** Opens the plugin's front doors. A name that another plugin has stays shut, and is listed in `host.clashes`. */
export function openDoors(ctx: Context, host: Host, doors: Doors): void {
  const clashes = host.clashes as Refusal<'name-clash'>[]
  const held = new Set<string>()
  const clash = (name: string, ours: boolean): void => {
    const listed = clashes.find(({ facts }) => Boolean(facts.ours) === ours)
    if (listed?.facts.names.includes(name)) return
    if (listed) listed.facts.names.push(name)
    else clashes.push(new Refusal('name-clash', { names: [name], ...(ours && { ours }) }))
    host.warn(`another plugin also uses the name ${name}`)
  }
  const claim = <Claimed>(name: string, register: () => Claimed): Claimed | undefined => {
    try {
      const claimed = register()
      held.add(name)
      return claimed
    } catch (error) {
      if (nameInUse(error) !== name) throw error
      return void clash(name, false)
    }
  }

  // A plugin that comes second with one of our names fails to load, and the host says so only on its console.
  ctx.on('internal/status', (plugin) => {
    if (plugin.state !== PLUGIN_FAILED) return
    plugin.await().catch((error: unknown) => {
      const name = nameInUse(error)
      if (name && held.has(name)) clash(name, true)
    })
  })

  let followLanguage: (() => void) | undefined
  ctx.inject(['commands'], (scope) => {
    let language: string | undefined
    let registered: ((() => void) | undefined)[] = []
    // The host copies a description once, and translates only its own.
    const register = (): void => {
      if (language === host.settings.language) return
      language = host.settings.language
      for (const withdraw of registered) withdraw?.()
      registered = doors.commands().map(({ hint, run, ...command }) =>
        claim(`/${command.name}`, () =>
          scope.commands.register({
            ...command,
            input: { hint },
            handler: ({ agent, rawInput }) => run(agent.id, rawInput),
          }),
        ),
      )
    }
    register()
    scope.effect(() => {
      followLanguage = register
      return () => {
        followLanguage = undefined
      }
    })
  })

  ctx.inject(['tools'], async ({ tools }) => {
    const defineTool = await needExport<(options: object) => object>('dsh-tools', 'defineTool')
    for (const { run, ...tool } of doors.tools) {
      const execute = (args: object, { agent }: { agent?: { id: string } }): Promise<ToolAnswer> =>
        run(agent?.id ?? '', args)
      claim(tool.name, () => tools.register(defineTool({ ...tool, output: TOOL_OUTPUT, execute })))
    }
  })

  ctx.inject(['connection'], ({ connection }) => {
    for (const { path, methods, fetch } of doors.routes) {
      connection.fetch.register({
        path,
        methods,
        // A streamed body is never held whole, but the host cannot stream on a path that also takes GET.
        requestBody: methods.includes('GET') ? 'buffered' : 'streaming',
        // The page names its language in each call.
        fetch: (request) => fetch(request).finally(() => followLanguage?.()),
      })
    }
  })
}

/** The name that `error` says is in use, a command's with its slash. */
function nameInUse(error: unknown): string | undefined {
  const [, kind, name] = NAME_IN_USE.exec(error instanceof Error ? error.message : '') ?? []
  return kind === 'command' ? `/${name}` : name
}
