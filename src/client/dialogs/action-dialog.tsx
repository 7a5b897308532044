/** A dialog that ends in one action. */
import { Modal } from '@deepseek-ai/dsh-client-ui-primitives'
import { type FormEvent, type ReactNode, useId, useState } from 'react'
import type { Actions } from '../data/actions.ts'
import { useStore } from '../data/store.ts'
import { Button } from '../ui/button.tsx'
import { useWords } from '../words/language.ts'

interface Props {
  actions: Actions
  title: string
  description?: string
  confirm: string
  ready: boolean
  children: ReactNode
  /** A second way to finish, beside the main one. */
  other?: { label: string; run(): Promise<boolean> }
  onConfirm(): Promise<boolean>
  onClose(): void
}

/** It closes when the action works. A refusal shows inside it, so that nothing typed is lost. */
export function ActionDialog(props: Props): ReactNode {
  const { actions, title, description, confirm, ready, other, children, onConfirm, onClose } = props
  const words = useWords()
  const form = useId()
  const { busy } = useStore(actions.status)
  const [error, setError] = useState<string>()

  const finish = async (run: () => Promise<boolean>): Promise<void> => {
    if (busy || !ready) return
    if (await run()) return onClose()
    const { text, notes = [] } = actions.status.get().outcome!
    setError([text, ...notes].join(' '))
    actions.show(undefined)
  }
  const submit = (event: FormEvent): void => {
    event.preventDefault()
    void finish(onConfirm)
  }

  const footer = (
    <>
      <Button variant="outline" onClick={onClose}>
        {words.cancel}
      </Button>
      {other && (
        <Button variant="outline" disabled={busy || !ready} onClick={() => finish(other.run)}>
          {other.label}
        </Button>
      )}
      <Button variant="primary" type="submit" form={form} disabled={busy || !ready}>
        {confirm}
      </Button>
    </>
  )
  return (
    <Modal open className="ccl-dialog" closeLabel={words.close} {...{ title, description, footer, onClose }}>
      <form id={form} className="ccl ccl-form" onSubmit={submit} onChange={() => setError(undefined)}>
        {children}
        {error && (
          <span className="ccl-error" role="alert">
            {error}
          </span>
        )}
      </form>
    </Modal>
  )
}
