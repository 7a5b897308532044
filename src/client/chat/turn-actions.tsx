/** Under each turn of the chat: its number, and clip, offload or restore. */
import { Button, Tag } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useState } from 'react'
import { chatActions } from '../data/actions.ts'
import { useRemote } from '../data/feed.ts'
import { useStore } from '../data/store.ts'
import type { SessionProps } from '../host/context.ts'
import { Icon } from '../host/icon.tsx'
import { ClipDialog, OffloadDialog } from '../ui/range-dialogs.tsx'
import { useWords } from '../words/language.ts'

/** The row of one turn. */
export function TurnActions({ sessionId, turn: { turn } }: SessionProps & { turn: { turn: number } }): ReactNode {
  const words = useWords()
  const actions = chatActions(sessionId)
  const { busy } = useStore(actions.status)
  const [dialog, setDialog] = useState<'clip' | 'offload'>()
  const block = useRemote('blocks', sessionId).data?.offloaded.find(({ turns }) => turns.includes(turn))
  const range = String(turn)
  const dialogProps = { actions, range, turn, onClose: () => setDialog(undefined) }
  return (
    <fieldset className="ccl ccl-turn-actions" aria-label={words.turn(turn)}>
      <span>{words.turn(turn)}</span>
      {block && (
        <Tag>
          {words.status.offloaded} {block.id}
        </Tag>
      )}
      <Button size="sm" icon={<Icon name="clip" />} title={words.clipHelp} onClick={() => setDialog('clip')}>
        {words.clip}
      </Button>
      {block ? (
        <Button size="sm" icon={<Icon name="restore" />} disabled={busy} onClick={() => actions.restore({ range })}>
          {words.restore}
        </Button>
      ) : (
        <Button size="sm" icon={<Icon name="offload" />} title={words.offloadHelp} onClick={() => setDialog('offload')}>
          {words.offload}
        </Button>
      )}
      {dialog === 'clip' && <ClipDialog {...dialogProps} />}
      {dialog === 'offload' && <OffloadDialog {...dialogProps} />}
    </fieldset>
  )
}
