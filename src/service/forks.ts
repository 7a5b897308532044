/** Forks start with their parent's blocks. The host copies a log only up to the end of a turn, and so misses later writes. */
import { parentToMirror } from '../host/forks.ts'
import type { Host } from '../host/host.ts'
import { planMirror } from '../offload/mirror.ts'
import { change } from './change.ts'

/** Copies the parent's later cuts and restores into each new fork, and holds its first request until that is done. */
export function passBlocksToForks(host: Host): void {
  const started = Date.now()
  const copies = new Map<string, Promise<undefined>>()

  const copy = async (sessionId: string, parentId: string): Promise<undefined> => {
    const parent = parentToMirror(await host.logs.read(parentId), await host.logs.read(sessionId))
    if (parent) await change(host, sessionId, (fork, { protection }) => planMirror(fork, parent, protection), {})
  }
  host.onChild((sessionId, parentId, createdAt) => {
    // A fork that is only woken has gone its own way since.
    if (!parentId || createdAt < started || copies.has(sessionId)) return
    copies.set(
      sessionId,
      copy(sessionId, parentId).catch((error: unknown) => void host.warn(error)),
    )
  })
  host.beforeRequests(async ({ sessionId }) => copies.get(sessionId))
}
