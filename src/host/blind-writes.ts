/**
 * Keeps the host's rule "read a file before you write over it" true after a cut.
 *
 * The host remembers that a file was read even when the read is no longer sent. An edit needs no such care: it changes
 * only text that the model quotes exactly.
 */
import { isFolded } from '../outline/blocks.ts'
import type { Context, Session } from './context.ts'
import type { Log, Logs } from './logs.ts'

interface FileTarget {
  targetKey: string
  displayPath: string
}

/** A tool call on its way through the host. */
interface Execution {
  agent?: { session: Session }
}

type Intent = { kind?: string } | undefined

declare module './context.ts' {
  interface Events {
    'fs/observed'(target: FileTarget, observation: { kind: string; version?: unknown }, call?: Execution): void
    'fs/edit-intent'(target: FileTarget, call: Execution | undefined, next: () => Promise<Intent>): Promise<Intent>
    'fs/write-intent'(target: FileTarget, call: Execution | undefined, next: () => Promise<Intent>): Promise<Intent>
  }
}

/** One read, write or edit of a file. */
interface Touch {
  /** The length of the log at the time. */
  seq: number
  /** The step holds the file's text, as a read or a write does and an edit does not. */
  shows: boolean
  version: unknown
}

/** Refuses a write over a file whose present text the model has seen only in folded steps. */
export function refuseBlindWrites(ctx: Context, logs: Logs): void {
  // Like the host's own record, this one ends with the session's time in memory.
  const touches = new WeakMap<Session, Map<string, Touch[]>>()
  const edits = new WeakSet<Execution>()

  ctx.on(
    'fs/edit-intent',
    (_target, call, next) => {
      if (call) edits.add(call)
      return next()
    },
    { prepend: true },
  )

  ctx.on('fs/observed', ({ targetKey }, { version }, call) => {
    const session = call?.agent?.session
    if (!session) return
    const files = touches.get(session) ?? new Map<string, Touch[]>()
    const touch = { seq: session.seq, shows: !edits.has(call), version }
    const earlier = files.get(targetKey)
    // A new text makes all that was seen of the old one worthless.
    if (!earlier || (touch.shows && version !== earlier.at(-1)!.version)) files.set(targetKey, [touch])
    else earlier.push(touch)
    touches.set(session, files)
  })

  ctx.on(
    'fs/write-intent',
    async ({ targetKey, displayPath }, call, next) => {
      const intent = await next()
      const session = call?.agent?.session
      const seen = session && intent?.kind === 'replaceIfVersion' ? touches.get(session)?.get(targetKey) : undefined
      if (!seen) return intent
      // Where the log cannot be read, nothing was cut either.
      const log = await logs.read(session!.id).catch(() => undefined)
      if (!log || isInView(log, seen)) return intent
      throw new Error(`cannot overwrite "${displayPath}": its text has been offloaded — read the file, then retry`)
    },
    { prepend: true },
  )
}

/** Whether a step that shows the file is sent, and so is each edit after it. */
function isInView(log: Log, touches: readonly Touch[]): boolean {
  for (const { seq, shows } of touches.toReversed()) {
    const folded = isStepFolded(log, seq)
    if (shows && !folded) return true
    if (!shows && folded) return false
  }
  return false
}

/** Whether the step that was running when the log had `length` events is in a folded part. */
function isStepFolded({ outline }: Log, length: number): boolean {
  for (let seq = length - 1; seq >= 0; seq--) {
    const node = outline.surface.at(seq)
    if (node?.kind === 'reply') return node.coveredBy?.part !== undefined && isFolded(node.coveredBy.part)
  }
  return false
}
