/** The dialog that previews and then makes a clip. */
import { type ReactNode, useId, useState } from 'react'
import type { ClipInput } from '../../api.ts'
import { LIMITS } from '../../limits.ts'
import { clipNotes } from '../../words/clips.ts'
import type { Actions } from '../data/actions.ts'
import { getQuery, postQuery, useRemote } from '../data/queries.ts'
import { Choices, TextField } from '../ui/fields.tsx'
import { Notes, Preview } from '../ui/quote.tsx'
import { useWords } from '../words/language.ts'
import { ActionDialog } from './action-dialog.tsx'
import { RangeField, RedactField, type Redaction, redactInput } from './fields.tsx'

/** A clip's preview builds the whole clip, so it waits for a pause in typing. */
const REST_MS = 160

type Destination = Pick<ClipInput, 'workspace' | 'into'>

interface Props {
  actions: Actions
  /** The range to begin with. */
  range: string
  /** The turn that the dialog was opened from. */
  turn?: number
  onClose(): void
}

/** Takes a range to a new session or into an existing one, and opens that. It offers no options that conflict. */
export function ClipDialog({ actions, turn, onClose, ...initial }: Props): ReactNode {
  const words = useWords()
  const [range, setRange] = useState(initial.range)
  const [destination, setDestination] = useState<Destination>({})
  const [form, setForm] = useState<keyof typeof words.forms>('same')
  const [title, setTitle] = useState('')
  const [redaction, setRedaction] = useState<Redaction>()

  const isNew = !destination.into
  const input: ClipInput = {
    range,
    ...destination,
    redact: redactInput(redaction),
    ...(isNew && form !== 'same' && { [form]: true }),
  }
  const preview = useRemote(postQuery('klip', actions.sessionId, { ...input, dryRun: true }, REST_MS))
  return (
    <ActionDialog
      title={words.clipTitle}
      description={words.clipHelp}
      confirm={words.clipAndOpen}
      ready={!preview.refused}
      onConfirm={() => actions.clip({ ...input, title: (isNew && title.trim()) || undefined })}
      {...{ actions, onClose }}
    >
      <RangeField value={range} turn={turn} onChange={setRange} />
      <DestinationField sessionId={actions.sessionId} value={destination} onChange={setDestination} />
      {isNew && (
        <>
          <TextField
            label={words.title}
            value={title}
            placeholder={preview.data?.title ?? words.optional}
            maxLength={LIMITS.title}
            onChange={setTitle}
          />
          <Choices label={words.work} labels={words.forms} value={form} onChange={setForm} />
        </>
      )}
      <RedactField value={redaction} onChange={setRedaction} />
      <Preview remote={preview}>
        {(clip) => (
          <>
            <span>{words.clipSize(clip)}</span>
            <Notes notes={[...clipNotes(words.say, clip), ...clip.warnings]} />
          </>
        )}
      </Preview>
    </ActionDialog>
  )
}

function DestinationField(props: {
  sessionId: string
  value: Destination
  onChange(destination: Destination): void
}): ReactNode {
  const { sessionId, value, onChange } = props
  const words = useWords()
  const id = useId()
  const workspaces = useRemote(getQuery('workspaces', sessionId)).data?.workspaces.filter(({ current }) => !current)
  const sessions = useRemote(getQuery('sessions', undefined)).data?.sessions.filter(
    (session) => session.sessionId !== sessionId && !session.parentId,
  )
  const option = (destination: Destination, label: string): ReactNode => (
    <option key={JSON.stringify(destination)} value={JSON.stringify(destination)}>
      {label}
    </option>
  )
  return (
    <div className="ccl-field">
      <label htmlFor={id}>{words.destination}</label>
      <select id={id} value={JSON.stringify(value)} onChange={({ target }) => onChange(JSON.parse(target.value))}>
        {option({}, words.newSession)}
        {workspaces?.map(({ id, title }) => option({ workspace: id }, words.newSessionIn(title)))}
        {sessions && sessions.length > 0 && (
          <optgroup label={words.intoSessions}>
            {sessions.map((session) => option({ into: session.sessionId }, words.sessionName(session)))}
          </optgroup>
        )}
      </select>
    </div>
  )
}
