import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { button, card, openTab, sentTurns, shows, turnRow, usePage } from './fixture.ts'

const BANNER = 'id: "dsh-context-clip", factory(require) {'

/** Serves the plugin's script with `prologue` run first, which may replace `require`, as another release would. */
function withPrologue(prologue: string, edit = (script: string): string => script) {
  return (page) =>
    page.route(/dsh-context-clip/, async (route) => {
      const response = await route.fetch()
      const [before, script] = (await response.text()).split(BANNER)
      await route.fulfill({ response, body: script ? before + BANNER + prologue + edit(script) : before })
    })
}

describe('H4: a host without its chat and its settings page', () => {
  const { newChat, open } = usePage({ patch: ['ui-chat', 'ui-settings-general'].map((id) => ({ id, disabled: true })) })

  it('still has the tab, the commands and the rest of its page', async () => {
    const chat = await newChat(3)
    const page = await open(chat)
    const bench = await openTab(page)
    expect(await page.getByRole('tab', { name: 'Chat' }).count()).toBe(0)
    await turnRow(bench, 2).click()
    await button(bench, 'Offload').click()
    await chat.run('/offload 3')
    await shows(turnRow(bench, 2), 'Offloaded')
    await shows(turnRow(bench, 3), 'Offloaded')
    expect(await sentTurns(chat)).toEqual([1])
  })
})

describe('a host that has changed', () => {
  const { newChat, open } = usePage()

  it('H4: keeps its page when a slot refuses, a service is gone and a component cannot be drawn', async () => {
    const chat = await newChat(3)
    await chat.run('/offload 2')
    const prepare = withPrologue(
      `const real = require;
      require = (name) => name.endsWith('primitives')
        ? { ...real(name), SegmentedControl: undefined, IconUnarchiveOutlineRegular: undefined }
        : real(name);`,
      (script) => script.replace('commandview", key', 'commandview"').replace('["locale"]', '["noSuchService"]'),
    )
    const page = await open(chat, { prepare })
    await page.getByRole('tab', { name: 'Context', exact: true }).click()
    await shows(page.getByRole('alert'), 'Context clip could not draw this')
    await page.getByRole('tab', { name: 'Chat' }).click()
    await button(card(page, 'b1'), 'Restore').click()
    await page.getByText('Restored turn 2.').waitFor()
    const child = await chat.klip('1')
    await page.getByText(child.id).waitFor()
    expect(await button(page, 'Open the session').count()).toBe(0)
    expect(await sentTurns(chat)).toEqual([1, 2, 3])
  })

  it('shows one card for each block that 0.1.0 wrote', async () => {
    const { host } = await newChat(0)
    cpSync(join(import.meta.dirname, '../fixtures/home-0.1.0/sessions'), join(host.home, 'sessions'), {
      recursive: true,
    })
    const chat = host.chat('session-3b15fc35-fdfb-42e8-87d1-888b333069f2')
    const page = await open(chat, {})
    await shows(
      page.locator('[data-context-clip-card]'),
      /^Offloaded b1\s+The empty cart\s+turns 1\.\.2[^\n]*\s+Restore\s+Offloaded b4/,
    )
    expect(await page.locator('[data-context-clip-card]').count()).toBe(2)
    await card(page, 'b4').getByRole('button', { expanded: false }).click()
    await shows(card(page, 'b4').locator('pre'), (await chat.post('digest', { tombSeq: 'b4' })).text)
  })
})
