/** The real DSH in a scratch home, driven over its own HTTP API. */
import { type ChildProcess, spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { Chat } from './chat.ts'
import { freshHome } from './install.ts'
import { ScriptedModel } from './model.ts'
import { dshBin, dshEnv } from './runtime.ts'

/** JSON from the host, whose shape the test asserts. */
// biome-ignore lint/suspicious/noExplicitAny: the host publishes no types for this release
export type Json = any

/** How to start a host. */
export interface HostOptions {
  /** Entries for the web profile's `cordis.patch.yml`. */
  patch?: object[]
  /** Use this home instead of a copy of the template. */
  home?: string
  /** Another `dsh` executable. */
  bin?: string
}

/** One running DSH with its scripted model and workspace folder. */
export class Host {
  /** The address that logs a browser in. */
  loginUrl = ''
  origin = ''
  cookie = ''
  /** All that the host has printed. */
  output = ''
  readonly folder: string
  private child: ChildProcess | undefined
  private workspace: Promise<string> | undefined

  private constructor(
    readonly home: string,
    readonly model: ScriptedModel,
    public bin: string,
  ) {
    this.folder = join(home, 'project')
    mkdirSync(this.folder, { recursive: true })
  }

  static async start({ patch, home, bin = dshBin() }: HostOptions = {}): Promise<Host> {
    const host = new Host(home ?? (await freshHome()), await new ScriptedModel().start(), bin)
    if (patch) writeFileSync(host.patchFile, JSON.stringify(patch))
    await host.boot()
    return host
  }

  /** The web profile's settings file. */
  get patchFile(): string {
    return join(this.home, 'profiles', 'web', 'cordis.patch.yml')
  }

  async boot(): Promise<void> {
    const env = dshEnv(this.home, this.model.url)
    const child = spawn(this.bin, ['web', '--no-open', '--port', '0'], { cwd: this.folder, env })
    this.child = child
    const start = this.output.length
    this.loginUrl = await new Promise<string>((resolve, reject) => {
      const read = (chunk: Buffer): void => {
        this.output += chunk
        const url = /(http:\/\/\S+token=\S+)\s/.exec(this.output.slice(start))?.[1]
        if (url) resolve(url)
      }
      child.stdout.on('data', read)
      child.stderr.on('data', read)
      child.on('error', reject).on('exit', () => reject(new Error(`DSH exited:\n${this.output.slice(start)}`)))
    })
    this.origin = new URL(this.loginUrl).origin
    const login = await fetch(this.loginUrl, { redirect: 'manual' })
    this.cookie = login.headers
      .getSetCookie()
      .map((cookie) => cookie.split(';')[0])
      .join('; ')
  }

  /** Ends the process and keeps the home. */
  async halt(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    this.child?.kill(signal)
    await this.exited()
  }

  /** Waits until the process has ended. */
  async exited(): Promise<void> {
    if (this.child?.exitCode === null && this.child.signalCode === null) await once(this.child, 'exit')
  }

  async restart(signal?: NodeJS.Signals): Promise<void> {
    await this.halt(signal)
    await this.boot()
  }

  /** Ends the process and removes the home. */
  async stop(): Promise<void> {
    await this.halt('SIGKILL')
    this.model.stop()
    rmSync(this.home, { recursive: true, force: true })
  }

  /** A logged-in request to `/api/<path>`: a POST of JSON when there is a body. */
  fetch(path: string, body?: unknown): Promise<Response> {
    const headers = { cookie: this.cookie, origin: this.origin, 'content-type': 'application/json' }
    const post = body === undefined ? {} : { method: 'POST', body: JSON.stringify(body) }
    return fetch(`${this.origin}/api/${path}`, { headers, ...post })
  }

  /** Calls one of the host's own methods. */
  async rpc(method: string, args: object): Promise<Json> {
    const response = await this.fetch(method, {
      type: 'client-request',
      rpcId: randomUUID(),
      method,
      payload: { args },
    })
    const { result }: Json = await response.json()
    if (!result?.ok) throw new Error(`${method}: ${JSON.stringify(result?.error)}`)
    return result.value
  }

  /** Runs a self-contained function inside the host. `load` imports one of the host's packages. */
  async inside<Input>(code: (host: { ctx: Json; load: Json }, input: Input) => unknown, input?: Input): Promise<Json> {
    const { value, error }: Json = await (await this.fetch('test-probe', { code: String(code), input })).json()
    if (error) throw new Error(error)
    return value
  }

  /** Writes a file in the workspace folder and gives its path. */
  file(name: string, content: string | Buffer): string {
    const path = join(this.folder, name)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, content)
    return path
  }

  /** Opens a new session in the workspace. */
  async newChat(): Promise<Chat> {
    const { sessionId } = await this.rpc('session/create', { request: { workspaceId: await this.workspaceId() } })
    return this.chat(sessionId)
  }

  /** Stores a ready-made log as a session of the workspace, without waking it. */
  async storeChat(events: readonly object[]): Promise<Chat> {
    const workspaceId = await this.workspaceId()
    const id = `session-${randomUUID()}`
    const header = { version: 4, id, createdAt: Date.now(), cwd: this.folder, isSeeded: false, delegationDepth: 0 }
    await this.inside(
      async ({ ctx }, { header, events, workspaceId }) => {
        const handle = await ctx.get('sessionPersistence').create({ ...header, agentPreset: 'standard' })
        await handle.append(events)
        await handle.flush()
        await handle.close()
        await ctx
          .get('workspaceRegistry')
          .list()
          .find(({ id }: Json) => id === workspaceId)
          .attachSession(header.id)
      },
      { header, events, workspaceId },
    )
    return this.chat(id)
  }

  chat(sessionId: string): Chat {
    return new Chat(this, sessionId)
  }

  /** The host's own list of sessions. */
  async sessions(): Promise<Json[]> {
    return (await this.rpc('session/list', { _request: {} })).items
  }

  private workspaceId(): Promise<string> {
    this.workspace ??= this.rpc('workspace/create', { request: { path: this.folder } }).then(
      ({ workspace }) => workspace.workspaceId,
    )
    return this.workspace
  }
}
