/** The next request, message by message, as the model will be sent it. */
import { Modal, Tag } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useState } from 'react'
import type { NextRequest, SentMessage } from '../../api.ts'
import { formatTokens } from '../../words/numbers.ts'
import { getQuery, useRemote } from '../data/queries.ts'
import { Pending } from '../ui/placeholder.tsx'
import { useVirtual } from '../ui/virtual.ts'
import { useWords } from '../words/language.ts'
import { Reader, type Reading } from './reader.tsx'

const ROW_PX = 32

/** A message, the tool schemas, or the place where the cache ends. */
type Line = SentMessage | 'tools' | 'break'

/** A click on a message shows its exact text. */
export function RequestDialog({ sessionId, onClose }: { sessionId: string; onClose(): void }): ReactNode {
  const words = useWords()
  const remote = useRemote(getQuery('request', sessionId))
  const [reading, setReading] = useState<Reading>()
  return (
    <Modal open className="ccl-reader" title={words.requestTitle} closeLabel={words.close} onClose={onClose}>
      <div className="ccl ccl-request">
        {remote.data ? <Messages request={remote.data} onRead={setReading} /> : <Pending remote={remote} />}
      </div>
      {reading && <Reader sessionId={sessionId} reading={reading} onClose={() => setReading(undefined)} />}
    </Modal>
  )
}

function Messages({ request, onRead }: { request: NextRequest; onRead(reading: Reading): void }): ReactNode {
  const words = useWords()
  const { messages, cache, toolTokens } = request
  const breakLine = cache.cachedTokens === 0 ? 0 : 1 + (cache.breaksAt ?? messages.length)
  const lines = (['tools', ...messages] as Line[]).toSpliced(breakLine, 0, 'break')
  const { ref, style, rows } = useVirtual(lines, ROW_PX)
  const showBreak = (): void => ref.current!.scrollTo(0, breakLine * ROW_PX - ref.current!.clientHeight / 2)
  return (
    <>
      <p className="ccl-hint">
        {words.requestHelp(request.tokens)}{' '}
        <button type="button" className="ccl-link" onClick={showBreak}>
          {words.showBreak}
        </button>
      </p>
      <div ref={ref} className="ccl-list">
        <ul style={style} aria-label={words.requestTitle}>
          {rows.map(({ item }) => (
            <li
              key={typeof item === 'string' ? item : item.seq}
              className="ccl-row"
              data-kind={typeof item === 'string' ? item : item.kind}
            >
              {item === 'break' && <span className="ccl-ellipsis">{words.cacheBreak(cache)}</span>}
              {item === 'tools' && <Cells kind={words.tools} text={words.toolsPreview} tokens={toolTokens} />}
              {typeof item === 'object' && <Message message={item} onRead={onRead} />}
            </li>
          ))}
        </ul>
      </div>
    </>
  )
}

function Message({ message, onRead }: { message: SentMessage; onRead(reading: Reading): void }): ReactNode {
  const { seq, turn, block, preview, tokens } = message
  const words = useWords()
  const kind = words.messageKinds[message.kind]
  const title = turn === null ? kind : `${words.turn(turn)} · ${kind}`
  return (
    <button type="button" className="ccl-plain" onClick={() => onRead({ title, source: { sentSeq: seq } })}>
      <Cells {...{ turn, kind, block, tokens }} text={preview} />
    </button>
  )
}

function Cells(props: { turn?: number | null; kind: string; block?: string; text: string; tokens: number }): ReactNode {
  return (
    <>
      <span className="ccl-number">{props.turn}</span>
      <span className="ccl-step-name">{props.kind}</span>
      {props.block && <Tag tone="neutral">{props.block}</Tag>}
      <span className="ccl-ellipsis ccl-grow">{props.text}</span>
      <span className="ccl-size">{formatTokens(props.tokens)}</span>
    </>
  )
}
