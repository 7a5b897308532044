import { describe, expect, it } from 'vitest'
import { sumEvidence } from '../../src/policy/evidence.ts'
import { formatTokens } from '../../src/words/numbers.ts'
import { sayIn } from '../../src/words/say.ts'
import { wordEvidence, wordNoCut, wordSavings } from '../../src/words/status.ts'
import {
  button,
  card,
  gone,
  inView,
  openSettings,
  openTab,
  payload,
  sentTurns,
  shownSession,
  shows,
  stepRow,
  tasks,
  turnRow,
  turnsIn,
  usePage,
  work,
} from './fixture.ts'

const { newChat, open } = usePage()

const english = sayIn('en')
const EAGER = { timing: 'cooldown', cooldownTurns: 2, minTokens: 100, keepTurns: 2 }

async function openFields() {
  const chat = await newChat(1)
  const page = await open(chat)
  const dialog = await openSettings(page)
  const more = button(dialog, 'When to cut, what to protect, prices')
  if ((await more.getAttribute('aria-expanded')) === 'false') await more.click()
  const enter = async (label, text) => {
    await dialog.getByLabel(label).fill(text)
    await dialog.getByLabel(label).blur()
  }
  return { chat, page, dialog, enter }
}

describe('Settings → Context clip', () => {
  it('says what to do while there is no session', async () => {
    const page = await open(await newChat(0))
    await shows(await openSettings(page), 'No sessions yet')
  })

  it('B4: cuts the session that is picked, not the one that is open, and goes to its block', async () => {
    const picked = await newChat(3)
    const shown = await newChat(3)
    const page = await open(shown)
    await (await openTab(page)).getByRole('tree').waitFor()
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

  it('saves each setting as it is typed', async () => {
    const { chat, dialog, enter } = await openFields()
    await dialog.getByRole('tab', { name: 'By cooldown' }).click()
    await enter('Cooldown, in turns', '３')
    await enter('Smallest cut', '12,000')
    await enter('Target size', '90k')
    await enter('Turns to keep', '4')
    await enter('Protected phrases', 'keep this\n\n 留着 ')
    await enter('Protected tools', 'mcp__memory__*')
    await expect
      .poll(() => chat.get('auto'))
      .toMatchObject({
        timing: 'cooldown',
        cooldownTurns: 3,
        minTokens: 12_000,
        targetTokens: 90_000,
        keepTurns: 4,
        protectPhrases: ['keep this', '留着'],
        protectTools: ['mcp__memory__*'],
      })
    for (const label of ['Target size', 'Turns to keep']) await enter(label, '')
    await expect.poll(() => chat.get('auto')).toMatchObject({ targetTokens: 0, keepTurns: 0 })
  })

  it('P8: saves what was typed, or keeps it in its field beside a plain reason', async () => {
    const { chat, page, dialog, enter } = await openFields()
    const refusalOf = (changes) => chat.post('auto', changes).catch(({ message }) => message)
    const phrases = `first\n${'long '.repeat(50)}\nthird`
    for (const text of ['2.5', '25.000']) {
      await enter('Turns to keep', text)
      await shows(dialog.getByRole('alert'), await refusalOf({ keepTurns: text }))
      expect(await dialog.getByLabel('Turns to keep').inputValue()).toBe(text)
    }
    await enter('Turns to keep', '')
    await enter('Protected phrases', phrases)
    await dialog.getByLabel('Cooldown, in turns').fill('7')
    await page.keyboard.press('Escape')
    await expect.poll(() => chat.get('auto')).toMatchObject({ cooldownTurns: 7, keepTurns: 0 })
    await openSettings(page)
    expect(await dialog.getByLabel('Protected phrases').inputValue()).toBe(phrases)
    await shows(dialog.getByRole('alert'), await refusalOf({ protectPhrases: phrases }))
    await enter('Protected phrases', 'first\nthird')

    await dialog.getByLabel('Model id').fill('deepseek-v4-pro')
    await dialog.getByLabel('New model: Cache hit').fill('3')
    await dialog.getByLabel('New model: Cache miss').fill('2')
    await button(dialog, 'Add').click()
    await shows(dialog.getByRole('alert'), await refusalOf({ prices: { 'deepseek-v4-pro': { hit: '3', miss: '2' } } }))
    await dialog.getByLabel('New model: Cache hit').fill('0.5')
    await button(dialog, 'Add').click()
    await dialog.getByLabel('deepseek-v4-pro: Cache hit').fill('4')
    await dialog.getByLabel('deepseek-v4-pro: Cache miss').fill('8')
    await page.keyboard.press('Enter')
    await expect.poll(async () => (await chat.get('auto')).prices).toEqual({ 'deepseek-v4-pro': { hit: 4, miss: 8 } })
    await button(dialog, 'Remove deepseek-v4-pro').click()
    await gone(dialog.getByText('deepseek-v4-pro'))
    await gone(dialog.getByRole('alert'))
    expect(await chat.get('auto')).toMatchObject({ prices: {}, protectPhrases: ['first', 'third'] })
  })

  it('shows what automatic mode would have saved, here and in recent sessions, and why it has not cut', async () => {
    const chat = await newChat(tasks(1, 24, 1200))
    await chat.post('auto', { mode: 'manual', timing: 'payback' })
    const evidence = await chat.get('evidence')
    expect(evidence.cuts).toBeGreaterThan(0)
    const page = await open(chat)
    const bench = await openTab(page, 'Savings')
    await shows(bench, wordEvidence(english, evidence))

    const dialog = await openSettings(page)
    const { sessions } = await chat.get('sessions')
    const each = await Promise.all(sessions.map(({ sessionId }) => chat.get('evidence', { sessionId })))
    await button(dialog, 'Work it out').click()
    await shows(dialog.getByLabel('What Auto would have saved'), wordEvidence(english, sumEvidence(each)))
    await page.keyboard.press('Escape')
    expect(await sentTurns(chat)).toHaveLength(24)

    await bench.getByRole('tab', { name: 'Auto', exact: true }).click()
    await expect.poll(async () => (await chat.get('auto')).mode).toBe('auto')
    await shows(bench, wordNoCut(english, (await chat.get('auto')).noCut))
  })

  it("lets a subagent's session be picked and read", async () => {
    const chat = await newChat(1)
    await chat.tool('subagent', { description: 'An errand', prompt: `Run an errand\n${payload(77)}` })
    const child = async () => (await chat.get('sessions')).sessions.find(({ parentId }) => parentId === chat.id)
    await expect.poll(child).toMatchObject({ running: false })
    const page = await open(chat)
    const dialog = await openSettings(page)
    await dialog.getByLabel('Session', { exact: true }).selectOption((await child()).sessionId)
    await shows(dialog, 'can be read, but not changed')
    await gone(button(dialog, 'Offload'))
    await turnRow(dialog, 1).locator('[data-does="open"]').click()
    await stepRow(dialog, 1, 'prompt').getByText('Run an errand').click()
    await shows(page.getByRole('dialog', { name: 'Turn 1 · Prompt' }), payload(77).trim())
  })

  it('P9: switches automatic mode on, charts its cuts, and undoes one for good', async () => {
    const chat = await newChat(3)
    await chat.post('auto', { ...EAGER, mode: 'manual' })
    const page = await open(chat)
    const dialog = await openSettings(page)
    await dialog.getByRole('tab', { name: 'Savings' }).click()
    await dialog.getByRole('tab', { name: 'Auto', exact: true }).click()
    await shows(dialog, 'Finished work is offloaded')
    for (let turn = 4; (await chat.get('history')).history.length === 0 && turn < 9; turn++) await work(chat, turn)
    expect(turnsIn(chat.requests.at(-1)!.body)).not.toContain(1)

    const { history, savings, requests } = await chat.get('history')
    const { tokens, uncutTokens } = requests.at(-1)
    await shows(dialog, wordSavings(english, savings))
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
    await shows(cut, 'Undone')
    await dialog.getByRole('tab', { name: 'Manual' }).click()
    await shows(dialog, 'Nothing is cut unless')
    expect((await sentTurns(chat)).slice(0, 3)).toEqual([1, 2, 3])
    await chat.run('/offload 1..3')
    await shows(dialog.getByRole('tab', { name: 'Blocks' }), /[1-9]/)
    await gone(button(cut, 'Undo'))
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
      await shows(banner, `About ${formatTokens(pending.tokens)} tokens can go`)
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
    await page.getByText(/^Restored turn/).waitFor()
    expect(await sentTurns(chat)).toEqual(all())
  })
})
