/** Makes a double click as harmless as a single one, whatever the first click has moved under the pointer. */

const SECOND_CLICK_MS = 1000
const SAME_SPOT_PX = 5

let lastClick: MouseEvent | undefined
let ignored: { click: MouseEvent; until: number } | undefined

/** Watches the page's clicks, and gives a function that stops watching. */
export function watchClicks(): () => void {
  const onClick = (event: MouseEvent): void => {
    // A click that a key or a script has made has no count.
    if (event.detail === 0) {
      if (event.isTrusted) lastClick = undefined
    } else if (ignored && performance.now() < ignored.until && distance(event, ignored.click) <= SAME_SPOT_PX) {
      event.preventDefault()
      event.stopImmediatePropagation()
    } else [lastClick, ignored] = [event, undefined]
  }
  // Whoever has typed or clicked elsewhere since means the next click.
  const onInput = (): void => {
    ignored = undefined
  }
  const watching = new AbortController()
  addEventListener('click', onClick, { capture: true, signal: watching.signal })
  addEventListener('input', onInput, { capture: true, signal: watching.signal })
  return () => watching.abort()
}

/** Ignores clicks on the spot of the one that started `action`, while it runs and for a moment after. */
export function ignoreSecondClick<Result>(action: Promise<Result>): Promise<Result> {
  const spot = lastClick && { click: lastClick, until: Number.POSITIVE_INFINITY }
  ignored = spot
  return action.finally(() => {
    if (spot) spot.until = performance.now() + SECOND_CLICK_MS
  })
}

function distance(a: MouseEvent, b: MouseEvent): number {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY)
}
