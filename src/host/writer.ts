/** Appends the plugin's events to a live session. */
import { asRefusal, Refusal } from '../errors.ts'
import type { Write } from '../offload/plan.ts'
import { blankOf } from './blanks.ts'
import type { Context } from './context.ts'
import { appendWrites, type Gauge, type HostMessage } from './events.ts'
import { need, needWriting } from './features.ts'
import type { Log } from './logs.ts'

/** The host's own count of a message. */
export function gaugeOf(ctx: Context): Gauge {
  const meter = need(ctx, 'tokenMeter', 'estimateMessage')
  return meter.estimateMessage.bind(meter)
}

/**
 * Makes `writes` before it first yields, so that nothing comes between a plan and its commit, and then makes them
 * durable. Each write stands alone: after a failure the session is sound, and the operation can be repeated.
 */
export async function commit(ctx: Context, log: Log, writes: readonly Write[]): Promise<void> {
  const blank = blankOf(log.outline)
  if (log.outline.compacting) throw new Refusal('compacting', {})
  await durably(ctx, log, (session) => appendWrites(writes, blank, (...event) => session.append(...event)))
}

/** Puts a message before the model's next step, and starts no turn. */
export async function tell(ctx: Context, log: Log, message: HostMessage): Promise<void> {
  await durably(ctx, log, (session) => {
    // During a turn, an append could land between a call and its result.
    if (log.outline.turnRunning) need(ctx, 'agents', 'get').get(session.id)!.inject(message)
    else session.append('user/message', message, { surfaceOp: 'append' })
  })
}

async function durably(ctx: Context, log: Log, write: (session: NonNullable<Log['session']>) => void): Promise<void> {
  needWriting(ctx)
  const sessions = need(ctx, 'sessions', 'get', 'flush')
  const { session } = log
  if (!session || sessions.get(session.id) !== session) {
    throw new Refusal('session-unavailable', { detail: 'it was closed' })
  }
  try {
    write(session)
    await sessions.flush(session)
    log.unsaved = false
  } catch (error) {
    log.unsaved = true
    throw asRefusal(error, 'write-failed')
  }
}
