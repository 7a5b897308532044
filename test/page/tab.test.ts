import { describe, expect, it } from 'vitest'
import { formatMoney, formatTokens } from '../../src/words/numbers.ts'
import { pieces, textOf } from '../../testbed/wire.ts'
import {
  button,
  gone,
  inView,
  openedFrom,
  openTab,
  sentTurns,
  shows,
  turnRow,
  turnsIn,
  usePage,
  work,
} from './fixture.ts'

const { newChat, open } = usePage()

const selected = (bench) =>
  bench.getByRole('option', { selected: true }).evaluateAll((rows) => rows.map((row) => Number(row.dataset.turn)))

describe('the Context tab', () => {
  it('lists each turn, and keeps clicks, the map and the range field in step', async () => {
    const chat = await newChat(6)
    const { totals, turns } = await chat.get('state')
    const bench = await openTab(await open(chat))
    const range = bench.getByLabel('Range of turns')
    await shows(bench, `${formatTokens(totals.sentTokens)} tokens`)
    await shows(turnRow(bench, 2), new RegExp(`2\\s+Task number 2\\s+${formatTokens(turns[1].tokens)}`))
    expect(await turnRow(bench, 2).getByRole('img').getAttribute('aria-label')).toMatch(
      /Prompt \d+, Reasoning \d+, Answer \d+, Calls \d+, Results [\d,]+/,
    )

    await turnRow(bench, 2).click()
    await turnRow(bench, 5).click({ modifiers: ['Shift'] })
    expect(await range.inputValue()).toBe('2..5')
    await turnRow(bench, 3).click({ modifiers: ['Shift'] })
    await turnRow(bench, 6).click()
    expect(await range.inputValue()).toBe('2..3,6')

    await range.fill('not 2，-2..')
    expect(await selected(bench)).toEqual([5, 6])
    await turnRow(bench, 5).click()
    expect(await range.inputValue()).toBe('6')

    await range.fill('1, 9')
    const refusal = await chat.post('offload', { range: '1, 9', dryRun: true }).catch((error) => error.message)
    await shows(bench.getByLabel('Preview'), refusal)
    expect(await selected(bench)).toEqual([])
    expect(await button(bench, 'Offload').isDisabled()).toBe(true)

    const map = bench.getByRole('img', { name: 'Map of the context' })
    await map.click({ position: { x: (await map.boundingBox())!.width - 5, y: 8 } })
    expect(await range.inputValue()).toBe('6')
    expect(await sentTurns(chat)).toEqual([1, 2, 3, 4, 5, 6])
  })

  it('previews a cut, makes it, and undoes it byte for byte', async () => {
    const chat = await newChat(4)
    const before = pieces(chat.requests.at(-1)!.body)
    const { quote } = await chat.post('offload', { range: '2..3', dryRun: true })
    const bench = await openTab(await open(chat))
    await bench.getByLabel('Range of turns').fill('2..3')
    await shows(
      bench.getByLabel('Preview'),
      `→ ${formatTokens(quote.afterTokens)} tokens · cache cost ${formatMoney(quote.cacheCost)} once · pays back after ${quote.paybackRequests} requests`,
    )
    expect((await chat.get('state')).offloaded).toEqual([])

    await button(bench, 'Offload').click()
    await shows(bench, 'Offloaded turns 2..3.')
    await shows(turnRow(bench, 3), 'Offloaded b1')
    expect(await sentTurns(chat)).toEqual([1, 4])

    await button(bench, 'Undo').click()
    await shows(bench, 'Restored turns 2..3.')
    expect(pieces(await chat.say('Go on.')).slice(0, before.length)).toEqual(before)
  })

  it('restores one turn of a block, and leaves a pinned turn out of a cut', async () => {
    const chat = await newChat(4)
    const bench = await openTab(await open(chat))
    await turnRow(bench, 2).click()
    await button(bench, 'Pin').click()
    await shows(turnRow(bench, 2), 'Pinned')
    await bench.getByLabel('Range of turns').fill('..')
    await shows(bench.getByLabel('Preview'), /pays back.*Pinned, so left in place: turn 2/s)
    await button(bench, 'Offload').click()
    await shows(bench, 'Offloaded turns 1, 3..4.')
    expect(await sentTurns(chat)).toEqual([2])

    await turnRow(bench, 3).click()
    await button(bench, 'Restore').click()
    await shows(bench, 'Restored turn 3.')
    await turnRow(bench, 2).click()
    await button(bench, 'Unpin').click()
    await gone(turnRow(bench, 2).getByText('Pinned'))
    expect(await sentTurns(chat)).toEqual([2, 3])
  })

  it('clips the selection into a new session and opens it', async () => {
    const chat = await newChat(4)
    const page = await open(chat)
    const bench = await openTab(page)
    await bench.getByLabel('Range of turns').fill('2,4')
    await button(bench, 'Clip').click()
    const dialog = page.getByRole('dialog')
    await shows(dialog, 'The new session holds turns 2, 4')
    await dialog.getByLabel('Title').fill('Even turns')
    await button(dialog, 'Clip and open').click()

    const child = await openedFrom(page, chat)
    await page.getByText('Task number 4').waitFor()
    expect((await child.get('state')).title).toBe('Even turns')
    expect(await sentTurns(child)).toEqual([2, 4])
    expect(await sentTurns(chat)).toEqual([1, 2, 3, 4])
  })

  it('applies drop, keep and ask marks at once', async () => {
    const chat = await newChat(5)
    const page = await open(chat)
    const bench = await openTab(page, 'Candidates')
    const mark = (turn, name) => button(bench.getByRole('group', { name: `Turn ${turn}` }), name).click()
    await button(bench, 'Mark all without a reason to keep').click()
    await shows(bench, '4 to drop')
    await mark(2, 'Keep')
    await mark(4, 'Ask the AI')
    await shows(bench, '2 to drop, 1 to keep, 1 to ask about')
    await shows(bench.getByLabel('Preview'), 'pays back')
    await button(bench, 'Apply').click()
    await shows(bench, /Offloaded turns 1, 3\..*The AI will judge 1 candidate/s)

    const body = await chat.say('Go on.')
    expect(turnsIn(body)).toEqual([2, 4, 5])
    expect(textOf(body)).toMatch(/1\. Turn 4, .*"Task number 4"/)
    expect(textOf(body)).not.toContain('Turn 2, start')
    await button(bench, 'Undo').click()
    await shows(bench, 'Restored turns 1, 3.')
    expect(await sentTurns(chat)).toEqual([1, 2, 3, 4, 5])
    await page.getByRole('tab', { name: 'Chat' }).click()
    await page.getByText('You asked the AI to judge 1 candidate').waitFor()
  })

  it('works by keyboard alone', async () => {
    const chat = await newChat(4)
    const page = await open(chat)
    const bench = await openTab(page)
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key)
    }
    await bench.getByLabel('Range of turns').focus()
    await press('Tab', 'Tab', 'Control+a')
    expect(await selected(bench)).toEqual([1, 2, 3, 4])
    await press('Escape', 'Home', 'ArrowDown', 'Space', 'Shift+ArrowDown')
    expect(await selected(bench)).toEqual([2, 3])
    await press('Tab', 'Tab', 'Tab', 'Enter')
    await shows(bench, 'Offloaded turns 2..3.')
    expect(await sentTurns(chat)).toEqual([1, 4])
    await press('Tab', 'Enter')
    await shows(bench, 'Restored turns 2..3.')
    expect(await sentTurns(chat)).toEqual([1, 2, 3, 4])
  })

  it('follows commands, tools, another window and a running turn', async () => {
    const chat = await newChat(4)
    const bench = await openTab(await open(chat))
    await turnRow(bench, 4).waitFor()
    await chat.run('/offload 2')
    await shows(turnRow(bench, 2), 'Offloaded b1')
    await chat.run('/pin 1')
    await shows(turnRow(bench, 1), 'Pinned')
    await chat.tool('offload_cancel', { tombSeq: 'b1' })
    await gone(turnRow(bench, 2).getByText('Offloaded'))

    const other = await openTab(await open(chat, {}))
    await turnRow(other, 3).click()
    await button(other, 'Offload').click()
    await shows(turnRow(bench, 3), 'Offloaded')

    let finish = () => {}
    const held = new Promise((resolve) => {
      finish = () => resolve({ text: 'Done.' })
    })
    await chat.send('Take your time', [() => held])
    await shows(turnRow(bench, 6), 'Running')
    await button(bench, 'Select all').click()
    expect(await selected(bench)).toEqual([1, 2, 3, 4, 5])
    finish()
    await chat.idle()
    await gone(turnRow(bench, 6).getByText('Running'))
    expect(turnsIn(chat.requests.at(-1)!.body)).toEqual([1, 2, 4])
  })

  it('draws only the rows in view of a long session, and locates a block in turns that the chat has not loaded', async () => {
    const chat = await newChat(3)
    for (let turn = 4; turn <= 70; turn++) await chat.say(`Short turn ${turn}`)
    await chat.run('/offload 2')
    const page = await open(chat)
    await page.getByText('Short turn 70').waitFor()
    expect(await page.locator('[data-context-clip-card]').count()).toBe(0)
    const bench = await openTab(page)
    await turnRow(bench, 1).waitFor()
    expect(await bench.getByRole('option').count()).toBeLessThan(40)
    await bench.getByLabel('Range of turns').fill('-1')
    await inView(turnRow(bench, 70))

    await bench.getByRole('tab', { name: 'Blocks' }).click()
    await button(bench, 'Actions for block b1').click()
    await page.getByRole('menuitem', { name: 'Locate in chat' }).click()
    await inView(page.locator('[data-context-clip-card="b1"]'))
    await button(page.locator('[data-context-clip-card="b1"]'), 'Restore').click()
    await page.getByText('Restored turn 2.').waitFor()
    expect(await sentTurns(chat)).toEqual([1, 2, 3])
  })

  it('speaks Chinese in a narrow, dark window', async () => {
    const chat = await newChat(3)
    const page = await open(chat, { locale: 'zh-CN', colorScheme: 'dark', viewport: { width: 400, height: 760 } })
    await page.getByRole('tab', { name: '上下文', exact: true }).click()
    const bench = page.getByRole('region', { name: '上下文剪切' })
    await bench.getByLabel('轮次范围').fill('3..1')
    await shows(bench.getByLabel('预览'), /\p{Script=Han}/u)
    await bench.getByLabel('轮次范围').fill('２')
    await button(bench, '卸载').click()
    await shows(bench, '已卸载第 2 轮。')
    for (const pane of await bench.getByRole('tab').all()) {
      await pane.click()
      expect(await bench.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0)
    }
    expect(await sentTurns(chat)).toEqual([1, 3])
  })

  it('says what to do when the host does not answer, and recovers', async () => {
    const chat = await newChat(2)
    const page = await open(chat)
    await page.route('**/api/context-clip/**', (route) => route.abort())
    await page.getByRole('tab', { name: 'Context', exact: true }).click()
    await shows(page.getByRole('alert'), /DSH does not answer.*Try again/s)
    await page.unroute('**/api/context-clip/**')

    const bench = await openTab(page, 'Blocks')
    await shows(bench, 'Nothing is offloaded. Select turns')
    await work(chat, 3)
    await shows(bench, 'Turns 3')
  })
})
