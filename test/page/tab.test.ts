import { readFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { describe, expect, it } from 'vitest'
import { formatTokens } from '../../src/words/numbers.ts'
import { quoteLine } from '../../src/words/quote.ts'
import { sayIn } from '../../src/words/say.ts'
import { pieces, textOf } from '../../testbed/wire.ts'
import {
  button,
  choose,
  gone,
  holdTurn,
  inView,
  openedFrom,
  openTab,
  payload,
  reading,
  sentTurns,
  shows,
  stepRow,
  tasks,
  tick,
  turnRow,
  turnsIn,
  usePage,
  work,
} from './fixture.ts'

const { newChat, open } = usePage()

const selected = (bench) =>
  bench.getByRole('treeitem', { selected: true }).evaluateAll((rows) => rows.map((row) => Number(row.dataset.turn)))

describe('the Context tab', () => {
  it('lists each turn, and keeps clicks, the map and the range field in step', async () => {
    const chat = await newChat(6)
    const { totals, turns } = await chat.get('state')
    const bench = await openTab(await open(chat))
    const range = bench.getByLabel('Range of turns')
    await shows(bench, `${formatTokens(totals.sentTokens)} tokens`)
    await shows(
      turnRow(bench, 2),
      new RegExp(`2\\s+Task number 2\\s+Finished \\S+task 2\\S+\\s+${formatTokens(turns[1].tokens)}`),
    )
    expect(await turnRow(bench, 2).getByRole('img').getAttribute('aria-label')).toMatch(
      /Prompt \d+, Reasoning \d+, Answer \d+, Calls \d+, Results [\d,]+/,
    )

    await tick(turnRow(bench, 2))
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
    const chat = await newChat(0)
    await work(chat, 1, 4)
    const before = pieces(chat.requests.at(-1)!.body)
    const { quote } = await chat.post('offload', { range: '2..3', dryRun: true })
    const { sizes, cost, payback } = quoteLine(sayIn('en'), quote)
    const bench = await openTab(await open(chat))
    await bench.getByLabel('Range of turns').fill('2..3')
    await shows(bench.getByLabel('Preview'), `Offload turns 2..3: ${sizes} tokens\n${cost} · ${payback}`)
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
    await tick(turnRow(bench, 2))
    await button(bench, 'Pin').click()
    await shows(turnRow(bench, 2), 'Pinned')
    await bench.getByLabel('Range of turns').fill('..')
    await shows(bench.getByLabel('Preview'), /pays back.*Pinned, so left in place: turn 2/s)
    await button(bench, 'Offload').click()
    await shows(bench, 'Offloaded turns 1,3..4.')
    expect(await sentTurns(chat)).toEqual([2])

    await tick(turnRow(bench, 3))
    await button(bench, 'Restore').click()
    await shows(bench, 'Restored turn 3.')
    await tick(turnRow(bench, 2))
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
    await shows(dialog, 'The new session holds turns 2,4')
    await dialog.getByLabel('Title').fill('Even turns')
    await button(dialog, 'Clip and open').click()

    const child = await openedFrom(page, chat)
    await page.getByText('Task number 4').waitFor()
    expect((await child.get('state')).title).toBe('Even turns')
    expect(await sentTurns(child)).toEqual([2, 4])
    expect(await sentTurns(chat)).toEqual([1, 2, 3, 4])
  })

  it('applies offload, keep and ask marks at once', async () => {
    const chat = await newChat(5)
    const page = await open(chat)
    const bench = await openTab(page, 'Candidates')
    const mark = (turn, name) => button(bench.getByRole('group', { name: `Turn ${turn}` }), name).click()
    await button(bench, 'Mark all without a reason to keep').click()
    await shows(bench, '4 to offload')
    await mark(2, 'Keep')
    await mark(4, 'Ask the AI')
    await shows(bench, '2 to offload, 1 to keep, 1 to ask about')
    await shows(bench.getByLabel('Preview'), 'pays back')
    await button(bench, 'Apply').click()
    await shows(bench, /Offloaded turns 1,3\..*The AI will judge 1 candidate/s)

    const body = await chat.say('Go on.')
    expect(turnsIn(body)).toEqual([2, 4, 5])
    expect(textOf(body)).toMatch(/1\. Turn 4, .*"Task number 4"/)
    expect(textOf(body)).not.toContain('Turn 2, start')
    await button(bench, 'Undo').click()
    await shows(bench, 'Restored turns 1,3.')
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
    await press('Tab', 'Tab', 'Tab', 'Control+a')
    expect(await selected(bench)).toEqual([1, 2, 3, 4])
    await press('Escape', 'Home', 'ArrowDown', 'Space', 'Shift+ArrowDown')
    expect(await selected(bench)).toEqual([2, 3])
    await press('Tab', 'Tab', 'Tab', 'Tab', 'Enter')
    await shows(bench, 'Offloaded turns 2..3.')
    expect(await sentTurns(chat)).toEqual([1, 4])
    await press('Tab', 'Enter')
    await shows(bench, 'Restored turns 2..3.')
    expect(await sentTurns(chat)).toEqual([1, 2, 3, 4])
  })

  it('follows commands, tools, routes and a running turn', async () => {
    const chat = await newChat(4)
    const bench = await openTab(await open(chat))
    await turnRow(bench, 4).waitFor()
    await chat.run('/offload 2')
    await shows(turnRow(bench, 2), 'Offloaded b1')
    await chat.run('/pin 1')
    await shows(turnRow(bench, 1), 'Pinned')
    await chat.tool('offload_cancel', { tombSeq: 'b1' })
    await gone(turnRow(bench, 2).getByText('Offloaded'))

    await chat.post('offload', { range: '3' })
    await shows(turnRow(bench, 3), 'Offloaded')

    const finish = await holdTurn(chat)
    await shows(turnRow(bench, 6), 'Running')
    await button(bench, 'Select all').click()
    expect(await selected(bench)).toEqual([1, 2, 3, 4, 5])
    await finish()
    await gone(turnRow(bench, 6).getByText('Running'))
    expect(turnsIn(chat.requests.at(-1)!.body)).toEqual([1, 2, 4])
  })

  it('draws only the rows in view of a long session, and no card for turns that the chat has not loaded', async () => {
    const short = Array.from({ length: 67 }, (_, index) => ({ prompt: `Short turn ${index + 4}`, answer: 'Done.' }))
    const chat = await newChat([...tasks(1, 3), ...short])
    await chat.run('/offload 2')
    const page = await open(chat)
    await page.getByText('Short turn 70').waitFor()
    expect(await page.locator('[data-context-clip-card]').count()).toBe(0)
    const bench = await openTab(page)
    await turnRow(bench, 1).waitFor()
    expect(await bench.getByRole('treeitem').count()).toBeLessThan(40)
    await bench.getByLabel('Range of turns').fill('-1')
    await inView(turnRow(bench, 70))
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

describe('below the turn', () => {
  /** Turn 2 has a pasted prompt and `steps` steps, which read payloads 101 and up. Step 3's is giant. */
  const withLongTurn = (steps) => [
    ...tasks(1),
    {
      prompt: `Here is the trace\n${payload(100, 60)}`,
      steps: Array.from({ length: steps }, (_, at) => reading(payload(101 + at, at === 2 ? 900 : 60), `log-${at + 1}`)),
      answer: 'All read.',
    },
  ]
  const openTurn = (bench, turn) => turnRow(bench, turn).locator('[data-does="open"]').click()

  it('opens a turn, sorts by size, reads a step, and cuts and restores steps and the prompt', async () => {
    const chat = await newChat(withLongTurn(4))
    const before = (await chat.say('Go on.')).messages.filter(({ role }) => role !== 'system').slice(0, -1)
    const { steps } = await chat.get('turn', { turn: '2' })
    const page = await open(chat)
    const bench = await openTab(page)
    await openTurn(bench, 2)
    await shows(stepRow(bench, 2, 3), new RegExp(`Step 3\\s+read log-3\\s+${formatTokens(steps[3].tokens)}`))
    await shows(stepRow(bench, 2, 5), /Answer\s+All read/)
    await button(bench, 'Largest first').click()
    await shows(bench.getByRole('tree'), /^2\s+Here is the trace[\s\S]*?\nStep 3\n[\s\S]*\n1\s+Task number 1/)
    expect(await bench.getByRole('treeitem').nth(1).getAttribute('data-step')).toBe('3')
    await stepRow(bench, 2, 3).getByText('read log-3').click()
    await shows(page.getByRole('dialog', { name: 'Turn 2 · Step 3' }), 'the payload of turn 103 begins')
    await page.keyboard.press('Escape')
    await button(bench, 'Largest first').click()

    await tick(stepRow(bench, 2, 2))
    await tick(stepRow(bench, 2, 3), ['Shift'])
    await shows(bench.getByLabel('Preview'), 'Offload steps 2..3 of turn 2:')
    await button(bench, 'Offload').click()
    await shows(stepRow(bench, 2, 3), 'Offloaded b1')
    await shows(turnRow(bench, 2), 'Partly offloaded b1')
    expect(await sentTurns(chat)).toEqual([1, 100, 101, 104])

    await tick(stepRow(bench, 2, 'prompt'))
    await shows(bench.getByLabel('Preview'), /the prompt of turn 2.*Your own words in turn 2/s)
    await button(bench, 'Offload').click()
    await shows(bench, 'Offloaded the prompt of turn 2.')
    expect(textOf(await chat.say('Go on.'))).not.toContain(payload(100, 60))

    await tick(stepRow(bench, 2, 3))
    await button(bench, 'Restore').click()
    await shows(bench, 'Restored step 3 of turn 2.')
    expect((await sentTurns(chat)).filter((number) => number > 100)).toEqual([101, 103, 104])
    await chat.run('/restore all')
    expect((await chat.say('Go on.')).messages.slice(0, before.length)).toEqual(before)
  })

  it('maps a long turn by its steps, and finds the largest there', async () => {
    const chat = await newChat(withLongTurn(60))
    const bench = await openTab(await open(chat))
    const map = bench.getByRole('img', { name: 'Map of the context' })
    const position = { x: 0.15 * (await map.boundingBox())!.width, y: 8 }
    await expect.poll(() => map.hover({ position }).then(() => bench.innerText())).toMatch(/Turn 2 · Step 3 · .*log-3/)
    await map.click({ position })
    await expect.poll(() => stepRow(bench, 2, 3).getAttribute('aria-selected')).toBe('true')
    await button(bench, 'Offload').click()
    await shows(bench, 'Offloaded step 3 of turn 2.')
    expect((await sentTurns(chat)).slice(0, 5)).toEqual([1, 100, 101, 102, 104])
  })

  it('cuts a step of the running turn by keyboard', async () => {
    const chat = await newChat(1)
    const page = await open(chat)
    const bench = await openTab(page)
    const read = (number) => ({
      calls: [{ name: 'read', input: { file_path: chat.host.file(`${number}.txt`, payload(number)) } }],
    })
    const finish = await holdTurn(chat, [read(21), read(22)])
    await shows(turnRow(bench, 2), 'Running')
    await bench.getByRole('tree').focus()
    for (const key of ['End', 'ArrowRight']) await page.keyboard.press(key)
    await stepRow(bench, 2, 2).waitFor()
    while ((await stepRow(bench, 2, 1).getAttribute('data-current')) === null) await page.keyboard.press('ArrowDown')
    await page.keyboard.press('Space')
    await button(bench, 'Offload').click()
    await shows(bench, 'Offloaded step 1 of turn 2.')
    await finish()
    expect(await sentTurns(chat)).toEqual([1, 22])
  })

  it('drops a detour with a note, and brings it back', async () => {
    const chat = await newChat(3)
    const page = await open(chat)
    const bench = await openTab(page)
    await tick(turnRow(bench, 2))
    await choose(bench, 'More actions', 'Drop…')
    const dialog = page.getByRole('dialog')
    await dialog.getByLabel('Note for the model').fill('That was a dead end')
    await shows(dialog, /Drop turn 2:.*Your own words in turn 2/s)
    await button(dialog, 'Drop').click()
    await shows(bench, 'Dropped turn 2.')
    const sent = textOf(await chat.say('Go on.'))
    expect(sent).toContain('That was a dead end')
    expect(sent).not.toMatch(/Task number 2|task 2|notes-2/)
    await button(bench, 'Undo').click()
    await shows(bench, 'Restored turn 2.')
    expect(await sentTurns(chat)).toEqual([1, 2, 3])
  })
})

describe('the search field', () => {
  const search = (bench, query) => bench.getByLabel('Search all turns').fill(query)
  const hits = (bench) => bench.locator('[data-kind="hit"]')

  it('filters sent and hidden turns, whose hits can be selected and cut', async () => {
    const turns = tasks(1, 5)
    for (const at of [0, 3]) turns[at].steps.push(reading(`a zebra crossed\n${payload(10 + at)}`))
    const chat = await newChat(turns)
    await chat.run('/offload 1')
    const bench = await openTab(await open(chat))
    await search(bench, 'giraffe')
    await shows(bench, 'No turn matches')
    await search(bench, 'zebras')
    await shows(bench, '2 turns found')
    expect(await hits(bench).locator('mark').allInnerTexts()).toEqual(['zebra', 'zebra'])
    await button(bench, 'Select all').click()
    expect(await bench.getByLabel('Range of turns').inputValue()).toBe('1,4')

    await tick(hits(bench).filter({ hasNotText: 'b1' }))
    await shows(bench.getByLabel('Preview'), 'Offload step 2 of turn 4:')
    await button(bench, 'Offload').click()
    await shows(hits(bench), 'Offloaded b2')
    expect(await sentTurns(chat)).toEqual([2, 3, 4, 5])
  })

  it('opens any turn that it found to its hits, a page at a time', async () => {
    const log = Array.from({ length: 40 }, (_, at) => `otter number ${at}\n${'quiet water\n'.repeat(30)}`).join('')
    const chat = await newChat([1, 2].map((turn) => ({ ...tasks(turn)[0], steps: [reading(log)] })))
    const pageOf = (page) => chat.post('search', { query: 'otter', scope: 'all', turn: 2, page })
    const [first, second] = [await pageOf(1), await pageOf(2)]
    const page = await open(chat)
    const bench = await openTab(page)
    await search(bench, 'otter')
    await shows(bench, '2 turns found')
    await bench.getByRole('tree').focus()
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key)
    }
    const last = bench.locator('[data-current]')
    await press('End', 'ArrowLeft', 'ArrowLeft', 'ArrowRight')
    await hits(bench).and(bench.locator('[data-turn="2"]')).first().waitFor()
    // The turn's own page of hits may still be on its way.
    await expect
      .poll(() => press('End').then(() => last.allInnerTexts()))
      .toEqual([expect.stringMatching(/More matches in this turn/)])
    const before = Number(await last.getAttribute('data-index'))
    await press('Enter')
    await expect
      .poll(() => press('End').then(() => bench.getByRole('tree').getAttribute('aria-activedescendant')))
      .toMatch(new RegExp(`-${before + second.hits.length}$`))
    expect([first.more, second.more]).toEqual([true, true])
  })

  it('P3: opens each hit at its own match, marked', async () => {
    const filler = (lines) => 'and it goes on in the same way\n'.repeat(lines)
    const chat = await newChat([
      { prompt: 'Old work', steps: [reading(`${filler(1500)}the walrus sleeps\n`)], answer: 'Done.' },
      ...tasks(2, 3),
    ])
    await chat.run('/compact')
    const file_path = chat.host.file('build.log', `one heron\n${filler(819)}disk quota exceeded\nanother heron\n`)
    await chat.say('仓库盘点需要在月底之前完成', [
      { calls: [{ name: 'read', input: { file_path } }] },
      { text: `${'A **long** answer.\n\n'.repeat(150)}It was parseInvoice all along.` },
    ])
    await chat.run('/offload 4')
    const page = await open(chat)
    const bench = await openTab(page)
    const reader = page.getByRole('dialog')
    const current = reader.locator('mark[aria-current]')

    for (const [query, passage, marked] of [
      ['disk quota exceeded', 'quota', /disk|quota|exceeded/],
      ['parseInvoice', 'all along', 'parseInvoice'],
      ['walrus', 'sleeps', 'walrus'],
      ['仓库月底盘点', '之前完成', /仓库|盘点|月底/],
      ['heron', 'another', 'heron'],
    ]) {
      await search(bench, query)
      await bench.locator('[role="tree"][aria-busy="false"]').waitFor()
      if (query === 'heron') expect(await hits(bench).count()).toBe(2)
      await hits(bench).filter({ hasText: passage }).locator('mark').last().click()
      await shows(current, marked)
      await expect.poll(() => current.evaluate(isOnTop)).toBe(true)
      if (query === 'heron') expect(await current.evaluate((mark) => mark.previousSibling.data)).toMatch(/another $/)
      if (query === 'walrus') await shows(reader, /Page [2-9] of/)
      await page.keyboard.press('Escape')
    }
    expect(await sentTurns(chat)).not.toContain(2)
  })

  const isOnTop = (element) => {
    const { x, y, height } = element.getClientRects()[0]
    return document.elementFromPoint(x + 2, y + height / 2) === element
  }
})

describe('the next request', () => {
  it('is listed in order, with its digests as they are sent and the place where the cache breaks', async () => {
    const chat = await newChat(0)
    await work(chat, 1, 3)
    await chat.run('/offload 2')
    const page = await open(chat)
    await button(await openTab(page), 'in the next request').click()
    const list = page.getByRole('list', { name: 'The next request' })
    await shows(list, /Task number 1.*payload of turn 1.*Task number 2\s+\d+\s+The cache breaks here.*Digest\s+b1/s)
    expect(await list.innerText()).not.toContain('payload of turn 2')
    await list.getByRole('button', { name: 'Digest' }).click()
    const digest = await page.getByRole('dialog', { name: 'Turn 2 · Digest' }).locator('.ccl-text').innerText()
    expect(digest).toMatch(/^<offloaded block=b1/)
    const sent = (await chat.say('Go on.')).messages.flatMap(({ content }) => content.map(({ text }) => text))
    expect(sent).toContain(digest)
  })
})

describe('clips and exports', () => {
  const TOKEN = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`
  const withSecret = () => [...tasks(1), { ...tasks(2)[0], prompt: `Log in to Initech with ${TOKEN}` }, ...tasks(3)]
  const openClipDialog = async (chat, range) => {
    const page = await open(chat)
    const bench = await openTab(page)
    await bench.getByLabel('Range of turns').fill(range)
    await button(bench, 'Clip').click()
    return { page, dialog: page.getByRole('dialog') }
  }

  it('P7: says which turns come as digests, and brings them in full and redacted', async () => {
    const chat = await newChat(withSecret())
    await chat.run('/offload 2')
    const { page, dialog } = await openClipDialog(chat, '2..3')
    await shows(dialog.locator('.ccl-note'), /turn 2/i)
    await shows(dialog.locator('.ccl-note'), /secret/i)
    await button(dialog, 'All in full').click()
    await dialog.getByLabel('Redact secrets').check()
    await dialog.getByLabel('Other texts to redact').fill('Initech')
    await button(dialog, 'Clip and open').click()
    const body = await (await openedFrom(page, chat)).say('Go on.')
    expect(turnsIn(body)).toEqual([2, 3])
    expect(textOf(body)).not.toMatch(/Initech|ghp_/)
  })

  it('quotes turns into an existing session', async () => {
    const target = await newChat([{ prompt: 'Other work', answer: 'Done.' }])
    const chat = await newChat(3)
    const { page, dialog } = await openClipDialog(chat, '2')
    await dialog.getByLabel('Put them in').selectOption(JSON.stringify({ into: target.id }))
    await shows(dialog, 'The record of turn 2 adds')
    await button(dialog, 'Clip and open').click()
    expect((await openedFrom(page, chat)).id).toBe(target.id)
    expect(textOf(await target.say('Go on.')).match(/Task number \d/g)).toContain('Task number 2')
    expect(textOf(target.requests.at(-1)!.body)).not.toContain('Task number 3')
  })

  it('downloads and copies a range', async () => {
    const chat = await newChat(withSecret())
    const page = await open(chat)
    const bench = await openTab(page)
    const dialog = page.getByRole('dialog')
    await bench.getByLabel('Range of turns').fill('2..3')
    await choose(bench, 'More actions', 'Export…')
    await button(dialog, 'The talk').click()
    await dialog.getByLabel('Redact secrets').check()
    await button(dialog, 'Copy').click()
    await shows(bench, 'Copied to the clipboard')
    const copied = await page.evaluate(() => navigator.clipboard.readText())
    expect(copied).toMatch(/Log in to Initech.*Task number 3/s)
    expect(copied).not.toMatch(/ghp_|Task number 1|payload/)

    await choose(bench, 'More actions', 'Export…')
    for (const choice of ['Everything', 'JSON']) await button(dialog, choice).click()
    const [download] = await Promise.all([page.waitForEvent('download'), button(dialog, 'Download').click()])
    const { filename, text } = await chat.post('export', { range: '2..3', format: 'json' })
    expect(download.suggestedFilename()).toBe(filename)
    expect(readFileSync(await download.path(), 'utf8')).toBe(text)
    expect(await sentTurns(chat)).toEqual([1, 2, 3])
  })

  it('makes a lean clip in another workspace', async () => {
    const chat = await newChat(3)
    const path = dirname(chat.host.file('../elsewhere/README.md', ''))
    await chat.host.rpc('workspace/create', { request: { path } })
    const { page, dialog } = await openClipDialog(chat, '..')
    await dialog.getByLabel('Put them in').selectOption({ label: 'A new session in elsewhere' })
    await button(dialog, 'All as work logs').click()
    await button(dialog, 'Clip and open').click()
    const body = await (await openedFrom(page, chat)).say('Go on.')
    expect(turnsIn(body)).toEqual([])
    expect(textOf(body)).toContain('Task number 3')
    expect(textOf(body)).toContain(path)
  })
})
