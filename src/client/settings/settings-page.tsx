/** Settings → Context clip: the modes, and the workbench for any session. */
import { type ReactNode, useEffect, useId, useState } from 'react'
import type { SessionView } from '../../api.ts'
import { getQuery, useRemote } from '../data/queries.ts'
import { closeOnLeaving, shownSessionId } from '../host/navigate.ts'
import { Empty, Pending } from '../ui/placeholder.tsx'
import { useWords } from '../words/language.ts'
import { Workbench } from '../workbench/workbench.tsx'
import { ModeSettings } from './mode-settings.tsx'

/** The page. `close` closes the host's settings dialog. */
export function SettingsPage({ close }: { close?(): void }): ReactNode {
  const words = useWords()
  useEffect(() => close && closeOnLeaving(close), [close])
  return (
    <div className="ccl ccl-settings">
      <h2>{words.product}</h2>
      <ModeSettings />
      <AnySession />
    </div>
  )
}

function AnySession(): ReactNode {
  const words = useWords()
  const id = useId()
  const remote = useRemote(getQuery('sessions', undefined))
  const [picked, setPicked] = useState(shownSessionId)
  if (!remote.data) return <Pending remote={remote} />

  const { sessions } = remote.data
  const sessionId = (sessions.find((session) => session.sessionId === picked) ?? sessions[0])?.sessionId
  if (!sessionId) return <Empty>{words.noSessions}</Empty>
  // The list is ordered by activity, which must not change the session that the user is working on.
  if (sessionId !== picked) setPicked(sessionId)
  return (
    <>
      <div className="ccl-setting">
        <label htmlFor={id}>{words.session}</label>
        <select id={id} value={sessionId} onChange={(event) => setPicked(event.target.value)}>
          {inFamilies(sessions).map((session) => (
            <option key={session.sessionId} value={session.sessionId}>
              {session.parentId && `↳ ${words.subagent}: `}
              {words.sessionName(session)}
            </option>
          ))}
        </select>
      </div>
      <Workbench key={sessionId} sessionId={sessionId} inSettings />
    </>
  )
}

/** Each session, followed by those of its subagents. */
function inFamilies(sessions: SessionView[]): SessionView[] {
  const ids = new Set(sessions.map(({ sessionId }) => sessionId))
  const familyOf = (head: SessionView): SessionView[] => [
    head,
    ...sessions.filter(({ parentId }) => parentId === head.sessionId).flatMap(familyOf),
  ]
  return sessions.filter(({ parentId }) => !parentId || !ids.has(parentId)).flatMap(familyOf)
}
