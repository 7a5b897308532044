/** The dialogs of the block list. */
import { type ReactNode, useState } from 'react'
import type { BlockView } from '../../api.ts'
import { LIMITS } from '../../limits.ts'
import type { Actions } from '../data/actions.ts'
import { postQuery, useRemote } from '../data/queries.ts'
import { TextField } from '../ui/fields.tsx'
import { ChangePreview } from '../ui/quote.tsx'
import { useWords } from '../words/language.ts'
import { ActionDialog } from './action-dialog.tsx'

interface Props {
  actions: Actions
  onClose(): void
}

/** Asks for a block's new title. */
export function RenameDialog({ actions, block, onClose }: Props & { block: BlockView }): ReactNode {
  const words = useWords()
  const [title, setTitle] = useState(block.title)
  return (
    <ActionDialog
      title={words.rename}
      confirm={words.save}
      ready={title.trim() !== ''}
      onConfirm={() => actions.rename(block, title.trim())}
      {...{ actions, onClose }}
    >
      <TextField first label={words.title} value={title} maxLength={LIMITS.title} onChange={setTitle} />
    </ActionDialog>
  )
}

/** Shows the price of restoring every block before doing so. */
export function RestoreAllDialog({ actions, onClose }: Props): ReactNode {
  const words = useWords()
  const preview = useRemote(postQuery('cancel', actions.sessionId, { all: true, dryRun: true }))
  return (
    <ActionDialog
      title={words.restoreAll}
      description={words.restoreAllHelp}
      confirm={words.restore}
      ready={!preview.refused}
      onConfirm={() => actions.restore({ all: true })}
      {...{ actions, onClose }}
    >
      <ChangePreview kind="restore" remote={preview} />
    </ActionDialog>
  )
}
