/** The labelled fields of dialogs. */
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

/** A line of text. */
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

/** One of a few choices, as a row of buttons. With no `value`, none is pressed. */
export function Choices<Value extends string>(props: {
  label: string
  /** The label is left to screen readers. */
  bare?: boolean
  labels: Record<Value, string>
  value: string
  onChange(value: NoInfer<Value>): void
}): ReactNode {
  const { label, bare, labels, value, onChange } = props
  return (
    <fieldset className="ccl-field" aria-label={label}>
      {!bare && <span>{label}</span>}
      <div className="ccl-buttons ccl-choices">
        {(Object.entries(labels) as [Value, string][]).map(([each, text]) => (
          <button
            key={each}
            type="button"
            className="ccl-toggle"
            aria-pressed={each === value}
            onClick={() => onChange(each)}
          >
            {text}
          </button>
        ))}
      </div>
    </fieldset>
  )
}

/** The lines of a text that are not blank. */
export function linesOf(text: string): string[] {
  return text.split('\n').flatMap((line) => line.trim() || [])
}
