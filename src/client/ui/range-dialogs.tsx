/** The dialogs that preview and then make a cut or a clip. */
import { type ReactNode, useState } from 'react'
import { LIMITS } from '../../limits.ts'
import type { Actions } from '../data/actions.ts'
import { TYPING_MS, useQuery } from '../data/query.ts'
import { useWords } from '../words/language.ts'
import { ActionDialog } from './action-dialog.tsx'
import { ChangePreview, Notes, Preview } from './quote.tsx'
import { TextField } from './text-field.tsx'

interface Props {
  actions: Actions
  /** The range to begin with. */
  range: string
  /** The turn that the dialog was opened from, which gives it shortcuts. */
  turn?: number
  onClose(): void
}

interface Choice {
  range: string
  title?: string | undefined
}

/** Offloads a range as one block. */
export function OffloadDialog({ actions, range, turn, onClose }: Props): ReactNode {
  const words = useWords()
  const [choice, setChoice] = useState<Choice>({ range })
  const query = useQuery('offload', actions.sessionId, { range: choice.range, dryRun: true }, { delayMs: TYPING_MS })
  return (
    <ActionDialog
      title={words.offloadTitle}
      description={words.offloadHelp}
      confirm={words.offload}
      ready={query.stale || !query.error}
      onConfirm={() => actions.offload(trimmed(choice))}
      {...{ actions, onClose }}
    >
      <Fields choice={choice} turn={turn} defaultTitle={query.data?.blocks[0]?.title} onChange={setChoice} />
      <ChangePreview query={query} />
    </ActionDialog>
  )
}

/** Makes a new session of a range, and opens it. */
export function ClipDialog({ actions, range, turn, onClose }: Props): ReactNode {
  const words = useWords()
  const [choice, setChoice] = useState<Choice>({ range })
  const query = useQuery('klip', actions.sessionId, { range: choice.range, dryRun: true }, { delayMs: 4 * TYPING_MS })
  return (
    <ActionDialog
      title={words.clipTitle}
      description={words.clipHelp}
      confirm={words.clipAndOpen}
      ready={query.stale || !query.error}
      onConfirm={() => actions.clip(trimmed(choice))}
      {...{ actions, onClose }}
    >
      <Fields choice={choice} turn={turn} defaultTitle={query.data?.title} onChange={setChoice} />
      <Preview query={query}>
        {({ turns, tokens, sourceTokens, expandedTurns, expandedTokens }) => (
          <>
            <span>{words.clipSize(turns, tokens, sourceTokens)}</span>
            {expandedTurns.length > 0 && <Notes notes={[words.clipExpands(expandedTurns, expandedTokens)]} />}
          </>
        )}
      </Preview>
    </ActionDialog>
  )
}

function Fields(props: {
  choice: Choice
  turn: number | undefined
  defaultTitle: string | undefined
  onChange(choice: Choice): void
}): ReactNode {
  const { choice, turn, defaultTitle, onChange } = props
  const words = useWords()
  const shortcuts = [
    [words.scopes.only, `${turn}`],
    [words.scopes.upTo, `..${turn}`],
    [words.scopes.from, `${turn}..`],
  ] as const
  return (
    <>
      <TextField
        first
        label={words.range}
        value={choice.range}
        placeholder={words.rangeExample}
        maxLength={LIMITS.range}
        onChange={(range) => onChange({ ...choice, range })}
      />
      {turn !== undefined && (
        <div className="ccl-buttons">
          {shortcuts.map(([label, range]) => (
            <button
              key={range}
              type="button"
              className="ccl-toggle"
              aria-pressed={choice.range === range}
              onClick={() => onChange({ ...choice, range })}
            >
              {label}
            </button>
          ))}
        </div>
      )}
      <TextField
        label={words.title}
        value={choice.title ?? ''}
        placeholder={defaultTitle ?? words.optional}
        maxLength={LIMITS.title}
        onChange={(title) => onChange({ ...choice, title })}
      />
    </>
  )
}

function trimmed({ range, title }: Choice): Choice {
  return { range, title: title?.trim() || undefined }
}
