/** A notice of the plugin's in the chat, such as that of an automatic cut. */
import type { ReactNode } from 'react'
import type { NoticeRow as Row } from '../host/chat-nodes.ts'
import { Icon } from '../host/icon.tsx'
import { useWords } from '../words/language.ts'
import type { Words } from '../words/words.ts'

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
  if (notice?.kind === 'record') return notices.record(notice.title, notice.range)
  if (notice?.kind === 'moved') return notices.moved(notice.folder)
  return summary
}
