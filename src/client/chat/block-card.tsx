/** The card in the chat where a block begins. */
import { Button, Tag } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useState } from 'react'
import type { BlockView } from '../../api.ts'
import { BlockFacts } from '../blocks/block-facts.tsx'
import { Reader, readingOf } from '../blocks/reader.tsx'
import { chatActions } from '../data/actions.ts'
import { useRemote } from '../data/feed.ts'
import { useQuery } from '../data/query.ts'
import { useStore } from '../data/store.ts'
import type { Row } from '../host/chat-nodes.ts'
import type { SessionProps } from '../host/context.ts'
import { Icon } from '../host/icon.tsx'
import { Disclosure } from '../ui/disclosure.tsx'
import { Pending } from '../ui/placeholder.tsx'
import { useWords } from '../words/language.ts'

interface Props extends SessionProps {
  node: { data: Row }
  useChat?<Value>(select: (chat: { timeline?: { turnOrder?: number[] } }) => Value): Value
}

/** Shows while a block begins at its row. Blocks wholly before the loaded turns would pile up at the top, and wait. */
export function BlockCard({ sessionId, node, useChat }: Props): ReactNode {
  const firstLoaded = useChat?.((chat) => chat.timeline?.turnOrder?.[0]) ?? 1
  const block = useRemote('blocks', sessionId).data?.offloaded.find(({ firstSeq }) => firstSeq === node.data.seq)
  return block && block.turns.at(-1)! >= firstLoaded ? <Card sessionId={sessionId} block={block} /> : null
}

function Card({ sessionId, block }: { sessionId: string; block: BlockView }): ReactNode {
  const words = useWords()
  const actions = chatActions(sessionId)
  const { busy } = useStore(actions.status)
  const heading = (
    <>
      <Tag tone="neutral">
        <span className="ccl-card-state">{words.status.offloaded}&nbsp;</span>
        {block.id}
      </Tag>
      <span className="ccl-lines">
        <span className="ccl-ellipsis">{block.title}</span>
        <BlockFacts block={block} />
      </span>
    </>
  )
  const restore = (
    <Button
      variant="outline"
      size="sm"
      icon={<Icon name="restore" />}
      disabled={busy}
      onClick={() => actions.restore({ tombSeq: block.id })}
    >
      {words.restore}
    </Button>
  )
  return (
    <div className="ccl ccl-card" data-context-clip-card={block.id}>
      <Disclosure heading={heading} aside={restore}>
        <Digest sessionId={sessionId} block={block} />
      </Disclosure>
    </div>
  )
}

function Digest({ sessionId, block }: { sessionId: string; block: BlockView }): ReactNode {
  const words = useWords()
  const [reading, setReading] = useState(false)
  const { data, error, retry } = useQuery('digest', sessionId, { tombSeq: block.id }, { version: block.digestTokens })
  if (!data) return <Pending error={error} onRetry={retry} />
  return (
    <div className="ccl-digest">
      <p className="ccl-hint">{words.digestIntro}</p>
      <pre>{data.text}</pre>
      <Button size="sm" icon={<Icon name="read" />} onClick={() => setReading(true)}>
        {words.read}
      </Button>
      {reading && <Reader sessionId={sessionId} reading={readingOf(block)} onClose={() => setReading(false)} />}
    </div>
  )
}
