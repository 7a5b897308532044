/** Saves settings. What was typed is saved, or stays in its field beside the reason why not. Only the server checks it. */
import { type KeyboardEvent, useEffect, useRef } from 'react'
import type { AutoSettings, SettingsInput } from '../../api.ts'
import { get, messageOf } from '../data/http.ts'
import { refresh, send } from '../data/queries.ts'
import { useKept } from '../data/store.ts'

/** Makes the changes to save from the settings as they stand when its turn comes, so that quick edits all stay. */
export type Edit = (saved: AutoSettings) => SettingsInput

/** Saves an edit. Gives the reason if it was refused. */
export async function save(edit: Edit): Promise<string | undefined> {
  try {
    await send('auto', undefined, async () => edit(await get('auto', undefined)))
    await refresh()
    return undefined
  } catch (error) {
    return messageOf(error)
  }
}

/** A value that is being edited. */
export interface Draft<Value> {
  value: Value
  error: string | undefined
  set(value: Value): void
  discard(): void
  /** Saves it, if it has been edited. */
  commit(): void
  commitOnEnter(event: KeyboardEvent): void
}

/** The draft named `name`, which shows `saved` until it is edited. It is also saved when its view closes, as by Escape. */
export function useDraft<Value>(name: string, saved: Value, editOf: (value: Value) => Edit): Draft<Value> {
  const [draft, setDraft] = useKept<{ value: Value; sent?: true; error?: string } | undefined>(
    `draft ${name}`,
    undefined,
  )
  const latest = useRef({ draft, editOf })
  latest.current = { draft, editOf }
  const put = (next: typeof draft): void => {
    latest.current.draft = next
    setDraft(next)
  }

  const commit = async (): Promise<void> => {
    const { draft, editOf } = latest.current
    if (!draft || draft.sent) return
    const sent = { value: draft.value, sent: true } as const
    put(sent)
    const error = await save(editOf(draft.value))
    if (latest.current.draft === sent) put(error ? { value: draft.value, error } : undefined)
  }
  useEffect(() => () => void commit(), [])

  return {
    value: draft ? draft.value : saved,
    error: draft?.error,
    set: (value) => put({ value }),
    discard: () => put(undefined),
    commit,
    commitOnEnter: ({ key }) => key === 'Enter' && commit(),
  }
}
