/** A labelled line of text. */
import { Input } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useId } from 'react'

interface Props {
  label: string
  value: string
  placeholder?: string | undefined
  maxLength: number
  /** Takes the focus when its dialog opens. */
  first?: boolean
  onChange(value: string): void
}

/** A field of a dialog. */
export function TextField({ label, first, onChange, ...input }: Props): ReactNode {
  const id = useId()
  return (
    <div className="ccl-field">
      <label htmlFor={id}>{label}</label>
      <Input
        id={id}
        autoComplete="off"
        data-modal-autofocus={first || undefined}
        onChange={(event) => onChange(event.target.value)}
        {...input}
      />
    </div>
  )
}
