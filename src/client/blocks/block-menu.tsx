/** The menu of a block, which its button and a right-click both open. */
import { Button, Menu } from '@deepseek-ai/dsh-client-ui-primitives'
import type { ReactNode } from 'react'
import type { BlockView } from '../../api.ts'
import type { Actions } from '../data/actions.ts'
import { useStore } from '../data/store.ts'
import { Icon, type IconName } from '../host/icon.tsx'
import { useWords } from '../words/language.ts'

/** Where an open menu is: under its button, or at the pointer. */
export type MenuPlace = 'button' | DOMRect

interface Props {
  block: BlockView
  previous: BlockView | undefined
  actions: Actions
  /** Undefined while closed. */
  place: MenuPlace | undefined
  onPlace(place: MenuPlace | undefined): void
  onRead(block: BlockView): void
  onRename(block: BlockView): void
}

/** The button with its menu. */
export function BlockMenu({ block, previous, actions, place, onPlace, onRead, onRename }: Props): ReactNode {
  const words = useWords()
  const { busy } = useStore(actions.status)
  const entries: [label: string, icon: IconName, run: () => void, disabled?: boolean][] = [
    [words.read, 'read', () => onRead(block)],
    [words.rename, 'edit', () => onRename(block)],
    [words.locate, 'locate', () => actions.locate(block)],
    [words.copy, 'copy', () => actions.copy(block)],
    [words.exportMarkdown, 'download', () => actions.export(block, 'markdown')],
    [words.exportJson, 'download', () => actions.export(block, 'json')],
    [words.merge, 'merge', () => actions.regroup('merge', block), !previous],
    [words.unmerge, 'unmerge', () => actions.regroup('unmerge', block), !block.merged],
    [words.restore, 'restore', () => actions.restore({ tombSeq: block.id })],
  ]
  const button = (
    <Button
      size="sm"
      icon={<Icon name="more" size={16} />}
      aria-label={words.blockMenu(block.id)}
      aria-haspopup="menu"
      aria-expanded={place !== undefined}
      onClick={() => onPlace(place ? undefined : 'button')}
    />
  )
  return (
    <Menu
      portal
      autoFocus
      open={place !== undefined}
      anchor={button}
      align={place === 'button' ? 'end' : 'start'}
      getAnchorRect={typeof place === 'object' ? () => place : undefined}
      anchorPoint={typeof place === 'object' ? { x: place.x, y: place.y } : undefined}
      items={entries.map(([label, icon, , disabled], index) => ({
        id: String(index),
        label,
        icon: <Icon name={icon} />,
        disabled: busy || disabled,
      }))}
      onSelect={(id) => {
        onPlace(undefined)
        entries[Number(id)]![2]()
      }}
      onClose={() => onPlace(undefined)}
    />
  )
}
