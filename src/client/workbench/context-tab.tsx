/** The Context tab beside Chat. */
import type { ReactNode } from 'react'
import { usePush } from '../data/actions.ts'
import type { SessionProps } from '../host/context.ts'
import { Workbench } from './workbench.tsx'

/** The workbench of the open session. The attribute has the host fix its height and float the composer over it. */
export function ContextTab(props: SessionProps): ReactNode {
  usePush(props)
  return (
    <div className="ccl ccl-tab" data-conversation-composer-overlay="">
      <Workbench sessionId={props.sessionId} />
    </div>
  )
}
