/** Checks a clip's seed and has the host create its session. */
import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import type { WorkspaceView } from '../api.ts'
import { asRefusal } from '../errors.ts'
import type { Context } from './context.ts'
import type { Header, HostEvent } from './events.ts'
import { need, needExport, needWriting } from './features.ts'
import { defaultPermissions, type Permissions } from './permissions.ts'

/** A session that is ready to be stored. The last event is the marker that ends what it inherits. */
export interface Child {
  header: Header
  events: HostEvent[]
  inheritedEventCount: number
}

/** A workspace, and the sessions in it. */
export interface Workspace extends WorkspaceView {
  sessionIds: readonly string[]
  hasFolder(): boolean
}

/** What the service needs of the host to make a clip. */
export interface Children {
  /**
   * Runs the strict check with which the host opens a stored log.
   *
   * @throws {Refusal} `invalid-seed`.
   */
  check(child: Child): Promise<void>
  /** Stores `child`, flushed and closed. */
  store(child: Child): Promise<void>
  /** Lists a stored child in a workspace, and has the host open it with its preset and tools. */
  show(childId: string, workspaceId: string | undefined): Promise<void>
  /** None in a profile without a page. */
  workspaces(): Workspace[]
  defaultPermissions(): Permissions
}

/** The child of a session, with this seed. */
export function childOf({ version, cwd, agentPreset }: Header, events: HostEvent[]): Child {
  const header = {
    version,
    id: `session-${randomUUID()}`,
    createdAt: Date.now(),
    isSeeded: true,
    delegationDepth: 0,
    ...(cwd && { cwd }),
    ...(agentPreset && { agentPreset }),
  }
  return { header, events, inheritedEventCount: events.length - 1 }
}

/** The real host's side of clips. */
export function childrenOf(ctx: Context): Children {
  const workspaces = () => ctx.get('workspaceRegistry')?.list() ?? []
  return {
    check,
    store: (child) => store(ctx, child),
    async show(childId, workspaceId) {
      await workspaces()
        .find(({ id }) => id === workspaceId)
        ?.attachSession(childId)
      const found = await ctx.get('sessionController')?.resolveAgent(childId)
      if (found && 'error' in found) throw found.error
    },
    workspaces: () =>
      workspaces().map(({ id, title, path, sessionIds }) => ({
        id,
        title,
        folder: path,
        sessionIds,
        hasFolder: () => existsSync(path),
      })),
    defaultPermissions: () => defaultPermissions(ctx),
  }
}

async function check(child: Child): Promise<void> {
  const restore = await needExport<(child: Child, knownTypes: Set<string>) => void>(
    'dsh-session-format-v3-to-v4',
    'restoreReleasedV4Artifact',
  )
  // This host wrote or opened the source, so it knows each of these types, or may pass it over.
  const knownTypes = new Set<string>()
  for (const { type } of child.events) knownTypes.add(type)
  try {
    restore(child, knownTypes)
  } catch (error) {
    throw asRefusal(error, 'invalid-seed')
  }
}

async function store(ctx: Context, { header, events, inheritedEventCount }: Child): Promise<void> {
  needWriting(ctx)
  const agents = need(ctx, 'agents', 'create')
  const { version, id, createdAt, ...meta } = header
  try {
    const handle = await agents.create({ sessionId: id, seed: events, inheritedEventCount, meta })
    await need(ctx, 'sessions', 'flush')
      .flush(handle.agent.session)
      .finally(() => handle.dispose())
  } catch (error) {
    throw asRefusal(error, 'write-failed')
  }
}
