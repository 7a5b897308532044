/** Under each turn of the chat: its number, and clip, offload or restore. */
import { type ReactNode, useState } from 'react'
import { actionsOf } from '../data/actions.ts'
import { getQuery, useRemote } from '../data/queries.ts'
import { useStore } from '../data/store.ts'
import { ClipDialog } from '../dialogs/clip-dialog.tsx'
import { OffloadDialog } from '../dialogs/offload-dialog.tsx'
import type { SessionProps } from '../host/context.ts'
import { Icon } from '../host/icon.tsx'
import { Button } from '../ui/button.tsx'
import { useWords } from '../words/language.ts'
import { StatusTag } from '../workbench/turn-rows.tsx'

/** The row of one turn. A compacted turn can only be clipped. */
export function TurnActions({ sessionId, turn: { turn } }: SessionProps & { turn: { turn: number } }): ReactNode {
  const words = useWords()
  const actions = actionsOf(sessionId)
  const { busy } = useStore(actions.status)
  const [dialog, setDialog] = useState<'clip' | 'offload'>()
  const { data } = useRemote(getQuery('blocks', sessionId))
  const compacted = data?.compactedTurns.includes(turn)
  const blocks = data?.offloaded.filter(({ turns }) => turns.includes(turn)) ?? []
  const status = compacted ? 'compacted' : blocks.length > 0 ? 'offloaded' : 'sent'
  const range = String(turn)
  const onClose = (): void => setDialog(undefined)
  return (
    <fieldset className="ccl ccl-turn-actions" aria-label={words.turn(turn)}>
      <span>{words.turn(turn)}</span>
      <StatusTag status={status} blocks={blocks.map(({ id }) => id)} />
      <Button size="sm" icon={<Icon name="clip" />} title={words.clipHelp} onClick={() => setDialog('clip')}>
        {words.clip}
      </Button>
      {status === 'sent' && (
        <Button size="sm" icon={<Icon name="offload" />} title={words.offloadHelp} onClick={() => setDialog('offload')}>
          {words.offload}
        </Button>
      )}
      {status === 'offloaded' && (
        <Button size="sm" icon={<Icon name="restore" />} disabled={busy} onClick={() => actions.restore({ range })}>
          {words.restore}
        </Button>
      )}
      {dialog === 'clip' && <ClipDialog {...{ actions, range, turn, onClose }} />}
      {dialog === 'offload' && <OffloadDialog what={turn} {...{ actions, onClose }} />}
    </fieldset>
  )
}
