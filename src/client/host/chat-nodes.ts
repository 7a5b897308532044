/** Gives the plugin's events rows in the chat, which shows none of them by itself. */
import type { HostEvent, HostMessage, OWN_KIND } from '../../host/events.ts'
import type { NoticeFacts } from '../../offload/notices.ts'
import type { NodeDefinition } from './context.ts'

const KIND: typeof OWN_KIND = 'plugin:dsh-context-clip'

/** A row's place, and what it shows. */
export interface Row {
  seq: number
  summary: string
  notice: NoticeFacts | undefined
}

/** A row before the first message of each part. It shows a card while a block begins there. */
export const PART_ROWS = rows('context-clip-part', ({ surfaceOp }, { part }) =>
  part?.members && typeof surfaceOp === 'object' ? surfaceOp.startSeq : undefined,
)

/** A row for each notice, such as that of an automatic cut. */
export const NOTICE_ROWS = rows('context-clip-notice', ({ seq, surfaceOp }, { part, summary }) =>
  !part && summary && surfaceOp === 'append' ? seq : undefined,
)

function rows(
  kind: string,
  placeOf: (event: HostEvent, source: HostMessage['source']) => number | undefined,
): NodeDefinition<Row> {
  const rowOf = (event: HostEvent): Row | undefined => {
    const source = event.type === 'user/message' ? (event.data as HostMessage).source : undefined
    const seq = source?.kind === KIND ? placeOf(event, source) : undefined
    return seq === undefined ? undefined : { seq, summary: String(source?.summary), notice: source?.notice }
  }
  return {
    kind,
    target: 'chat',
    match: (event) => (rowOf(event) ? { id: String(event.seq), role: 'start' } : null),
    start: (_context, { event }) => rowOf(event)!,
    update: ({ state }) => state,
    buildViewNode: ({ key, id, state }) =>
      state
        ? {
            key,
            id,
            kind,
            target: 'chat',
            anchorSeq: state.seq - 0.5,
            // A row that belongs to a turn is folded away with that turn's steps.
            location: { kind: 'session' },
            visibility: 'visible',
            data: state,
          }
        : null,
  }
}
