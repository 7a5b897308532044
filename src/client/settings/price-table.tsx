/** The prices of each model. */
import { Button, Input } from '@deepseek-ai/dsh-client-ui-primitives'
import { type FormEvent, type ReactNode, useState } from 'react'
import type { AutoSettings } from '../../api.ts'
import { Icon } from '../host/icon.tsx'
import { useWords } from '../words/language.ts'
import { NumberField, type Save } from './fields.tsx'

const KINDS = ['hit', 'miss'] as const
const FALLBACK = 'default'

type Prices = AutoSettings['prices']

/** A new model begins with the prices of all others. */
export function PriceTable({ prices, onSave }: { prices: Prices; onSave: Save<Prices> }): ReactNode {
  const words = useWords()
  const [text, setText] = useState('')
  const added = text.trim()
  const add = (event: FormEvent): void => {
    event.preventDefault()
    setText('')
    onSave((saved) => ({ ...saved, [added]: saved[FALLBACK] ?? { hit: 0, miss: 0 } }))
  }
  const remove = (model: string): Promise<void> => onSave(({ [model]: _removed, ...rest }) => rest)

  return (
    <div className="ccl-prices">
      <span />
      {KINDS.map((kind) => (
        <span key={kind} className="ccl-hint">
          {words.priceKinds[kind]}
        </span>
      ))}
      {Object.entries(prices).map(([model, price]) => {
        const name = model === FALLBACK ? words.otherModels : model
        return (
          <div key={model}>
            <span className="ccl-ellipsis">{name}</span>
            {KINDS.map((kind) => (
              <NumberField
                key={kind}
                label={`${name}: ${words.priceKinds[kind]}`}
                value={price[kind]}
                onSave={(change) =>
                  onSave((saved) => ({ ...saved, [model]: { ...price, ...saved[model], [kind]: change(price[kind]) } }))
                }
              />
            ))}
            {model !== FALLBACK && (
              <Button
                size="sm"
                aria-label={words.removeModel(model)}
                icon={<Icon name="close" />}
                onClick={() => remove(model)}
              />
            )}
          </div>
        )
      })}
      <form onSubmit={add}>
        <Input
          aria-label={words.model}
          placeholder={words.model}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <Button variant="outline" size="sm" type="submit" disabled={!added || Object.hasOwn(prices, added)}>
          {words.addModel}
        </Button>
      </form>
    </div>
  )
}
