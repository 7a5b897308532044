/** The card in the chat where a block begins. */
import { Tag } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useState } from 'react'
import type { BlockView } from '../../api.ts'
import { BlockFacts, isCompacted, stateOf } from '../blocks/block-facts.tsx'
import { actionsOf } from '../data/actions.ts'
import { getQuery, postQuery, useRemote } from '../data/queries.ts'
import { useStore } from '../data/store.ts'
import { Reader, readingOf } from '../dialogs/reader.tsx'
import type { PartRow } from '../host/chat-nodes.ts'
import type { SessionProps } from '../host/context.ts'
import { Icon } from '../host/icon.tsx'
import { Button } from '../ui/button.tsx'
import { Disclosure } from '../ui/disclosure.tsx'
import { Pending } from '../ui/placeholder.tsx'
import { useWords } from '../words/language.ts'

interface Props extends SessionProps {
  node: { data: PartRow }
  useChat?<Value>(select: (chat: { timeline?: { turnOrder?: number[] } }) => Value): Value
}

interface BlockProps {
  sessionId: string
  block: BlockView
}

/** Shows while a block begins at its row. Blocks wholly before the loaded turns would pile up at the top, and wait. */
export function BlockCard({ sessionId, node, useChat }: Props): ReactNode {
  const firstLoaded = useChat?.((chat) => chat.timeline?.turnOrder?.[0]) ?? 1
  const blocks = useRemote(getQuery('blocks', sessionId)).data?.offloaded
  const block = blocks?.find(({ firstSeq }) => firstSeq === node.data.seq)
  return block && block.turns.at(-1)! >= firstLoaded ? <Card sessionId={sessionId} block={block} /> : null
}

function Card({ sessionId, block }: BlockProps): ReactNode {
  const words = useWords()
  const actions = actionsOf(sessionId)
  const { busy } = useStore(actions.status)
  const [reading, setReading] = useState(false)
  const state = stateOf(words, block)
  const heading = (
    <>
      <Tag tone="neutral">
        <span className={state ? undefined : 'ccl-card-state'}>{state ?? words.status.offloaded}&nbsp;</span>
        {block.id}
      </Tag>
      <span className="ccl-lines">
        <span className="ccl-ellipsis">{block.title}</span>
        <BlockFacts block={block} />
      </span>
    </>
  )
  const restore = !isCompacted(block) && (
    <Button
      variant="outline"
      size="sm"
      icon={<Icon name="restore" />}
      disabled={busy || !block.can.restore}
      title={block.can.restore ? undefined : words.tooLarge}
      onClick={() => actions.restore({ tombSeq: block.id })}
    >
      {words.restore}
    </Button>
  )
  return (
    <div className="ccl ccl-card" data-context-clip-card={block.id}>
      <Disclosure heading={heading} aside={restore}>
        <div className="ccl-digest">
          {isCompacted(block) ? (
            <p className="ccl-hint">{words.compactedIntro}</p>
          ) : (
            <Digest {...{ sessionId, block }} />
          )}
          <Button size="sm" icon={<Icon name="read" />} onClick={() => setReading(true)}>
            {words.read}
          </Button>
        </div>
      </Disclosure>
      {reading && <Reader sessionId={sessionId} reading={readingOf(block)} onClose={() => setReading(false)} />}
    </div>
  )
}

function Digest({ sessionId, block }: BlockProps): ReactNode {
  const words = useWords()
  const digest = useRemote(postQuery('digest', sessionId, { tombSeq: block.id }))
  if (!digest.data) return <Pending remote={digest} />
  return (
    <>
      <p className="ccl-hint">{words.digestIntro}</p>
      <pre>{digest.data.text}</pre>
    </>
  )
}
