/** Draws only the rows of a long list that are in view. All rows have one height. */
import { type CSSProperties, type RefObject, useCallback, useLayoutEffect, useRef, useState } from 'react'

/** Rows drawn past each edge: they hide a late frame, and give the Tab key somewhere to go. */
const SPARE_ROWS = 8
/** The width under which the style sheet lays the workbench out for a phone. */
const NARROW_PX = 520

/** A window on a list. */
export interface Virtual<Item> {
  /** For the element that scrolls. */
  ref: RefObject<HTMLDivElement>
  /** For its one child, which holds the rows. */
  style: CSSProperties
  rows: { item: Item; index: number }[]
  /** Scrolls just far enough to show a row. */
  reveal(index: number): void
}

/** The window on `items`. The element that scrolls must be drawn whenever the caller is. */
export function useVirtual<Item>(items: readonly Item[], widePx: number, narrowPx = widePx): Virtual<Item> {
  const ref = useRef<HTMLDivElement>(null)
  const [top, setTop] = useState(0)
  const [fits, setFits] = useState(20)
  const [narrow, setNarrow] = useState(false)
  const rowPx = narrow ? narrowPx : widePx

  useLayoutEffect(() => {
    const element = ref.current!
    const measure = (): void => {
      setNarrow(element.offsetWidth < NARROW_PX)
      setTop(Math.floor(element.scrollTop / rowPx))
      setFits(Math.ceil(element.clientHeight / rowPx) + 1)
    }
    const observer = new ResizeObserver(measure)
    observer.observe(element)
    element.addEventListener('scroll', measure, { passive: true })
    return () => {
      observer.disconnect()
      element.removeEventListener('scroll', measure)
    }
  }, [rowPx])

  const reveal = useCallback(
    (index: number): void => {
      const element = ref.current!
      const least = (index + 1) * rowPx - element.clientHeight
      element.scrollTop = Math.min(Math.max(element.scrollTop, least), index * rowPx)
    },
    [rowPx],
  )

  const first = Math.max(0, Math.min(top, items.length - fits) - SPARE_ROWS)
  const rows = items.slice(first, top + fits + SPARE_ROWS).map((item, offset) => ({ item, index: first + offset }))
  const style = { height: items.length * rowPx, paddingTop: first * rowPx, '--ccl-row': `${rowPx}px` }
  return { ref, style, rows, reveal }
}
