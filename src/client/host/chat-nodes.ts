/** Gives the plugin's events rows in the chat, which shows none of them by itself. */
import type { HostEvent, HostMessage, OWN_KIND } from '../../host/events.ts'
import type { NoticeFacts } from '../../offload/notices.ts'
import type { NodeDefinition } from './context.ts'

const KIND: typeof OWN_KIND = 'plugin:dsh-context-clip'

/** The row of a part. */
export interface PartRow {
  /** Its first recorded message. */
  seq: number
  /** It has held a digest at some time. Only such a part can be the first of a block. */
  leads: boolean
}

/** The row of a notice. */
export interface NoticeRow {
  seq: number
  summary: string
  notice: NoticeFacts | undefined
}

/**
 * A row before each part that holds a digest, or did: the host lets no row be taken back. It shows a card while a
 * block begins there. Only a part's first write names the place of its messages, so later writes update that one's row.
 */
export const PART_ROWS: NodeDefinition<PartRow> = {
  kind: 'context-clip-part',
  target: 'chat',
  match(event) {
    const part = sourceOf(event)?.part
    return part && typeof event.surfaceOp === 'object' ? { id: part.id, role: part.members ? 'start' : 'update' } : null
  },
  start: (_context, { event }) => ({ seq: (event.surfaceOp as { startSeq: number }).startSeq, leads: leads(event) }),
  update: ({ state }, { event }) => (!state.leads && leads(event) ? { ...state, leads: true } : state),
  buildViewNode: ({ key, id, state }) => (state?.leads ? rowAt(PART_ROWS.kind, key, id, state) : null),
}

/** A row for each notice, such as that of an automatic cut. */
export const NOTICE_ROWS: NodeDefinition<NoticeRow> = {
  kind: 'context-clip-notice',
  target: 'chat',
  match(event) {
    const source = sourceOf(event)
    const isNotice = source?.summary && !source.part && event.surfaceOp === 'append'
    return isNotice ? { id: String(event.seq), role: 'start' } : null
  },
  start(_context, { event }) {
    const { summary, notice } = sourceOf(event)!
    return { seq: event.seq, summary: String(summary), notice }
  },
  update: ({ state }) => state,
  buildViewNode: ({ key, id, state }) => (state ? rowAt(NOTICE_ROWS.kind, key, id, state) : null),
}

function sourceOf(event: HostEvent): HostMessage['source'] | undefined {
  const source = event.type === 'user/message' ? (event.data as HostMessage).source : undefined
  return source?.kind === KIND ? source : undefined
}

/** In part record 1 every part holds its own digest, and none names a lead. */
function leads(event: HostEvent): boolean {
  const part = sourceOf(event)!.part!
  return !part.open && !('lead' in part)
}

function rowAt(kind: string, key: string, id: string, data: { seq: number }): object {
  // A row that belongs to a turn is folded away with that turn's steps.
  const location = { kind: 'session' }
  return { key, id, kind, target: 'chat', anchorSeq: data.seq - 0.5, location, visibility: 'visible', data }
}
