/** The blocks of a session: read, rename, export, regroup and restore them. */
import { Tag } from '@deepseek-ai/dsh-client-ui-primitives'
import { type MouseEvent, type ReactNode, useState } from 'react'
import type { BlockView, State } from '../../api.ts'
import type { Actions } from '../data/actions.ts'
import { useStore } from '../data/store.ts'
import { RenameDialog, RestoreAllDialog } from '../dialogs/block-dialogs.tsx'
import { ExportDialog } from '../dialogs/export-dialog.tsx'
import { Reader, readingOf } from '../dialogs/reader.tsx'
import { Button } from '../ui/button.tsx'
import { MenuButton, type MenuEntry, type MenuPlace } from '../ui/menu-button.tsx'
import { Empty } from '../ui/placeholder.tsx'
import { useVirtual } from '../ui/virtual.ts'
import { useWords } from '../words/language.ts'
import { BlockFacts, stateOf } from './block-facts.tsx'

const ROW_PX = 54

type Dialog = { kind: 'read' | 'rename' | 'export'; block: BlockView } | { kind: 'restore-all' }

/** The list of blocks. Each offers what the server says can be done to it. */
export function BlocksPane({ state, actions }: { state: State; actions: Actions }): ReactNode {
  const words = useWords()
  const { busy } = useStore(actions.status)
  const blocks = state.offloaded
  const { ref, style, rows } = useVirtual(blocks, ROW_PX)
  const [dialog, setDialog] = useState<Dialog>()
  const [menu, setMenu] = useState<{ id: string; place: MenuPlace }>()
  const free = !busy && !state.readOnly
  const onClose = (): void => setDialog(undefined)

  const openAtPointer = (event: MouseEvent, id: string): void => {
    event.preventDefault()
    setMenu({ id, place: new DOMRect(event.clientX, event.clientY) })
  }
  const merge = (block: BlockView): void => {
    // The block's own row is about to go, and the focus with it.
    const previous = ref.current?.querySelector(`[data-block="${block.id}"]`)?.previousElementSibling
    previous?.querySelector<HTMLElement>('[aria-haspopup]')?.focus()
    void actions.regroup('merge', block)
  }
  const entriesOf = (block: BlockView): MenuEntry[] => [
    [words.read, 'read', () => setDialog({ kind: 'read', block })],
    [words.rename, 'edit', () => setDialog({ kind: 'rename', block }), free && block.can.rename],
    [words.locate, 'locate', () => actions.locate(block)],
    [words.copy, 'copy', () => actions.export({ tombSeq: block.id, format: 'markdown' }, 'clipboard'), !busy],
    [words.exportMenu, 'download', () => setDialog({ kind: 'export', block })],
    [words.merge, 'merge', () => merge(block), free && block.can.merge],
    [words.unmerge, 'unmerge', () => actions.regroup('unmerge', block), free && block.can.unmerge],
    [words.restore, 'restore', () => actions.restore({ tombSeq: block.id }), free && block.can.restore],
  ]

  return (
    <>
      <div className="ccl-toolbar">
        <Button
          variant="outline"
          size="sm"
          disabled={!free || !blocks.some(({ can }) => can.restore)}
          onClick={() => setDialog({ kind: 'restore-all' })}
        >
          {words.restoreAll}
        </Button>
      </div>
      <div ref={ref} className="ccl-list">
        {blocks.length === 0 && <Empty>{words.noBlocks}</Empty>}
        <ul style={style} aria-label={words.panes.blocks}>
          {rows.map(({ item: block }) => (
            <li
              key={block.id}
              className="ccl-row ccl-block"
              data-block={block.id}
              onContextMenu={(event) => openAtPointer(event, block.id)}
            >
              <button type="button" className="ccl-plain" onClick={() => setDialog({ kind: 'read', block })}>
                <Tag tone="neutral">{block.id}</Tag>
                <span className="ccl-lines">
                  <span className="ccl-ellipsis">{block.title}</span>
                  <BlockFacts block={block} />
                </span>
                {block.merged && <Tag>{words.merged}</Tag>}
                {stateOf(words, block) && <Tag>{stateOf(words, block)}</Tag>}
              </button>
              <MenuButton
                label={words.blockMenu(block.id)}
                entries={entriesOf(block)}
                place={menu?.id === block.id ? menu.place : undefined}
                onPlace={(place) => setMenu(place && { id: block.id, place })}
              />
            </li>
          ))}
        </ul>
      </div>
      {blocks.length > 0 && <p className="ccl-hint">{words.blocksHint}</p>}
      {dialog?.kind === 'read' && (
        <Reader sessionId={state.sessionId} reading={readingOf(dialog.block)} onClose={onClose} />
      )}
      {dialog?.kind === 'rename' && <RenameDialog block={dialog.block} {...{ actions, onClose }} />}
      {dialog?.kind === 'export' && <ExportDialog what={dialog.block} {...{ actions, onClose }} />}
      {dialog?.kind === 'restore-all' && <RestoreAllDialog {...{ actions, onClose }} />}
    </>
  )
}
