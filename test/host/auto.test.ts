import { beforeEach, describe, expect, it, onTestFinished } from 'vitest'
import { DEFAULT_AUTO } from '../../src/policy/settings.ts'
import { sourceFile } from '../../testbed/sample.ts'
import { pieces, textOf } from '../../testbed/wire.ts'
import { blocksOf, chatWith, expectExtends, held, readCall, resultsIn, times, useHost, work } from './helpers.ts'

const NOTICE = /Offloaded about \d+ tokens of earlier work/
const COOLDOWN = { timing: 'cooldown', cooldownTurns: 4, minTokens: 500 }

const host = await useHost()

async function configure(settings) {
  expect((await host.fetch('context-clip/auto', settings)).status).toBe(200)
}
beforeEach(() => configure({ ...DEFAULT_AUTO, prices: { 'deepseek-flash': { hit: 0.003, miss: 0.15 } } }))

const cutTurns = async (chat) => (await chat.get('history')).history.map(({ turn }) => turn).reverse()
const hiddenTurns = async (chat) => (await blocksOf(chat)).flatMap(({ turns }) => turns)
const bill = (chat) =>
  chat.requests.reduce((total, { hitTokens, missTokens }) => total + (hitTokens * 0.003 + missTokens * 0.15) / 1e6, 0)

/** A turn of several steps, heavy enough that cutting it pays. */
function heavy(chat, mark) {
  const steps = [0, 1, 2, 3].map((step) => ({
    calls: [readCall(chat, `${step === 0 ? `${mark}-result` : ''}\n${sourceFile('shop', 60)}`)],
  }))
  return chat.say(`${mark}-prompt`, steps)
}

describe('payback timing', () => {
  it('A1, A4: requests extend each other but for cuts, which lower the bill by the amount shown', async () => {
    const idle = await host.newChat()
    for (let turn = 1; turn <= 30; turn++) await (turn <= 14 ? heavy(idle, `t${turn}`) : idle.say('Go on'))
    for (const [index, { body }] of idle.requests.slice(1).entries()) expectExtends(body, idle.requests[index].body)
    expect(JSON.stringify(await idle.log())).not.toContain('plugin:dsh-context-clip')

    const chat = await host.newChat()
    expect(await chat.run('/offload mode auto')).toMatch(/^Mode: auto/)
    for (let turn = 1; turn <= 30; turn++) await (turn <= 14 ? heavy(chat, `t${turn}`) : chat.say('Go on'))
    const cuts = await cutTurns(chat)
    expect(cuts.length).toBeGreaterThan(2)
    const { requests } = chat
    const cutting = requests.filter(({ body }, index) => {
      const before = requests[index - 1]?.body ?? body
      const now = pieces(body)
      const cut = pieces(before).some((piece, at) => piece !== now[at])
      if (cut)
        expect([textOf(body).length < textOf(before).length, NOTICE.test(pieces(body).slice(-3).join())]).toEqual([
          true,
          true,
        ])
      return cut
    })
    expect(cutting.map(({ body }) => times(textOf(body), '-prompt') + times(textOf(body), 'Go on'))).toEqual(cuts)
    expect(bill(chat)).toBeLessThan(bill(idle))
    const { savings } = await chat.get('auto')
    expect(Math.abs(savings.money / (bill(idle) - bill(chat)) - 1)).toBeLessThan(0.1)
    expect(await chat.run('/offload history')).toMatch(
      /^Saved so far.*\nIn turn \d+: turns? [\d.,]+ · \S+ tokens · \/restore b/,
    )
  }, 300_000)

  it('A6: switching on makes no cut at once, also after a restart', async () => {
    const chat = await host.newChat()
    for (let turn = 1; turn <= 4; turn++) await heavy(chat, `t${turn}`)
    await chat.run('/offload mode auto')
    await host.restart()
    await chat.say('Next')
    expect(await blocksOf(chat)).toEqual([])
    for (let turn = 6; turn <= 9; turn++) await heavy(chat, `t${turn}`)
    expect(await hiddenTurns(chat)).toContain(1)
  })

  it("M1, A8: a subagent's early steps go, and its task stays", async () => {
    await configure({ mode: 'auto' })
    const chat = await host.newChat()
    let steps = 0
    const { fallback } = host.model
    onTestFinished(() => Object.assign(host.model, { fallback }))
    host.model.fallback = (body) =>
      textOf(body).startsWith('Delegate') || ++steps > 40
        ? { text: 'Done.' }
        : { calls: [readCall(chat, `s${steps}-result\n${sourceFile('shop', 60)}`)] }
    const prompt = 'CHILD-TASK: read everything. Never edit vendor/'
    await chat.say('Delegate', [{ calls: [{ name: 'subagent', input: { description: 'Read', prompt } }] }])
    await expect.poll(() => steps).toBe(41)
    const { body } = host.model.requests.findLast((each) => textOf(each.body).includes('s40-result'))
    expect(textOf(body)).toContain(prompt)
    expect([resultsIn(body).includes('s1'), resultsIn(body).slice(-3)]).toEqual([false, ['s38', 's39', 's40']])
    await chat.idle()
  })

  it('M3: the work of a turn that the provider failed is in view after a failed retry', async () => {
    await configure({ mode: 'auto', prices: { 'deepseek-flash': { hit: 0.1, miss: 0.15 } } })
    const chat = await host.newChat()
    const steps = [1, 2].map((step) => ({ calls: [readCall(chat, `s${step}-result\n${sourceFile('shop', 90)}`)] }))
    await chat.say('Go', [...steps, { status: 402 }])
    await chat.say('continue', [{ status: 402 }])
    expect(resultsIn(await chat.say('continue'))).toEqual(['s1', 's2'])
    expect(resultsIn(await chat.say('Thanks'))).toEqual([])
  })
})

