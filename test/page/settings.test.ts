import { describe, expect, it } from 'vitest'
import { formatMoney, formatTokens } from '../../src/words/numbers.ts'
import {
  button,
  card,
  gone,
  inView,
  openSettings,
  openTab,
  sentTurns,
  shownSession,
  shows,
  turnRow,
  turnsIn,
  usePage,
  work,
} from './fixture.ts'

const { newChat, open } = usePage()

const EAGER = { timing: 'cooldown', cooldownTurns: 2, minTokens: 100, keepTurns: 2 }

describe('Settings → Context clip', () => {
  it('says what to do while there is no session', async () => {
    const page = await open(await newChat(0))
    await shows(await openSettings(page), 'No sessions yet')
  })

  it('B4: cuts the session that is picked, not the one that is open, and goes to its block', async () => {
    const picked = await newChat(3)
    const shown = await newChat(3)
    const page = await open(shown)
    await (await openTab(page)).getByRole('listbox').waitFor()
    const dialog = await openSettings(page)
    expect(await dialog.getByLabel('Session', { exact: true }).inputValue()).toBe(shown.id)
    await dialog.getByLabel('Session', { exact: true }).selectOption(picked.id)
    await turnRow(dialog, 2).click()
    await button(dialog, 'Offload').click()
    await shows(dialog, 'Offloaded turn 2.')
    expect(await sentTurns(picked)).toEqual([1, 3])
    expect(await sentTurns(shown)).toEqual([1, 2, 3])

    await dialog.getByRole('tab', { name: 'Blocks' }).click()
    await button(dialog, 'Actions for block b1').click()
    await page.getByRole('menuitem', { name: 'Locate in chat' }).click()
    await inView(card(page, 'b1'))
    expect(await shownSession(page)).toBe(picked.id)
  })

  it('saves each setting, and refuses a bad one', async () => {
    const chat = await newChat(1)
    const dialog = await openSettings(await open(chat))
    const enter = async (label, text) => {
      await dialog.getByLabel(label).fill(text)
      await dialog.getByLabel(label).blur()
    }
    await button(dialog, 'When to cut, what to protect, prices').click()
    await dialog.getByRole('tab', { name: 'By cooldown' }).click()
    await enter('Cooldown, in turns', '３')
    await enter('Smallest cut', '12,000')
    await enter('Long turn', '90000')
    await enter('Protected phrases', 'keep this\n\n 留着 ')
    await dialog.getByLabel('Model id').fill('my-model')
    await button(dialog, 'Add').click()
    await enter('my-model: Cache hit', '0.5')
    await enter('my-model: Cache miss', '2')
    await expect
      .poll(() => chat.get('auto'))
      .toMatchObject({
        timing: 'cooldown',
        cooldownTurns: 3,
        minTokens: 12_000,
        longTurnTokens: 90_000,
        protectPhrases: ['keep this', '留着'],
        prices: { 'my-model': { hit: 0.5, miss: 2 } },
      })
    await button(dialog, 'Remove my-model').click()
    await gone(dialog.getByText('my-model'))

    await enter('Turns to keep', 'two')
    await shows(dialog.getByRole('alert'), 'Enter a number.')
    await enter('Turns to keep', '0')
    await shows(dialog.getByRole('alert'), 'keepTurns')
    await expect.poll(() => dialog.getByLabel('Turns to keep').inputValue()).toBe('2')
  })

  it('switches automatic mode on, charts its cuts, and undoes one from the history', async () => {
    const chat = await newChat(3)
    await chat.post('auto', { ...EAGER, mode: 'manual' })
    const page = await open(chat)
    const dialog = await openSettings(page)
    await dialog.getByRole('tab', { name: 'Savings' }).click()
    await shows(dialog, 'None yet.')
    await dialog.getByRole('tab', { name: 'Auto', exact: true }).click()
    await shows(dialog, 'Finished work is offloaded')
    for (let turn = 4; (await chat.get('history')).history.length === 0 && turn < 9; turn++) await work(chat, turn)
    expect(turnsIn(chat.requests.at(-1)!.body)).not.toContain(1)

    const { history, savings, requests } = await chat.get('history')
    const { tokens, uncutTokens } = requests.at(-1)
    await shows(dialog, `Net saving ${formatMoney(savings.money)}`)
    await shows(
      dialog.getByRole('figure'),
      new RegExp(`clip ${formatTokens(tokens)}\\s*Without ${formatTokens(uncutTokens)}`),
    )
    const cut = dialog.getByRole('list', { name: 'Automatic cuts' })
    await cut.getByRole('button', { name: `Turn ${history[0].turn}:` }).click()
    await cut.getByRole('button', { name: history[0].blocks[0].title }).click()
    await shows(page.getByRole('dialog', { name: history[0].blocks[0].title }), 'the payload of turn 1 begins')
    await page.keyboard.press('Escape')

    await button(cut, 'Undo').click()
    await shows(cut, 'Restored')
    await dialog.getByRole('tab', { name: 'Manual' }).click()
    await shows(dialog, 'Nothing is cut unless')
    expect((await sentTurns(chat)).slice(0, 3)).toEqual([1, 2, 3])
    await page.keyboard.press('Escape')
    await page.getByText(/Automatic mode offloaded \d+ block/).waitFor()
  })

  it("follows the host's language when it is switched", async () => {
    const page = await open(await newChat(2))
    await openTab(page)
    const dialog = await openSettings(page, 'General')
    await dialog.getByRole('button', { name: 'English' }).click()
    await page.getByRole('menuitem', { name: '中文' }).click()
    await button(page, '上下文剪切').waitFor()
    await shows(page.getByRole('region', { name: '上下文剪切' }), '轮次 2')
    await page.getByRole('tab', { name: '上下文', exact: true }).waitFor()
    await page.getByRole('button', { name: '中文' }).click()
    await page.getByRole('menuitem', { name: 'English' }).click()
    await button(page, 'Context clip').waitFor()
  })
})

describe('the suggestion banner', () => {
  it('is dismissed, comes back, cuts, and offers undo', async () => {
    const chat = await newChat(2)
    await chat.post('auto', { ...EAGER, mode: 'suggest' })
    const page = await open(chat)
    const banner = page.getByRole('status').filter({ hasText: 'can go' })
    let turn = 2
    const suggestion = async () => {
      while (!(await chat.get('auto')).pending && turn < 12) await work(chat, ++turn)
      const { pending } = await chat.get('auto')
      await shows(banner, `about ${formatTokens(pending.tokens)} tokens, can go`)
      return pending
    }
    const all = () => Array.from({ length: turn }, (_, index) => index + 1)

    await suggestion()
    await button(banner, 'Dismiss').click()
    await gone(banner)
    await work(chat, ++turn)
    expect(turnsIn(chat.requests.at(-1)!.body)).toEqual(all())

    const { turns } = await suggestion()
    await button(banner, 'Cut now').click()
    await gone(banner)
    expect(await sentTurns(chat)).toEqual(all().filter((each) => !turns.includes(each)))
    await button(page, 'Undo').click()
    await page.getByText(/^Restored turns/).waitFor()
    expect(await sentTurns(chat)).toEqual(all())
  })
})
