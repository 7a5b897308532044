/**
 * What the log does not hold: pins, suggestions, history and the clock of automatic mode.
 *
 * Each session has a record of its own in the host's storage, so that damage to one stays there. A record that cannot
 * be read is reported and left as it is.
 */
import { createHash } from 'node:crypto'
import * as z from 'zod/mini'
import { asRefusal } from '../errors.ts'
import type { Context, Schema } from './context.ts'
import { need } from './features.ts'

const STORE_VERSION = 1

const sessionSchema = z.object({
  sessionId: z.string(),
  /** When each turn began, which is the same in every fork of it, and when it was pinned. */
  pins: z.array(z.object({ turn: z.int(), startedAt: z.number(), at: z.number() })),
  /** A fork that has taken over its parent's pins. */
  inherited: z.optional(z.boolean()),
  /** Each span is the ids of the messages that start its units: ids outlive the host's migrations, seqs do not. */
  pending: z.nullable(z.object({ id: z.string(), turn: z.int(), spans: z.array(z.array(z.string())) })),
  dismissedTurn: z.int(),
  history: z.array(
    z.object({
      id: z.string(),
      time: z.number(),
      turn: z.int(),
      tokens: z.number(),
      blocks: z.array(z.object({ id: z.string(), title: z.string(), turns: z.array(z.int()), tokens: z.number() })),
    }),
  ),
})
/** By profile, since each has its own settings. */
const clocksSchema = z.record(z.string(), z.object({ mode: z.string(), since: z.number() }))
const familySchema = z.object({ sessionIds: z.array(z.string()) })

/** What is stored for one session. */
export type SessionRecord = z.infer<typeof sessionSchema>

/** Gives the fields to change, or nothing to leave a record as it is. */
type Edit<Value> = (value: Value) => Partial<Value> | undefined | Promise<Partial<Value> | undefined>

/** The plugin's records. Every method refuses with `store-failed`. */
export class Store {
  /** Counts the saves. */
  revision = 0
  private readonly queues = new Map<string, Promise<unknown>>()

  constructor(private readonly ctx: Context) {}

  /** A session's record, after `edit` if there is one. Edits of one record run in the order of their calls. */
  session(sessionId: string, edit?: Edit<SessionRecord>): Promise<SessionRecord> {
    const name = `context_clip_${createHash('sha256').update(sessionId).digest('hex').slice(0, 32)}`
    return this.use(name, sessionSchema, { sessionId, pins: [], pending: null, dismissedTurn: 0, history: [] }, edit)
  }

  /** When the plugin first saw the mode at its present value, `mode`. */
  async since(mode: string, now: number): Promise<number> {
    const profile = this.ctx.get('profileContext')?.name ?? ''
    const clocks = await this.use('context_clip', clocksSchema, {}, (clocks) =>
      (clocks[profile]?.mode ?? 'manual') === mode ? undefined : { [profile]: { mode, since: now } },
    )
    return clocks[profile]?.since ?? 0
  }

  /** The sessions that have set pins among those whose first turn began at `startedAt`, once `joining` is one. */
  async family(startedAt: number, joining?: string): Promise<string[]> {
    const family = await this.use(
      `context_clip_family_${startedAt}`,
      familySchema,
      { sessionIds: [] },
      ({ sessionIds }) =>
        joining && !sessionIds.includes(joining) ? { sessionIds: [...sessionIds, joining] } : undefined,
    )
    return family.sessionIds
  }

  private use<Value>(name: string, schema: Schema<Value>, initial: Value, edit?: Edit<Value>): Promise<Value> {
    const run = async (): Promise<Value> => {
      const spec = { name, version: STORE_VERSION, tables: {}, global: { schema, initial } }
      const domain = await need(this.ctx, 'storageDomain', 'open').open(spec)
      try {
        const changes = await edit?.(domain.global.get())
        if (changes) {
          await domain.global.set({ ...domain.global.get(), ...changes })
          this.revision++
        }
        return domain.global.get()
      } finally {
        await domain.close()
      }
    }
    // The host lets a record be open only once at a time.
    const result = (this.queues.get(name) ?? Promise.resolve()).then(run, run)
    this.queues.set(name, result)
    return result
      .catch((error: unknown) => Promise.reject(asRefusal(error, 'store-failed')))
      .finally(() => this.queues.get(name) === result && this.queues.delete(name))
  }
}