describe('cooldown timing', () => {
  beforeEach(() => configure({ ...COOLDOWN, mode: 'auto' }))

  it('A8: a turn that a goal or a schedule opens is checked like any other', async () => {
    const goal = await chatWith(host, 2)
    await goal.say('A goal', [{ calls: [{ name: 'create_goal', input: { objective: 'Tidy', max_goal_rounds: 1 } }] }])
    const schedule = await chatWith(host, 2)
    await schedule.tool('schedule_create', { prompt: 'Look again', title: 'Look', after_seconds: 1 })
    for (const chat of [goal, schedule]) {
      await expect.poll(() => textOf(chat.requests.at(-1).body)).toMatch(NOTICE)
      expect([await cutTurns(chat), resultsIn(chat.requests.at(-1).body)]).toEqual([[4], []])
    }
  })
})

describe('suggestions', () => {
  beforeEach(() => configure({ ...COOLDOWN, mode: 'suggest' }))

  it('A7: what is cut is what was shown, after more turns and a restart, less what was pinned since', async () => {
    const chat = await chatWith(host, 4)
    const { pending } = await chat.get('auto')
    expect(pending).toMatchObject({ blocks: 1, turns: [1, 2] })
    expect(await chat.run('/offload')).toMatch(/1 block, about \S+ tokens can go/)
    const before = chat.requests.at(-1).body
    expectExtends(await work(chat, 't5'), before)
    await host.restart()
    expect((await chat.get('auto')).pending).toMatchObject({ id: pending.id, turns: [1, 2], tokens: pending.tokens })
    await expect(chat.post('apply-pending', { id: 'another' })).rejects.toMatchObject({ code: 'no-suggestion' })
    await chat.post('pin', { range: '1' })
    expect((await chat.post('apply-pending', { id: pending.id })).turns).toEqual([2])
    const body = await chat.say('Next')
    expect([resultsIn(body), times(textOf(body), 'of earlier work')]).toEqual([['t1', 't3', 't4', 't5'], 0])
    expect((await chat.command('/offload apply')).kind).toBe('error')
    expect(await cutTurns(chat)).toEqual([5])
  })
})

it('A9: pins follow their turns into forks and clips, and are their own from then on', async () => {
  const chat = await chatWith(host, 3)
  await chat.run('/pin 2')
  const [fork, clip, unpinned] = [await chat.fork(), await chat.klip('2..'), await chat.fork()]
  await unpinned.run('/unpin 2')
  await chat.run('/unpin 2')
  await chat.run('/pin 3')
  await host.restart()
  for (const child of [fork, clip, unpinned]) await child.run('/offload ..')
  const sent = await Promise.all([fork, clip, unpinned].map(async (child) => resultsIn(await child.say('Next'))))
  expect(sent).toEqual([['t2'], ['t2'], []])
})

it('A9: pins follow into a fork whose header names no parent, as on newer hosts', async () => {
  const chat = await chatWith(host, 3)
  await chat.run('/pin 2..3')
  const id = await host.inside(async ({ ctx }, parentId) => {
    const { header, events } = await ctx.get('sessionQuery').observeSession(parentId)
    const seed = events.slice(0, events.findIndex(({ type, data }) => type === 'turn/end' && data.turn === 2) + 1)
    // This host takes a receipt of the parent's upload only in a fork that names it.
    for (const event of seed.filter(({ type }) => type.endsWith('delivery-accepted'))) {
      seed[event.seq] = { ...event, type: 'approval/policy', data: { policy: 'ask' } }
    }
    const marker = { type: 'session/end-seed', seq: seed.length, time: seed.at(-1).time, data: { inherited: true } }
    const meta = { cwd: header.cwd, isSeeded: true, agentPreset: header.agentPreset }
    const sessionId = `${parentId}-fork`
    await (
      await ctx.get('agents').create({ sessionId, seed: [...seed, marker], inheritedEventCount: seed.length, meta })
    ).dispose()
    return sessionId
  }, chat.id)
  const fork = host.chat(id)
  await work(fork, 'own3')
  await fork.run('/offload ..')
  expect(resultsIn(await fork.say('Next'))).toEqual(['t2'])

  await chat.run('/unpin ..')
  const clip = await chat.klip('1..2')
  expect(await clip.run('/pin')).toMatch(/No turn is pinned/)
  const caches = [
    await clip.post('offload', { range: '1', dryRun: true }),
    await (await chat.fork()).post('offload', { range: '1', dryRun: true }),
  ]
  expect(caches.map(({ quote }) => quote.cache)).toEqual(['cold', 'warm'])
})

it('counts the cache cost of a cut that is made while a request is under way', async () => {
  const [idle, chat] = [await chatWith(host, 4, 60), await chatWith(host, 4, 60)]
  for (const each of [idle, chat]) {
    const gate = held()
    await each.send('Slow', [gate.step])
    await gate.reached
    if (each === chat) await chat.run('/offload 1')
    gate.release()
    await each.idle()
    await each.say('Next')
  }
  expect(Math.abs((await chat.get('auto')).savings.money / (bill(idle) - bill(chat)) - 1)).toBeLessThan(0.05)
})
