/** A heading that opens to show more. */
import { type ReactNode, useId } from 'react'
import { useKept } from '../data/store.ts'
import { Icon } from '../host/icon.tsx'

interface Props {
  heading: ReactNode
  /** Controls beside the heading, which stay in reach while it is closed. */
  aside?: ReactNode
  /** The name under which it is still open the next time that it is drawn. */
  keepAs?: string
  children: ReactNode
}

/** Its children are drawn only while it is open. */
export function Disclosure({ heading, aside, keepAs, children }: Props): ReactNode {
  const own = useId()
  const [open, setOpen] = useKept(keepAs ?? own, false)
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
