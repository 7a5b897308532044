/** The blocks of a session: read, search, rename, regroup and restore them. */
import { Button, Input, Tag } from '@deepseek-ai/dsh-client-ui-primitives'
import { type MouseEvent, type ReactNode, useState } from 'react'
import type { BlockView, State } from '../../api.ts'
import { LIMITS } from '../../limits.ts'
import type { Actions } from '../data/actions.ts'
import { useStore } from '../data/store.ts'
import { Icon } from '../host/icon.tsx'
import { Empty } from '../ui/placeholder.tsx'
import { useVirtual } from '../ui/virtual.ts'
import { useWords } from '../words/language.ts'
import { RenameDialog, RestoreAllDialog } from './block-dialogs.tsx'
import { BlockFacts } from './block-facts.tsx'
import { BlockMenu, type MenuPlace } from './block-menu.tsx'
import { Reader, type Reading, readingOf } from './reader.tsx'
import { SearchResults } from './search-results.tsx'

const ROW_PX = 54

/** The list of blocks or, while there is a query, the passages that match it. */
export function BlocksPane({ state, actions }: { state: State; actions: Actions }): ReactNode {
  const words = useWords()
  const { busy } = useStore(actions.status)
  const [text, setText] = useState('')
  const [reading, setReading] = useState<Reading>()
  const [renaming, setRenaming] = useState<BlockView>()
  const [restoringAll, setRestoringAll] = useState(false)
  const query = text.trim()
  const blocks = state.offloaded
  return (
    <>
      <div className="ccl-toolbar">
        <Input
          type="search"
          className="ccl-search"
          icon={<Icon name="search" />}
          aria-label={words.search}
          placeholder={words.search}
          maxLength={LIMITS.query}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <Button
          variant="outline"
          size="sm"
          disabled={busy || blocks.length === 0}
          onClick={() => setRestoringAll(true)}
        >
          {words.restoreAll}
        </Button>
      </div>
      {query ? (
        <SearchResults state={state} query={query} onRead={setReading} />
      ) : (
        <BlockList
          blocks={blocks}
          actions={actions}
          onRead={(block) => setReading(readingOf(block))}
          onRename={setRenaming}
        />
      )}
      {!query && blocks.length > 0 && <p className="ccl-hint">{words.blocksHint}</p>}
      {reading && <Reader sessionId={state.sessionId} reading={reading} onClose={() => setReading(undefined)} />}
      {renaming && <RenameDialog actions={actions} block={renaming} onClose={() => setRenaming(undefined)} />}
      {restoringAll && <RestoreAllDialog actions={actions} onClose={() => setRestoringAll(false)} />}
    </>
  )
}

interface ListProps {
  blocks: BlockView[]
  actions: Actions
  onRead(block: BlockView): void
  onRename(block: BlockView): void
}

function BlockList({ blocks, ...handlers }: ListProps): ReactNode {
  const words = useWords()
  const { ref, style, rows } = useVirtual(blocks, ROW_PX)
  const [menu, setMenu] = useState<{ id: string; place: MenuPlace }>()
  const openAtPointer = (event: MouseEvent, id: string): void => {
    event.preventDefault()
    setMenu({ id, place: new DOMRect(event.clientX, event.clientY) })
  }
  return (
    <div ref={ref} className="ccl-list">
      {blocks.length === 0 && <Empty>{words.noBlocks}</Empty>}
      <ul style={style} aria-label={words.panes.blocks}>
        {rows.map(({ item: block, index }) => (
          <li key={block.id} className="ccl-row ccl-block" onContextMenu={(event) => openAtPointer(event, block.id)}>
            <button type="button" className="ccl-plain" onClick={() => handlers.onRead(block)}>
              <Tag tone="neutral">{block.id}</Tag>
              <span className="ccl-lines">
                <span className="ccl-ellipsis">{block.title}</span>
                <BlockFacts block={block} />
              </span>
              {block.merged && <Tag>{words.merged}</Tag>}
              {block.compacted && <Tag>{words.status.compacted}</Tag>}
            </button>
            <BlockMenu
              block={block}
              previous={blocks[index - 1]}
              place={menu?.id === block.id ? menu.place : undefined}
              onPlace={(place) => setMenu(place && { id: block.id, place })}
              {...handlers}
            />
          </li>
        ))}
      </ul>
    </div>
  )
}
