/** A heading that opens to show more. */
import { type ReactNode, useState } from 'react'
import { Icon } from '../host/icon.tsx'

interface Props {
  heading: ReactNode
  /** Controls beside the heading, which stay in reach while it is closed. */
  aside?: ReactNode
  children: ReactNode
}

/** Its children are drawn only while it is open. */
export function Disclosure({ heading, aside, children }: Props): ReactNode {
  const [open, setOpen] = useState(false)
  return (
    <>
      <div className="ccl-disclosure">
        <button type="button" className="ccl-plain" aria-expanded={open} onClick={() => setOpen(!open)}>
          <Icon name="next" />
          {heading}
        </button>
        {aside}
      </div>
      {open && children}
    </>
  )
}
