/** The dialog that previews and then makes a cut, with a title, a note, or only a marker left. */
import { type ReactNode, useState } from 'react'
import type { SpanInput } from '../../api.ts'
import { LIMITS } from '../../limits.ts'
import type { Actions } from '../data/actions.ts'
import { postQuery, useRemote } from '../data/queries.ts'
import { Choices, TextField } from '../ui/fields.tsx'
import { ChangePreview } from '../ui/quote.tsx'
import { useWords } from '../words/language.ts'
import { ActionDialog } from './action-dialog.tsx'
import { RangeField } from './fields.tsx'

interface Props {
  actions: Actions
  /** What to cut: spans that are fixed, or a turn from which any range can be chosen. */
  what: SpanInput[] | number
  drop?: boolean
  onDone?(): void
  onClose(): void
}

/** Each span becomes one block. */
export function OffloadDialog({ actions, what, onDone, onClose, ...initial }: Props): ReactNode {
  const words = useWords()
  const [range, setRange] = useState(String(what))
  const [drop, setDrop] = useState(initial.drop)
  const [title, setTitle] = useState('')
  const [note, setNote] = useState('')
  const chosen = typeof what === 'number' ? [{ range }] : what
  const options = { drop: drop || undefined, note: note.trim() || undefined, title: title.trim() || undefined }
  const spans = chosen.map((span) => ({ ...span, ...options }))
  const preview = useRemote(postQuery('offload', actions.sessionId, { spans, dryRun: true }))

  const confirm = async (): Promise<boolean> => {
    const done = await actions.offload({ spans })
    if (done) onDone?.()
    return done
  }
  return (
    <ActionDialog
      title={drop ? words.drop : words.offload}
      description={drop ? words.dropHelp : words.offloadHelp}
      confirm={drop ? words.drop : words.offload}
      ready={!preview.refused}
      onConfirm={confirm}
      {...{ actions, onClose }}
    >
      {typeof what === 'number' && <RangeField value={range} turn={what} onChange={setRange} />}
      <Choices
        label={words.leaves}
        labels={words.depths}
        value={drop ? 'dropped' : 'log'}
        onChange={(depth) => setDrop(depth === 'dropped')}
      />
      <TextField
        first={typeof what !== 'number'}
        label={words.note}
        value={note}
        placeholder={words.noteExample}
        maxLength={LIMITS.note}
        onChange={setNote}
      />
      <TextField
        label={words.title}
        value={title}
        placeholder={preview.data?.blocks[0]?.title ?? words.optional}
        maxLength={LIMITS.title}
        onChange={setTitle}
      />
      <ChangePreview kind="offload" remote={preview} />
    </ActionDialog>
  )
}
