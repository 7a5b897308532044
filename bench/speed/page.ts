/** Times the Context tab in a real Chromium. Clocks run inside the page, from an input to the frame that answers it. */
import type { Locator, Page } from 'playwright-core'
import { launchBrowser, openWindow } from '../../testbed/browser.ts'
import type { Chat } from '../../testbed/chat.ts'
import type { Figure } from './figures.ts'

declare const scheduler: { postTask(task: () => void, options: { priority: string }): void }

const SCROLL_FRAMES = 120
const SCROLL_PX = 120
const CUT_TURNS = 10
/** Limits in milliseconds: for a view to open, for an outcome, for an answer to typing, and between frames. */
const LIMITS = { view: 500, outcome: 150, typing: 100, medianFrame: 20, worstFrame: 50 }

/** The open tab, and the figures taken so far. */
class Timer {
  readonly figures: Figure[] = []
  readonly bench: Locator

  constructor(
    readonly page: Page,
    private readonly targeted: boolean,
  ) {
    this.bench = page.getByRole('region', { name: 'Context clip' })
  }

  button(name: string): Locator {
    return this.bench.getByRole('button', { name, exact: true })
  }

  add(what: string, value: number, limit: keyof typeof LIMITS): void {
    this.figures.push({ what, value, unit: 'ms', limit: this.targeted ? LIMITS[limit] : undefined })
  }

  /** From a click on `target` until the page shows `selector`. */
  async click(what: string, limit: keyof typeof LIMITS, target: Locator, selector: string): Promise<void> {
    await settle(this.page)
    this.add(what, await time(this.page, 'click', selector, () => target.click()), limit)
  }

  /** From typing into the field named `label` until the page shows `selector`. */
  async type(what: string, label: string, text: string, selector: string): Promise<void> {
    const field = this.bench.getByLabel(label)
    await field.click()
    await settle(this.page)
    this.add(what, await time(this.page, 'input', selector, () => field.fill(text)), 'typing')
  }

  async scroll(): Promise<void> {
    await settle(this.page)
    const frames = (await scroll(this.bench.getByRole('tree'))).sort((a, b) => a - b)
    this.add('Median frame while scrolling', frames[frames.length >> 1]!, 'medianFrame')
    this.add('Worst frame while scrolling', frames.at(-1)!, 'worstFrame')
  }

  /** Cuts what is selected and takes that back, then goes through the views that every session has. */
  async cutAndLook(query: string): Promise<void> {
    const offload = (): Promise<void> =>
      this.click('Offload, to its outcome', 'outcome', this.button('Offload'), '.ccl-outcome[data-undo]')
    this.add('Offload, to the redrawn list', await time(this.page, 'click', '.ccl-turn[data-hidden]', offload), 'view')
    await this.click('Undo, to its outcome', 'outcome', this.button('Undo'), '.ccl-outcome:not([data-undo]) .ccl-quote')
    await this.click('Sort by size', 'typing', this.button('Largest first'), '.ccl-list-head [aria-pressed="true"]')
    await this.type('Search', 'Search all turns', query, '[aria-busy="false"] [data-kind="hit"]')
    const hit = this.bench.locator('[data-kind="hit"] mark').first()
    await this.click('Open a hit', 'view', hit, 'mark[aria-current]')
    await this.page.keyboard.press('Escape')
    await this.click('Open the next request', 'view', this.button('in the next request'), '.ccl-request .ccl-row')
    await this.page.keyboard.press('Escape')
    await this.click('Open Savings', 'view', this.bench.getByRole('tab', { name: 'Savings' }), '.ccl-evidence')
  }
}

/** Times the tab on a session of many turns: a cut of ten in its middle, and every view. */
export function timePage(chat: Chat, targeted: boolean): Promise<Figure[]> {
  return withTab(chat, targeted, async (timer) => {
    await timer.scroll()
    const { candidates } = await chat.get('state')
    const cut = candidates.slice(candidates.length >> 1).slice(0, CUT_TURNS)
    const range = cut.map(({ turn }: { turn: number }) => turn).join(',')
    await timer.type('Preview', 'Range of turns', range, '.ccl-footer .ccl-quote')
    const twist = timer.bench.locator(`[data-turn="${cut[0].turn}"] [data-does="open"]`)
    await timer.click('Open a turn', 'typing', twist, '[data-kind="step"]')
    await timer.cutAndLook(cut.at(-1).title)
  })
}

/** Times the tab on a session of one long turn: a cut of its first steps, and every view. */
export function timeLongTurnPage(chat: Chat, targeted: boolean): Promise<Figure[]> {
  return withTab(chat, targeted, async (timer) => {
    const box = (step: number): Locator => timer.bench.locator(`[data-step="${step}"] .ccl-check`)
    await timer.click('Open a turn', 'typing', timer.bench.locator('[data-does="open"]').first(), '[data-kind="step"]')
    await timer.click('Preview', 'typing', box(1), '.ccl-footer .ccl-preview > *')
    await timer.scroll()
    await timer.bench.getByRole('tree').evaluate((list) => list.scrollTo(0, 0))
    await box(CUT_TURNS).click({ modifiers: ['Shift'] })
    await timer.cutAndLook('which function returns the options')
  })
}

async function withTab(chat: Chat, targeted: boolean, run: (timer: Timer) => Promise<void>): Promise<Figure[]> {
  const browser = await launchBrowser()
  try {
    // tsx wraps named functions in a helper, which those that run in the page must find there.
    const prepare = (page: Page): Promise<unknown> => page.addInitScript('globalThis.__name = (value) => value')
    const { page } = await openWindow(browser, chat, { prepare })
    page.setDefaultTimeout(120_000)
    await page.locator('[data-turn-tail]').last().waitFor()
    const timer = new Timer(page, targeted)
    await timer.click('Open the tab', 'view', page.getByRole('tab', { name: 'Context', exact: true }), '.ccl-turn')
    await run(timer)
    return timer.figures
  } finally {
    await browser.close()
  }
}

/** Waits as a person does between two actions, so that the last one's redraw is not charged to the next. */
async function settle(page: Page): Promise<void> {
  await page.waitForTimeout(400)
  await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve, { timeout: 1000 })))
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
          if (!start || !document.querySelector(selector)) return void requestAnimationFrame(look)
          // An ordinary task would wait behind all the events that the host has pushed meanwhile.
          scheduler.postTask(() => resolve(performance.now() - start), { priority: 'user-blocking' })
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
