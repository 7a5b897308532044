/** The host's icons, and scissors, which it lacks. One that a release has renamed is left out. */
import * as primitives from '@deepseek-ai/dsh-client-ui-primitives'
import type { FC, ReactNode } from 'react'

const NAMES = {
  offload: 'ArchiveOutline',
  restore: 'UnarchiveOutline',
  pin: 'PinOutline',
  check: 'CheckOutline',
  close: 'CloseOutline',
  copy: 'CopyOutline',
  download: 'DownloadOutline',
  edit: 'EditOutline',
  info: 'InfoOutline',
  locate: 'RightUpOutline',
  merge: 'LinkOutline',
  unmerge: 'CompareSplitOutline',
  more: 'EllipsisOutline',
  next: 'ChevronRightOutline',
  drop: 'TrashOutline',
  read: 'BrowseOutline',
  search: 'SearchOutline',
  warning: 'WarningOutline',
} as const

/** What an icon stands for. */
export type IconName = keyof typeof NAMES | 'clip'

/** A decorative icon. */
export function Icon({ name, size = 14 }: { name: IconName; size?: number }): ReactNode {
  const Glyph: FC<{ size: number }> | undefined =
    name === 'clip' ? Scissors : Reflect.get(primitives, `Icon${NAMES[name]}Regular`)
  return (
    <span className="ccl-icon" data-icon={name} aria-hidden>
      {Glyph && <Glyph size={size} />}
    </span>
  )
}

function Scissors({ size }: { size: number }): ReactNode {
  return (
    <svg width={size} height={size} viewBox="0 0 16 16" fill="none" stroke="currentColor" aria-hidden="true">
      <circle cx="4" cy="12" r="2.2" />
      <circle cx="12" cy="12" r="2.2" />
      <path d="M5.3 10.2 12 1.8M10.7 10.2 4 1.8" strokeLinecap="round" />
    </svg>
  )
}
