/** One setting each, with its name, what it does, and why a value was refused. */
import { Input, SegmentedControl } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ChangeEvent, type ReactNode, useId, useState } from 'react'
import type { AutoSettings } from '../../api.ts'
import { useWords } from '../words/language.ts'
import type { Words } from '../words/words.ts'
import { save, useDraft } from './draft.ts'

/** The frame of a setting. */
export function Setting(props: { label: string; help: ReactNode; error?: string; children: ReactNode }): ReactNode {
  return (
    <div className="ccl-setting">
      <div className="ccl-setting-text">
        <span>{props.label}</span>
        <span className="ccl-hint">{props.help}</span>
        <Refusal error={props.error} />
      </div>
      {props.children}
    </div>
  )
}

/** Why a value was not saved. */
export function Refusal({ error }: { error: string | undefined }): ReactNode {
  return (
    error && (
      <span className="ccl-error" role="alert">
        {error}
      </span>
    )
  )
}

/** A number, or a list with one item a line. It is saved when it is left; a number also by Enter. */
export function TextSetting({ name, settings }: { name: keyof Words['settings']; settings: AutoSettings }): ReactNode {
  const words = useWords()
  const { label, help } = words.settings[name]
  const value = settings[name]
  const canBeOff = name === 'keepTurns' || name === 'targetTokens'
  const isList = Array.isArray(value)
  const saved = isList ? value.join('\n') : canBeOff && value === 0 ? '' : String(value)
  const draft = useDraft(name, saved, (text) => () => ({ [name]: isList ? text.split('\n') : text }))
  const field = {
    'aria-label': label,
    'aria-invalid': draft.error !== undefined,
    value: draft.value,
    onChange: ({ target }: ChangeEvent<{ value: string }>) => draft.set(target.value),
    onBlur: draft.commit,
  }
  return (
    <Setting label={label} help={help} error={draft.error}>
      {isList ? (
        <textarea rows={name === 'protectTools' ? 2 : 5} spellCheck={false} {...field} />
      ) : (
        <Input
          className="ccl-number-field"
          placeholder={canBeOff ? words.off : undefined}
          onKeyDown={draft.commitOnEnter}
          {...field}
        />
      )}
    </Setting>
  )
}

/** One of a few choices, saved at once. */
export function ChoiceSetting<Name extends 'mode' | 'timing'>(props: {
  name: Name
  label: string
  help: string
  labels: Record<AutoSettings[Name], string>
  value: AutoSettings[Name]
}): ReactNode {
  const { name, label, help, labels, value } = props
  const [error, setError] = useState<string>()
  const options = (Object.keys(labels) as AutoSettings[Name][]).map((each) => ({ value: each, label: labels[each] }))
  return (
    <Setting {...{ label, help, error }}>
      <SegmentedControl
        id={useId()}
        {...{ label, value, options }}
        onChange={(picked) => save(() => ({ [name]: picked })).then(setError)}
      />
    </Setting>
  )
}
