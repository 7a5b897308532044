/** What the page's tests share: a host, a browser, sessions whose turns can be told apart in a request, and locators. */
import type { Browser, Locator, Page } from 'playwright-core'
import { afterAll, afterEach, beforeAll, expect } from 'vitest'
import { launchBrowser, openWindow, type Window } from '../../testbed/browser.ts'
import type { Chat } from '../../testbed/chat.ts'
import { Host, type HostOptions } from '../../testbed/host.ts'
import { LogWriter, type TurnScript } from '../../testbed/log.ts'
import type { Step } from '../../testbed/model.ts'
import { textOf } from '../../testbed/wire.ts'

/** Without the host's animations, no click waits for one to end. */
const QUICK = { reducedMotion: 'reduce' } as const

/**
 * Starts a host and a browser for a test file. A test fails if its page throws or asks for anything off the host.
 *
 * The host's page takes seconds to load, so tests share one window and pick their session in its sidebar. A test that
 * passes options gets a window of its own.
 */
export function usePage(options?: HostOptions) {
  let host: Host
  let browser: Browser
  let shared: Window | undefined
  const own: Window[] = []

  beforeAll(async () => {
    host = await Host.start(options)
    browser = await launchBrowser()
  })
  afterEach(async ({ task }) => {
    const faults = [...own, ...(shared ? [shared] : [])].flatMap(({ errors, blocked }) => [...errors, ...blocked])
    const spoilt = faults.length > 0 || task.result?.state === 'fail'
    if (shared && spoilt) own.push(shared)
    if (spoilt) shared = undefined
    for (const { page } of own.splice(0)) await page.context().close()
    expect(faults).toEqual([])
  })
  afterAll(async () => {
    await browser?.close()
    await host?.stop()
  })

  return {
    /** A stored session: `turns` turns like those of `work`, or the given ones. It is far cheaper than playing them. */
    async newChat(turns: number | TurnScript[]): Promise<Chat> {
      if (turns === 0) return host.newChat()
      const log = new LogWriter()
      log.now = Date.now
      for (const turn of typeof turns === 'number' ? tasks(1, turns) : turns) log.turn(turn)
      const chat = await host.storeChat(log.events)
      // The page hears of a session when the host wakes it.
      await host.inside(async ({ ctx }, id) => void (await ctx.get('sessionController').resolveAgent(id)), chat.id)
      return chat
    },
    async open(chat: Chat, options?: Parameters<typeof openWindow>[2]): Promise<Page> {
      if (options) {
        own.push(await openWindow(browser, chat, { ...QUICK, ...options }))
        return own.at(-1)!.page
      }
      if (shared) await switchTo(shared.page, chat)
      shared ??= await openWindow(browser, chat, { ...QUICK, permissions: ['clipboard-read', 'clipboard-write'] })
      return shared.page
    },
  }
}

async function switchTo(page: Page, chat: Chat): Promise<void> {
  while ((await page.getByRole('dialog').count()) > 0) await page.keyboard.press('Escape')
  await page.locator(`[role="treeitem"][data-row-key*="${chat.id}"]`).click()
  await page.locator(`[data-conversation-session="${chat.id}"]`).waitFor()
}

/** A file in plain words, of which a digest keeps nothing. */
export function payload(number: number, lines = 100): string {
  return `the payload of turn ${number} begins\n${'and it goes on in the same way\n'.repeat(lines)}`
}

/** A stored step that reads `result`. */
export function reading(result: string, file_path = 'notes.txt') {
  return { calls: [{ name: 'read', input: { file_path }, result }] }
}

/** Stored turns `first` to `last`, like those of `work`. */
export function tasks(first: number, last = first, lines = 100): TurnScript[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index).map((turn) => ({
    prompt: `Task number ${turn}`,
    steps: [reading(payload(turn, lines), `notes-${turn}.txt`)],
    answer: `Finished **task ${turn}**.`,
  }))
}

/** Takes turns `first` to `last`. Each reads the payload of its number. */
export async function work(chat: Chat, first: number, last = first, lines = 100): Promise<void> {
  for (let turn = first; turn <= last; turn++) {
    const file_path = chat.host.file(`notes-${turn}.txt`, payload(turn, lines))
    await chat.say(`Task number ${turn}`, [
      { calls: [{ name: 'read', input: { file_path } }] },
      { text: `Finished **task ${turn}**.` },
    ])
  }
}

/** The turns of `work` that a request holds in full. */
export function turnsIn(body: Parameters<typeof textOf>[0]): number[] {
  return [...textOf(body).matchAll(/the payload of turn (\d+) begins/g)].map((match) => Number(match[1]))
}

