/** Checks a clip's seed and has the host create its session. */
import { randomUUID } from 'node:crypto'
import type { WorkspaceView } from '../api.ts'
import { asRefusal } from '../errors.ts'
import type { Context } from './context.ts'
import type { Header, HostEvent } from './events.ts'
import { need, needExport, needWriting } from './features.ts'

/** A session that is ready to be stored. The last event is the marker that ends what it inherits. */
export interface Child {
  header: Header
  events: HostEvent[]
  inheritedEventCount: number
}

/**
 * The child of `source` with this seed, after the strict check that the host runs when it opens a stored log.
 *
 * @throws {Refusal} `invalid-seed`.
 */
export async function checkedChild({ version, cwd, agentPreset }: Header, events: HostEvent[]): Promise<Child> {
  const [check, knownTypes] = await Promise.all([
    needExport<(child: Child, types: unknown) => void>('dsh-session-format-v3-to-v4', 'restoreReleasedV4Artifact'),
    needExport('dsh-session', 'KNOWN_SESSION_EVENT_TYPES'),
  ])
  const header = {
    version,
    id: `session-${randomUUID()}`,
    createdAt: events.at(-1)!.time,
    isSeeded: true,
    delegationDepth: 0,
    ...(cwd && { cwd }),
    ...(agentPreset && { agentPreset }),
  }
  const child = { header, events, inheritedEventCount: events.length - 1 }
  try {
    check(child, knownTypes)
  } catch (error) {
    throw asRefusal(error, 'invalid-seed')
  }
  return child
}

/** Stores `child`, flushed and closed. */
async function storeChild(ctx: Context, { header, events, inheritedEventCount }: Child): Promise<void> {
  needWriting(ctx)
  const agents = need(ctx, 'agents', 'create')
  const { version, id, ...meta } = header
  try {
    const handle = await agents.create({ sessionId: id, seed: events, inheritedEventCount, meta })
    await need(ctx, 'sessions', 'flush')
      .flush(handle.agent.session)
      .finally(() => handle.dispose())
  } catch (error) {
    throw asRefusal(error, 'write-failed')
  }
}

/** Shows a stored child beside its source, where the profile has a page. The host opens it with its preset and tools. */
async function showChild(ctx: Context, sourceId: string, childId: string): Promise<void> {
  const workspaces = ctx.get('workspaceRegistry')?.list()
  await workspaces?.find(({ sessionIds }) => sessionIds.includes(sourceId))?.attachSession(childId)
  const found = await ctx.get('sessionController')?.resolveAgent(childId)
  if (found && 'error' in found) throw found.error
}

/** A workspace, and the sessions in it. */
export interface Workspace extends WorkspaceView {
  sessionIds: readonly string[]
}

function listWorkspaces(ctx: Context): Workspace[] {
  return (ctx.get('workspaceRegistry')?.list() ?? []).map(({ id, title, path, sessionIds }) => {
    return { id, title, folder: path, sessionIds }
  })
}

/** What the service needs of the host to make a clip. */
export interface Children {
  store(child: Child): Promise<void>
  show(sourceId: string, childId: string): Promise<void>
  workspaces(): Workspace[]
}

/** The real host's side of clips. */
export function childrenOf(ctx: Context): Children {
  return {
    store: (child) => storeChild(ctx, child),
    show: (sourceId, childId) => showChild(ctx, sourceId, childId),
    workspaces: () => listWorkspaces(ctx),
  }
}
