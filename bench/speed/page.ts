/** Times the Context tab in a real Chromium. Clocks run inside the page, from an input to the frame that answers it. */
import type { Locator, Page } from 'playwright-core'
import { launchBrowser, openWindow } from '../../testbed/browser.ts'
import type { Chat } from '../../testbed/chat.ts'

const SCROLL_FRAMES = 180
const SCROLL_PX = 120
const CUT_TURNS = 10

/** What a user waits for, in milliseconds. */
export interface PageTimes {
  /** From the click on the tab to the list of turns. */
  usableMs: number
  /** Between frames while the list scrolls. */
  worstFrameMs: number
  medianFrameMs: number
  /** From typing a range of ten turns to its price, with the pause that waits for more keys. */
  previewMs: number
  /** From the click to the updated list and the outcome. */
  offloadMs: number
  /** NaN when the restore is refused, as it is in a session that is over the model's window. */
  restoreMs: number
  /** From typing a word to its passages, with the pause that waits for more keys. */
  searchMs: number
}

/** Opens `chat`, then scrolls, previews, cuts ten turns in its middle, searches them and undoes the cut. */
export async function timePage(chat: Chat): Promise<PageTimes> {
  const browser = await launchBrowser()
  try {
    // tsx wraps named functions in a helper, which those that run in the page must find there.
    const prepare = (page: Page): Promise<unknown> => page.addInitScript('globalThis.__name = (value) => value')
    const { page } = await openWindow(browser, chat, { prepare })
    page.setDefaultTimeout(120_000)
    await page.locator('[data-turn-tail]').last().waitFor()
    await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)))

    const bench = page.getByRole('region', { name: 'Context clip' })
    const button = (name: string): Locator => bench.getByRole('button', { name, exact: true })
    const tab = page.getByRole('tab', { name: 'Context', exact: true })
    const usableMs = await time(page, 'click', '.ccl-turn', () => tab.click())
    const frames = (await scroll(bench.getByRole('listbox'))).sort((a, b) => a - b)

    const { candidates } = await chat.get('state')
    const cut = candidates.slice(candidates.length >> 1).slice(0, CUT_TURNS)
    const range = cut.map(({ turn }: { turn: number }) => turn).join(',')
    const previewMs = await time(page, 'input', '.ccl-footer .ccl-quote', () =>
      bench.getByLabel('Range of turns').fill(range),
    )
    const offloadMs = await time(page, 'click', '.ccl-outcome[data-undo]', () => button('Offload').click())

    await bench.getByRole('tab', { name: 'Blocks' }).click()
    const search = bench.getByLabel('Search offloaded text')
    const searchMs = await time(page, 'input', '.ccl-list[aria-busy="false"]', () => search.fill(cut.at(-1).title))
    await bench.getByRole('tab', { name: 'Turns' }).click()
    const undoMs = await time(page, 'click', '.ccl-outcome:not([data-undo])', () => button('Undo').click())
    const restoreMs = (await bench.locator('.ccl-outcome[role="alert"]').count()) > 0 ? Number.NaN : undoMs

    const [worstFrameMs, medianFrameMs] = [frames.at(-1)!, frames[frames.length >> 1]!]
    return { usableMs, worstFrameMs, medianFrameMs, previewMs, offloadMs, restoreMs, searchMs }
  } finally {
    await browser.close()
  }
}

/** The time from the last `event` that `act` causes to the end of the first frame that holds `selector`. */
async function time(page: Page, event: string, selector: string, act: () => Promise<void>): Promise<number> {
  const clock = await page.evaluateHandle(
    ({ event, selector }) => {
      const elapsed = new Promise<number>((resolve, reject) => {
        let start = Number.NaN
        const begin = ({ timeStamp }: Event): void => {
          start = timeStamp
        }
        addEventListener(event, begin, true)
        const look = (): void => {
          if (start && document.querySelector(selector)) setTimeout(() => resolve(performance.now() - start))
          else requestAnimationFrame(look)
        }
        look()
        setTimeout(() => reject(new Error(`The page never showed ${selector}`)), 120_000)
      })
      return { elapsed }
    },
    { event, selector },
  )
  await act()
  return clock.evaluate(({ elapsed }) => elapsed)
}

/** The gaps between frames while `list` scrolls, turning round at its ends. */
function scroll(list: Locator): Promise<number[]> {
  return list.evaluate(
    async (element, { frames, step }) => {
      const frame = (): Promise<number> => new Promise(requestAnimationFrame)
      const gaps: number[] = []
      for (let last = await frame(); gaps.length < frames; ) {
        const before = element.scrollTop
        element.scrollTop += step
        if (element.scrollTop === before) step = -step
        const now = await frame()
        gaps.push(now - last)
        last = now
      }
      return gaps
    },
    { frames: SCROLL_FRAMES, step: SCROLL_PX },
  )
}
