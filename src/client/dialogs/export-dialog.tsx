/** The dialog that downloads or copies turns or a block. */
import { type ReactNode, useState } from 'react'
import type { BlockView, ExportInput } from '../../api.ts'
import type { Actions } from '../data/actions.ts'
import { Choices } from '../ui/fields.tsx'
import { useWords } from '../words/language.ts'
import { ActionDialog } from './action-dialog.tsx'
import { RangeField, RedactField, type Redaction, redactInput } from './fields.tsx'

const FORMATS = { markdown: 'Markdown', json: 'JSON' }

interface Props {
  actions: Actions
  /** A block, or the range to begin with. */
  what: BlockView | string
  onClose(): void
}

/** Turns begin as their talk with work logs, which a colleague can read; a block begins as everything. */
export function ExportDialog({ actions, what, onClose }: Props): ReactNode {
  const words = useWords()
  const block = typeof what === 'string' ? undefined : what
  const [range, setRange] = useState(block ? '' : (what as string))
  const [format, setFormat] = useState<ExportInput['format']>('markdown')
  const [detail, setDetail] = useState<keyof typeof words.details>(block ? 'all' : 'log')
  const [redaction, setRedaction] = useState<Redaction>()
  const input = { ...(block ? { tombSeq: block.id } : { range }), format, detail, redact: redactInput(redaction) }
  return (
    <ActionDialog
      title={block ? words.exportBlock(block.id) : words.exportTitle}
      confirm={words.download}
      ready
      other={{ label: words.copy, run: () => actions.export(input, 'clipboard') }}
      onConfirm={() => actions.export(input, 'file')}
      {...{ actions, onClose }}
    >
      {!block && <RangeField value={range} onChange={setRange} />}
      <Choices label={words.detail} labels={words.details} value={detail} onChange={setDetail} />
      <Choices label={words.format} labels={FORMATS} value={format} onChange={setFormat} />
      <RedactField value={redaction} onChange={setRedaction} />
    </ActionDialog>
  )
}
