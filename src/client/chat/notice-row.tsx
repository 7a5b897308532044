/** A notice of the plugin's in the chat, such as that of an automatic cut. */
import type { ReactNode } from 'react'
import type { Row } from '../host/chat-nodes.ts'
import { Icon } from '../host/icon.tsx'

/** One dim line. */
export function NoticeRow({ node }: { node: { data: Row } }): ReactNode {
  return (
    <p className="ccl ccl-notice">
      <Icon name="info" />
      {node.data.summary}
    </p>
  )
}
