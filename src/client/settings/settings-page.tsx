/** Settings → Context clip: the modes, and the workbench for any session. */
import { type ReactNode, useId, useState } from 'react'
import { useRemote } from '../data/feed.ts'
import { shownSessionId } from '../host/navigate.ts'
import { Empty, Pending } from '../ui/placeholder.tsx'
import { useWords } from '../words/language.ts'
import { Workbench } from '../workbench/workbench.tsx'
import { ModeSettings } from './mode-settings.tsx'

/** The page. `close` closes the host's settings dialog. */
export function SettingsPage({ close = () => {} }: { close?(): void }): ReactNode {
  const words = useWords()
  return (
    <div className="ccl ccl-settings">
      <h2>{words.product}</h2>
      <ModeSettings />
      <AnySession onLeave={close} />
    </div>
  )
}

function AnySession({ onLeave }: { onLeave(): void }): ReactNode {
  const words = useWords()
  const id = useId()
  const { data, error } = useRemote('sessions', undefined)
  const [picked, setPicked] = useState(shownSessionId)
  if (!data) return <Pending error={error} />

  const { sessions } = data
  const sessionId = (sessions.find((session) => session.sessionId === picked) ?? sessions[0])?.sessionId
  if (!sessionId) return <Empty>{words.noSessions}</Empty>
  // The list is ordered by activity, which must not change the session that the user is working on.
  if (sessionId !== picked) setPicked(sessionId)
  const dates = new Intl.DateTimeFormat(words.locale, { dateStyle: 'medium', timeStyle: 'short' })
  return (
    <>
      <div className="ccl-setting">
        <label htmlFor={id}>{words.session}</label>
        <select id={id} value={sessionId} onChange={(event) => setPicked(event.target.value)}>
          {sessions.map((session) => (
            <option key={session.sessionId} value={session.sessionId}>
              {session.title || words.untitled} ·{' '}
              {session.running ? words.status.running : dates.format(session.updatedAt)}
            </option>
          ))}
        </select>
      </div>
      <Workbench key={sessionId} sessionId={sessionId} onLeave={onLeave} />
    </>
  )
}
