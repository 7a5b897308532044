import { describe, expect, it } from 'vitest'
import { textOf } from '../../testbed/wire.ts'
import {
  button,
  card,
  choose,
  focused,
  gone,
  holdTurn,
  inView,
  openTab,
  sentTurns,
  shownSession,
  shows,
  tasks,
  tick,
  turnRow,
  turnsIn,
  type,
  usePage,
} from './fixture.ts'

const { newChat, open } = usePage()

const outcome = (page) => page.locator('.ccl-outcome')
const scrollUp = async (page, pixels) => {
  await page.mouse.move(800, 300)
  await page.mouse.wheel(0, -pixels)
  await page.getByRole('button', { name: /bottom/i }).waitFor()
}
const cutOnPage = async (bench, range) => {
  await bench.getByLabel('Range of turns').fill(range)
  await button(bench, 'Offload').click()
  await button(bench, 'Undo').waitFor()
}

describe('P1: an answer is in view', () => {
  it('on the New Session screen', async () => {
    const chat = await newChat(0)
    const page = await open(chat)
    await type(page, '/offload mode suggest')
    await shows(outcome(page), 'Mode: suggest')
    await inView(outcome(page))
    await type(page, '/offload mode manual')
    await shows(outcome(page), 'Mode: manual')
  })

  it('once at the foot of the chat, and above the composer while the chat is scrolled up or a turn runs', async () => {
    const chat = await newChat(12)
    const page = await open(chat)
    await type(page, '/pin 1')
    await inView(page.locator('.ccl-command').getByText('Pinned: turn 1'))
    await page.waitForTimeout(400)
    expect(await outcome(page).count()).toBe(0)

    await scrollUp(page, 1500)
    await type(page, '/offload 2')
    await shows(outcome(page), 'Offloaded turn 2')

    const finish = await holdTurn(chat)
    await page.getByRole('button', { name: /^Stop/ }).waitFor()
    await type(page, '/offload 3')
    await shows(outcome(page), 'Offloaded turn 3')
    await finish()
    await page.getByRole('group', { name: 'Turn 13' }).waitFor()
    await shows(outcome(page), 'Offloaded turn 3')
    await inView(outcome(page))
    expect((await sentTurns(chat)).slice(0, 2)).toEqual([1, 4])
  })

  it('while a question waits', async () => {
    const chat = await newChat(2)
    await chat.run('/offload 2')
    const page = await open(chat)
    const questions = [{ id: 'way', question: 'Which way?', options: [{ label: 'Left' }, { label: 'Right' }] }]
    await chat.send('Ask me', [{ calls: [{ name: 'ask_user_question', input: { questions } }] }])
    await page.locator('[data-composer-seat]').getByText('Which way?').waitFor()
    await button(card(page, 'b1'), 'Restore').click()
    await page.getByText('Restored turn 2.').waitFor()
    await inView(outcome(page))
    await page.locator('[data-composer-seat]').getByText('Left').click()
    await page
      .locator('[data-composer-seat]')
      .getByRole('button', { name: /^Submit/ })
      .click()
    await page.getByRole('group', { name: 'Turn 3' }).waitFor()
    await inView(page.getByText('Restored turn 2.'))
    expect(turnsIn(chat.requests.at(-1)!.body)).toEqual([1, 2])
  })
})

