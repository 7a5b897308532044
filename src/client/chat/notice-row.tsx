/** A notice of the plugin's in the chat, such as that of an automatic cut. */
import type { ReactNode } from 'react'
import type { Row } from '../host/chat-nodes.ts'
import { Icon } from '../host/icon.tsx'
import type { Words } from '../words/en.ts'
import { useWords } from '../words/language.ts'

/** One dim line. */
export function NoticeRow({ node }: { node: { data: Row } }): ReactNode {
  const words = useWords()
  return (
    <p className="ccl ccl-notice">
      <Icon name="info" />
      {wordNotice(words, node.data)}
    </p>
  )
}

function wordNotice({ notices }: Words, { notice, summary }: Row): string {
  if (notice?.kind === 'auto') return notices.auto(notice.spans, notice.tokens)
  if (notice?.kind === 'ask') return notices.ask(notice.candidates)
  if (notice?.kind === 'refold') return notices.refold(notice.blocks)
  return summary
}
