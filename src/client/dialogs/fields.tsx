/** Fields that several dialogs have. */
import type { ReactNode } from 'react'
import type { RedactInput } from '../../api.ts'
import { LIMITS } from '../../limits.ts'
import { Choices, linesOf, TextField } from '../ui/fields.tsx'
import { useWords } from '../words/language.ts'

/** A range of turns. The `turn` that the dialog was opened from gives it shortcuts. */
export function RangeField(props: { value: string; turn?: number; onChange(range: string): void }): ReactNode {
  const { value, turn, onChange } = props
  const { range, rangeExample, scopes } = useWords()
  const shortcuts = { [`${turn}`]: scopes.only, [`..${turn}`]: scopes.upTo, [`${turn}..`]: scopes.from }
  return (
    <>
      <TextField first label={range} placeholder={rangeExample} maxLength={LIMITS.range} {...{ value, onChange }} />
      {turn !== undefined && <Choices bare label={scopes.label} labels={shortcuts} {...{ value, onChange }} />}
    </>
  )
}

/** What to redact: nothing, or secrets and the lines of a text. */
export type Redaction = string | undefined

/** The switch for redaction and, while it is on, the texts to redact besides secrets. */
export function RedactField({ value, onChange }: { value: Redaction; onChange(value: Redaction): void }): ReactNode {
  const words = useWords()
  return (
    <div className="ccl-field">
      <label className="ccl-buttons">
        <input
          type="checkbox"
          checked={value !== undefined}
          onChange={({ target }) => onChange(target.checked ? '' : undefined)}
        />
        {words.redact}
      </label>
      {value !== undefined && (
        <textarea
          rows={2}
          aria-label={words.redactTexts}
          placeholder={words.redactTexts}
          spellCheck={false}
          value={value}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </div>
  )
}

/** A redaction as the routes take it. */
export function redactInput(redaction: Redaction): RedactInput | undefined {
  if (redaction === undefined) return undefined
  const texts = linesOf(redaction)
  return texts.length > 0 ? texts : true
}
