/** Fields that save when they are left. After a refusal they show the saved value again. */
import { Input } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ChangeEvent, type ReactNode, useState } from 'react'
import { currentWords } from '../words/language.ts'

/** Saves the value that `change` makes of the saved one. It reports a failure itself, also one that `change` throws. */
export type Save<Value> = (change: (saved: Value) => Value) => Promise<void>

interface Props<Value> {
  label: string
  value: Value
  onSave: Save<Value>
}

/** A number. Enter saves it too. */
export function NumberField({ label, value, onSave }: Props<number>): ReactNode {
  const draft = useDraft(String(value), (text) => onSave(() => numberOf(text)))
  return (
    <Input
      className="ccl-number-field"
      inputMode="decimal"
      aria-label={label}
      onKeyDown={({ key }) => key === 'Enter' && draft.onBlur()}
      {...draft}
    />
  )
}

/** A list of phrases, one a line. */
export function LinesField({ label, value, onSave }: Props<string[]>): ReactNode {
  const draft = useDraft(value.join('\n'), (text) =>
    onSave(() => text.split('\n').flatMap((line) => line.trim() || [])),
  )
  return <textarea rows={5} aria-label={label} spellCheck={false} {...draft} />
}

function useDraft(
  saved: string,
  save: (text: string) => Promise<void>,
): { value: string; onChange(event: ChangeEvent<{ value: string }>): void; onBlur(): Promise<void> } {
  const [draft, setDraft] = useState<string>()
  return {
    value: draft ?? saved,
    onChange: (event) => setDraft(event.target.value),
    async onBlur() {
      if (draft !== undefined && draft !== saved) await save(draft)
      setDraft((latest) => (latest === draft ? undefined : latest))
    },
  }
}

/** Reads full-width digits and `20,000` too, but takes no decimal comma for a separator. */
function numberOf(text: string): number {
  const plain = text.normalize('NFKC').trim()
  const number = Number(/^[1-9]\d{0,2}(,\d{3})+$/.test(plain) ? plain.replaceAll(',', '') : plain)
  if (plain === '' || !Number.isFinite(number)) throw new Error(currentWords().notANumber)
  return number
}
