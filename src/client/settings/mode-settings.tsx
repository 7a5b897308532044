/** The three modes and their settings, which all sessions share. Each change is saved at once. */
import { SegmentedControl } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useId, useRef, useState } from 'react'
import type { AutoSettings } from '../../api.ts'
import { refresh, useRemote } from '../data/feed.ts'
import { get, messageOf, post } from '../data/http.ts'
import { Disclosure } from '../ui/disclosure.tsx'
import { Pending } from '../ui/placeholder.tsx'
import { useWords } from '../words/language.ts'
import { LinesField, NumberField, type Save } from './fields.tsx'
import { PriceTable } from './price-table.tsx'

const NUMBERS = {
  payback: ['keepTurns', 'cooldownTurns', 'longTurnTokens'],
  cooldown: ['keepTurns', 'cooldownTurns', 'minTokens', 'longTurnTokens'],
} as const

/** The mode, with the other settings folded under it. */
export function ModeSettings(): ReactNode {
  const words = useWords()
  const { data: settings, error } = useRemote('auto', undefined)
  const [failure, setFailure] = useState<{ field: string; text: string }>()
  const queue = useRef<Promise<unknown>>(Promise.resolve())
  if (!settings) return <Pending error={error} />

  // Saves wait for each other and start from the saved value, so that quick edits of two prices both stay.
  const saver =
    <Field extends keyof AutoSettings>(field: Field): Save<AutoSettings[Field]> =>
    (change) => {
      const save = async (): Promise<void> => {
        try {
          await post('auto', undefined, { [field]: change((await get('auto', undefined))[field]) })
          setFailure(undefined)
        } catch (error) {
          setFailure({ field, text: messageOf(error) })
        }
        await refresh()
      }
      const saved = queue.current.then(save)
      queue.current = saved
      return saved
    }
  const errorOf = (field: keyof AutoSettings): string | undefined =>
    failure?.field === field ? failure.text : undefined

  return (
    <>
      <Setting label={words.mode} help={words.modeHelp[settings.mode]} error={errorOf('mode')}>
        <Choice label={words.mode} labels={words.modes} value={settings.mode} onSave={saver('mode')} />
      </Setting>
      <div className="ccl-more">
        <Disclosure heading={words.moreSettings}>
          <Setting label={words.timing} help={words.timingHelp[settings.timing]} error={errorOf('timing')}>
            <Choice label={words.timing} labels={words.timings} value={settings.timing} onSave={saver('timing')} />
          </Setting>
          {NUMBERS[settings.timing].map((field) => {
            const { label, help } = words.numbers[field]
            return (
              <Setting key={field} label={label} help={help} error={errorOf(field)}>
                <NumberField label={label} value={settings[field]} onSave={saver(field)} />
              </Setting>
            )
          })}
          <Setting label={words.phrases} help={words.phrasesHelp} error={errorOf('protectPhrases')}>
            <LinesField label={words.phrases} value={settings.protectPhrases} onSave={saver('protectPhrases')} />
          </Setting>
          <Setting label={words.prices} help={words.pricesHelp} error={errorOf('prices')}>
            <PriceTable prices={settings.prices} onSave={saver('prices')} />
          </Setting>
        </Disclosure>
      </div>
    </>
  )
}

function Setting(props: { label: string; help: string; error: string | undefined; children: ReactNode }): ReactNode {
  return (
    <div className="ccl-setting">
      <div className="ccl-setting-text">
        <span>{props.label}</span>
        <span className="ccl-hint">{props.help}</span>
        {props.error && (
          <span className="ccl-error" role="alert">
            {props.error}
          </span>
        )}
      </div>
      {props.children}
    </div>
  )
}

function Choice<Value extends string>(props: {
  label: string
  labels: Record<Value, string>
  value: Value
  onSave: Save<Value>
}): ReactNode {
  const { label, labels, value, onSave } = props
  const options = (Object.keys(labels) as Value[]).map((each) => ({ value: each, label: labels[each] }))
  return <SegmentedControl id={useId()} {...{ label, value, options }} onChange={(picked) => onSave(() => picked)} />
}
