/** The host's icons. One that a release has renamed is left out. */
import * as primitives from '@deepseek-ai/dsh-client-ui-primitives'
import type { FC, ReactNode } from 'react'

const NAMES = {
  offload: 'ArchiveOutline',
  restore: 'UnarchiveOutline',
  clip: 'BranchOutline',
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
  read: 'BrowseOutline',
  search: 'SearchOutline',
  warning: 'WarningOutline',
} as const

/** What an icon stands for. */
export type IconName = keyof typeof NAMES

/** A decorative icon. */
export function Icon({ name, size = 14 }: { name: IconName; size?: number }): ReactNode {
  const Glyph: FC<{ size: number }> | undefined = Reflect.get(primitives, `Icon${NAMES[name]}Regular`)
  return (
    <span className="ccl-icon" data-icon={name} aria-hidden>
      {Glyph && <Glyph size={size} />}
    </span>
  )
}
