/** A "⋯" button with its menu. */
import { Menu } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useRef } from 'react'
import { Icon, type IconName } from '../host/icon.tsx'
import { Button } from './button.tsx'

/** Where an open menu is: under its button, or at the pointer. */
export type MenuPlace = 'button' | DOMRect

/** One thing that a menu can do. */
export type MenuEntry = [label: string, icon: IconName, run: () => void, enabled?: boolean]

interface Props {
  label: string
  entries: MenuEntry[]
  disabled?: boolean
  /** Undefined while closed. */
  place: MenuPlace | undefined
  onPlace(place: MenuPlace | undefined): void
}

/** The button has the focus again before an entry runs, so a dialog that the entry opens gives it back there. */
export function MenuButton({ label, entries, disabled, place, onPlace }: Props): ReactNode {
  const anchor = useRef<HTMLSpanElement>(null)
  const button = (
    <span ref={anchor} className="ccl-buttons">
      <Button
        size="sm"
        icon={<Icon name="more" size={16} />}
        aria-label={label}
        aria-haspopup="menu"
        aria-expanded={place !== undefined}
        disabled={disabled}
        onClick={() => onPlace(place ? undefined : 'button')}
      />
    </span>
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
      items={entries.map(([label, icon, , enabled = true], index) => ({
        id: String(index),
        label,
        icon: <Icon name={icon} />,
        disabled: !enabled,
      }))}
      onSelect={(id) => {
        onPlace(undefined)
        anchor.current?.querySelector('button')?.focus()
        entries[Number(id)]![2]()
      }}
      onClose={() => onPlace(undefined)}
    />
  )
}