describe('the page', () => {
  it('P4: locates an early block from a chat that is scrolled up, and leaves the keyboard alone', async () => {
    const chat = await newChat(tasks(1, 40, 30))
    await chat.run('/offload 2')
    const page = await open(chat)
    await page.getByRole('group', { name: 'Turn 40' }).waitFor()
    await scrollUp(page, 1500)
    await choose(await openTab(page, 'Blocks'), 'Actions for block b1', 'Locate in chat')
    const composer = page.locator('[data-composer-seat]').getByRole('textbox')
    await composer.focus()
    await page.keyboard.type('typed meanwhile', { delay: 40 })
    await inView(card(page, 'b1'))
    await page.keyboard.type(' and after', { delay: 40 })
    expect(await composer.innerText()).toBe('typed meanwhile and after')
    await inView(card(page, 'b1'))
    await composer.clear()
    expect((await sentTurns(chat)).slice(0, 2)).toEqual([1, 3])
  })

  it('P5: keeps an outcome through a turn, and ends it at the next change of the blocks', async () => {
    const chat = await newChat(4)
    const page = await open(chat)
    const bench = await openTab(page)
    await cutOnPage(bench, '1..2')
    expect(await sentTurns(chat)).toEqual([3, 4])
    await turnRow(bench, 5).waitFor()
    await shows(outcome(page), 'Offloaded turns 1..2.')
    await chat.run('/restore 2')
    await gone(outcome(page))

    await cutOnPage(bench, '3')
    await type(page, '/offload 4')
    await shows(outcome(page), /^\/offload\s+Offloaded turn 4/)
    await gone(button(page, 'Undo'))
    expect(await sentTurns(chat)).toEqual([2])
  })

  it('P6: shows the usage of a bare command first, and the rest on request', async () => {
    const chat = await newChat(tasks(1, 24, 10))
    const page = await open(chat)
    const answer = await chat.run('/klip')
    const row = page.locator('.ccl-command')
    await shows(row, /\/klip .*1\.\.3.*Show all/s)
    await button(row, 'Show all').click()
    expect(await row.locator('.ccl-text').innerText()).toBe(answer)

    await type(page, '/clip 1..3')
    await button(row, 'Open the session').waitFor()
    expect(chat.requests).toEqual([])
  })

  it('P7, K17: says what a cut skips and takes in, and undoes just that cut', async () => {
    const chat = await newChat([...tasks(1, 3), { prompt: 'Thanks', answer: 'Sure.' }, ...tasks(5)])
    await chat.run('/offload 2..3')
    const page = await open(chat)
    const bench = await openTab(page)
    await bench.getByLabel('Range of turns').fill('1..5')
    const notes = [/takes in .*b1 \(turns 2\.\.3\)/, /turn 4/i]
    for (const note of notes) await shows(bench.getByLabel('Preview').locator('.ccl-note'), note)
    await button(bench, 'Offload').click()
    for (const note of notes) await shows(outcome(page).locator('.ccl-note'), note)
    expect(await sentTurns(chat)).toEqual([])

    await button(bench, 'Undo').click()
    await shows(outcome(page), /Restored turns 1,5\..*Still offloaded.*b1 \(turns 2\.\.3\)/s)
    expect(await sentTurns(chat)).toEqual([1, 5])
  })

  it('P10: recovers from a lost preview, and from the lost answer to a cut', async () => {
    const chat = await newChat(3)
    const page = await open(chat)
    const bench = await openTab(page)
    const route = '**/api/context-clip/offload*'
    await page.route(route, (request) => request.abort(), { times: 1 })
    await tick(turnRow(bench, 2))
    await shows(bench.getByLabel('Preview'), 'Offload turn 2:')

    await page.route(route, (request) => request.fetch().then(() => request.abort()), { times: 1 })
    await button(bench, 'Offload').click()
    await shows(outcome(page), 'Offloaded turn 2.')
    expect(await sentTurns(chat)).toEqual([1, 3])
    await button(bench, 'Undo').click()
    await shows(outcome(page), 'Restored turn 2.')
    expect(await sentTurns(chat)).toEqual([1, 2, 3])
  })

  it('P11: keeps the focus through pinning, renaming, merging, paging and restoring', async () => {
    const chat = await newChat([...tasks(1), ...tasks(2, 2, 1500), ...tasks(3)])
    for (const turn of [2, 3]) await chat.run(`/offload ${turn}`)
    const page = await open(chat)
    const bench = await openTab(page)
    const keeps = (name) => expect.poll(() => focused(page)).toMatch(name)
    const pick = async (id, entry) => {
      await button(bench, `Actions for block ${id}`).press('Enter')
      await page.getByRole('menuitem', { name: entry }).press('Enter')
    }
    await tick(turnRow(bench, 1))
    await button(bench, 'Pin').press('Enter')
    await keeps('Unpin')

    await bench.getByRole('tab', { name: 'Blocks' }).click()
    await pick('b2', 'Rename')
    await page.getByRole('textbox', { name: 'Title' }).fill('Renamed')
    await page.keyboard.press('Enter')
    await shows(bench, 'Renamed')
    await keeps('Actions for block b2')
    await pick('b2', 'Merge with the previous')
    await shows(bench, 'Merged')
    await keeps('Actions for block b1')

    await pick('b1', 'Read the original')
    const next = button(page.getByRole('dialog'), 'Next')
    await next.focus()
    while (await next.isEnabled()) await page.keyboard.press('Enter')
    await shows(page.getByRole('dialog'), /Page (\d+) of \1/)
    await keeps('Next')
    await page.keyboard.press('Escape')

    await pick('b1', 'Restore')
    await shows(bench, 'Nothing is offloaded')
    await keeps('Restored turns 2..3.')
    expect(await sentTurns(chat)).toEqual([1, 2, 3])
  })

  it('P11: takes a second click for none, and keeps marks while the chat is looked at', async () => {
    const chat = await newChat(4)
    const page = await open(chat)
    const bench = await openTab(page)
    await tick(turnRow(bench, 2))
    await shows(bench.getByLabel('Preview'), 'Offload turn 2:')
    // The left end of the button, where Undo comes to lie.
    const { x, y, height } = (await button(bench, 'Offload').boundingBox())!
    await page.mouse.click(x + 12, y + height / 2 - 8)
    await button(bench, 'Undo').waitFor()
    const under = await page.evaluate(
      ([x, y]) => document.elementFromPoint(x, y)!.textContent,
      [x + 12, y + height / 2 - 8],
    )
    expect(under).toBe('Undo')
    await page.mouse.click(x + 12, y + height / 2 - 8)

    await bench.getByRole('tab', { name: 'Candidates' }).click()
    await button(bench.getByRole('group', { name: 'Turn 3' }), 'Offload').click()
    await page.getByRole('tab', { name: 'Chat' }).click()
    await card(page, 'b1').waitFor()
    await shows(await openTab(page), '1 to offload')
    expect(await sentTurns(chat)).toEqual([1, 3, 4])
  })

  it('P12: says that a clip is archived, and stays', async () => {
    const chat = await newChat(2)
    const page = await open(chat)
    const child = await chat.klip('1')
    const listed = page.locator(`[role="treeitem"][data-row-key*="${child.id}"]`)
    await listed.waitFor()
    await chat.host.rpc('workspace/archiveSession', { request: { sessionId: child.id } })
    await gone(listed)
    await button(page, 'Open the session').click()
    await shows(outcome(page), 'That session is archived')
    expect(await shownSession(page)).toBe(chat.id)
  })

  it('P8, P12: speaks Chinese, also in the / menu and in refusals, and stays readable at 390 px', async () => {
    const chat = await newChat(3)
    await chat.post('auto', { prices: { 'anthropic/claude-opus-5-5': { hit: 0.5, miss: 5 } } })
    const page = await open(chat, { locale: 'zh-CN', colorScheme: 'dark', viewport: { width: 390, height: 800 } })
    const isWhole = (element) => element.clientWidth > 0 && element.scrollWidth <= element.clientWidth
    const composer = page.locator('[data-composer-seat]').getByRole('textbox')
    await composer.pressSequentially('/offl')
    await shows(page.getByRole('option', { name: 'offload' }), /模型/)
    await composer.clear()

    await page.getByRole('tab', { name: '上下文', exact: true }).click()
    const bench = page.getByRole('region', { name: '上下文剪切' })
    await bench.getByLabel('轮次范围').fill('3..1')
    await shows(bench.getByLabel('预览'), /\p{Script=Han}/u)
    await bench.getByLabel('轮次范围').fill('２')
    await button(bench, '卸载').click()
    await shows(bench, '已卸载第 2 轮。')
    for (const pane of await bench.getByRole('tab').all()) {
      await pane.click()
      expect(await bench.evaluate(isWhole)).toBe(true)
    }
    await bench.getByRole('tab', { name: '候选' }).click()
    expect(await bench.getByTitle('Task number 1').evaluate(isWhole)).toBe(true)
    expect(textOf(await chat.say('Go on.'))).not.toContain('payload of turn 2')

    await page.setViewportSize({ width: 500, height: 800 })
    await page.getByRole('button', { name: /账号|账户/ }).click()
    await page.getByRole('menuitem', { name: '设置' }).click()
    const dialog = page.getByRole('dialog')
    await button(dialog, '上下文剪切').click()
    await button(dialog, '卸载时机、保护内容与价格').click()
    const name = dialog.getByText('anthropic/claude-opus-5-5')
    expect((await name.boundingBox())!.height).toBeLessThan(32)
    expect(await name.evaluate(isWhole)).toBe(true)
    await dialog.getByLabel('保留轮数').fill('2.5')
    await page.keyboard.press('Enter')
    await shows(dialog.getByRole('alert'), /整数/)
  })
})