/** Takes a short turn, and gives the turns of `work` that the model was sent in full. */
export async function sentTurns(chat: Chat): Promise<number[]> {
  return turnsIn(await chat.say('Go on.'))
}

/** The button with exactly this name. */
export function button(within: Page | Locator, name: string): Locator {
  return within.getByRole('button', { name, exact: true })
}

/** Waits until `locator` is visible and holds `text`. */
export async function shows(locator: Locator, text: string | RegExp): Promise<void> {
  await expect.poll(async () => (await locator.allInnerTexts()).join('\n').replaceAll(/\u00a0\n?/g, ' ')).toMatch(text)
}

/** Waits until nothing matches `locator`. */
export async function gone(locator: Locator): Promise<void> {
  await expect.poll(() => locator.count()).toBe(0)
}

/** Opens the Context tab and gives its workbench, at one of its panes. */
export async function openTab(page: Page, pane?: string): Promise<Locator> {
  await page.getByRole('tab', { name: 'Context', exact: true }).click()
  const bench = page.getByRole('region', { name: 'Context clip' })
  if (pane) await bench.getByRole('tab', { name: pane }).click()
  return bench
}

/** Opens a page of the host's settings and gives the dialog. */
export async function openSettings(page: Page, section = 'Context clip'): Promise<Locator> {
  await page.getByRole('button', { name: 'Account menu' }).click()
  await page.getByRole('menuitem', { name: 'Settings' }).click()
  const dialog = page.getByRole('dialog', { name: 'Settings' })
  await button(dialog, section).click()
  return dialog
}

/** A row of the list of turns. */
export function turnRow(bench: Locator, turn: number): Locator {
  return bench.locator(`[data-kind="turn"][data-turn="${turn}"]`)
}

/** The row of a step, or of the prompt, under an open turn. */
export function stepRow(bench: Locator, turn: number, step: number | 'prompt'): Locator {
  return bench.locator(`[data-kind="step"][data-turn="${turn}"][data-step="${step}"]`)
}

/** Clicks a row's box. */
export function tick(row: Locator, modifiers?: ['Shift']): Promise<void> {
  return row.locator('.ccl-check').click({ modifiers })
}

/** Picks an entry of the menu that a button opens. */
export async function choose(within: Locator, menu: string, entry: string): Promise<void> {
  await button(within, menu).click()
  await within.page().getByRole('menuitem', { name: entry, exact: true }).click()
}

/** The name of the element that has the keyboard. */
export function focused(page: Page): Promise<string> {
  return page.evaluate(() => {
    const element = document.activeElement!
    return element === document.body ? 'body' : (element.ariaLabel ?? element.textContent!)
  })
}

/** Types a line into the host's composer and sends it. */
export async function type(page: Page, line: string): Promise<void> {
  await page.locator('[data-composer-seat]').getByRole('textbox').click()
  await page.keyboard.insertText(line)
  await page.keyboard.press('Enter')
}

/** Starts a turn that takes `steps` and then waits for the function that this gives, which ends it. */
export async function holdTurn(chat: Chat, steps: Step[] = []): Promise<() => Promise<void>> {
  const { promise: held, resolve: release } = withResolvers()
  const { promise: reached, resolve: reach } = withResolvers()
  const hold = async () => {
    reach()
    await held
    return { text: 'Done.' }
  }
  await chat.send('Take your time', [...steps, hold])
  await reached
  return () => {
    release()
    return chat.idle()
  }
}

function withResolvers() {
  let resolve = () => {}
  const promise = new Promise<void>((done) => {
    resolve = done
  })
  return { promise, resolve }
}

/** The card of a block in the chat. */
export function card(page: Page, id: string): Locator {
  return page.locator(`[data-context-clip-card="${id}"]`)
}

/** The session that the page shows. */
export function shownSession(page: Page): Promise<string | null> {
  return page.locator('[data-conversation-session]').getAttribute('data-conversation-session')
}

/** Waits until the page has left `source`, and gives the session that it shows. */
export async function openedFrom(page: Page, source: Chat): Promise<Chat> {
  await expect.poll(() => shownSession(page)).not.toBe(source.id)
  return source.host.chat((await shownSession(page))!)
}

/** Waits until the top of `locator` lies inside the window. */
export async function inView(locator: Locator): Promise<void> {
  const { height } = locator.page().viewportSize()!
  await expect.poll(async () => (await locator.boundingBox())?.y).toSatisfy((top) => top > 0 && top < height)
}
