/** The user's own prices, by model. */
import { Input } from '@deepseek-ai/dsh-client-ui-primitives'
import { type FocusEvent, type ReactNode, useRef, useState } from 'react'
import type { AutoSettings, Price } from '../../api.ts'
import { ANY_MODEL } from '../../policy/settings.ts'
import { getQuery, useRemote } from '../data/queries.ts'
import { Icon } from '../host/icon.tsx'
import { shownSessionId } from '../host/navigate.ts'
import { Button } from '../ui/button.tsx'
import { useWords } from '../words/language.ts'
import { type Draft, type Edit, save, useDraft } from './draft.ts'
import { Refusal, Setting } from './fields.tsx'

const KINDS = ['hit', 'miss'] as const

/** A row of the table, as typed. */
type Typed = Record<keyof Price | 'model', string>

/** A row is saved as a whole when it is left, since its two prices are checked against each other. */
export function PriceTable({ prices }: Pick<AutoSettings, 'prices'>): ReactNode {
  const words = useWords()
  const [error, setError] = useState<string>()
  const modelField = useRef<HTMLDivElement>(null)
  const inUse = useRemote(getQuery('auto', shownSessionId())).data?.model
  const added = useDraft('new price', { model: inUse?.price === null ? inUse.route : '', hit: '', miss: '' }, editOf)
  const remove = async (model: string): Promise<void> => {
    modelField.current?.querySelector('input')?.focus()
    setError(await save((saved) => ({ prices: { ...saved.prices, [model]: null } })))
  }

  const fact = inUse && (inUse.price ? words.priceInUse(inUse.route, inUse.price) : words.priceUnknown(inUse.route))
  return (
    <Setting label={words.prices} help={[words.pricesHelp, fact].filter(Boolean).join(' ')} error={error}>
      <div className="ccl-prices">
        {Object.entries(prices).map(([model, price]) => (
          <SavedPrice key={model} model={model} price={price} onRemove={() => remove(model)} />
        ))}
        <div ref={modelField}>
          <Input
            aria-label={words.model}
            placeholder={words.model}
            value={added.value.model}
            onChange={({ target }) => added.set({ ...added.value, model: target.value })}
          />
          <PriceFields draft={added} name={words.newModel} />
          <Button variant="outline" size="sm" disabled={!added.value.model.trim()} onClick={added.commit}>
            {words.addModel}
          </Button>
          <Refusal error={added.error} />
        </div>
      </div>
    </Setting>
  )
}

function SavedPrice({ model, price, onRemove }: { model: string; price: Price; onRemove(): void }): ReactNode {
  const words = useWords()
  const draft = useDraft(`price ${model}`, { model, hit: String(price.hit), miss: String(price.miss) }, editOf)
  const name = model === ANY_MODEL ? words.otherModels : model
  const onBlur = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    if (!currentTarget.contains(relatedTarget)) draft.commit()
  }
  const remove = (): void => {
    draft.discard()
    onRemove()
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears that the focus has left its fields
    <div onBlur={onBlur}>
      <span className="ccl-text">{name}</span>
      <PriceFields draft={draft} name={name} />
      <Button size="sm" aria-label={words.removeModel(name)} icon={<Icon name="close" />} onClick={remove} />
      <Refusal error={draft.error} />
    </div>
  )
}

function PriceFields({ draft, name }: { draft: Draft<Typed>; name: string }): ReactNode {
  const words = useWords()
  return KINDS.map((kind) => (
    <div key={kind} className="ccl-price">
      <span className="ccl-hint">{words.priceKinds[kind]}</span>
      <Input
        className="ccl-number-field"
        inputMode="decimal"
        aria-label={`${name}: ${words.priceKinds[kind]}`}
        value={draft.value[kind]}
        onChange={({ target }) => draft.set({ ...draft.value, [kind]: target.value })}
        onKeyDown={draft.commitOnEnter}
      />
    </div>
  ))
}

function editOf({ model, ...price }: Typed): Edit {
  const isBlank = [model, price.hit, price.miss].join('').trim() === ''
  return ({ prices }) => (isBlank ? {} : { prices: { ...prices, [model.trim()]: price } })
}
