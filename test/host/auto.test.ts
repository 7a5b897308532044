import { beforeEach, describe, expect, it } from 'vitest'
import { DEFAULT_AUTO } from '../../src/policy/settings.ts'
import { sourceFile } from '../../testbed/sample.ts'
import { pieces, textOf } from '../../testbed/wire.ts'
import { blocksOf, chatWith, expectExtends, held, readCall, resultsIn, times, useHost, work } from './helpers.ts'

const NOTICE = /Offloaded \d+ finished spans?, about \d+ tokens/
const COOLDOWN = { timing: 'cooldown', cooldownTurns: 4, minTokens: 500 }

const host = await useHost()

async function configure(settings) {
  expect((await host.fetch('context-clip/auto', settings)).status).toBe(200)
}
beforeEach(() => configure(DEFAULT_AUTO))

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
    for (let turn = 1; turn <= 30; turn++) await heavy(idle, `t${turn}`)
    for (const [index, { body }] of idle.requests.slice(1).entries()) expectExtends(body, idle.requests[index].body)
    expect(JSON.stringify(await idle.log())).not.toContain('plugin:dsh-context-clip')

    const chat = await host.newChat()
    expect(await chat.run('/offload mode auto')).toMatch(/^Mode: auto/)
    for (let turn = 1; turn <= 30; turn++) await heavy(chat, `t${turn}`)
    const cuts = await cutTurns(chat)
    expect(cuts.length).toBeGreaterThan(2)
    const { requests } = chat
    requests.slice(1).forEach(({ body }, index) => {
      const turn = (index + 1) / 5 + 1
      const before = requests[index].body
      if (!cuts.includes(turn)) {
        expectExtends(body, before)
        return
      }
      expect(textOf(body).length).toBeLessThan(textOf(before).length)
      expect(resultsIn(body)).toContain(`t${turn - 1}`)
      expect(pieces(body).slice(-4).join()).toMatch(NOTICE)
    })
    expect(bill(chat)).toBeLessThan(bill(idle))
    const { savings } = await chat.get('auto')
    expect(Math.abs(savings.money / (bill(idle) - bill(chat)) - 1)).toBeLessThan(0.1)
    expect(await chat.run('/offload history')).toMatch(
      /^Saved so far.*\$[\d.]+\.\nIn turn \d+: turns? [\d.,]+ · \S+ tokens · \/restore b/,
    )
  }, 300_000)

  it('makes no cut that would not pay, and shows a loss as a loss', async () => {
    await configure({ mode: 'auto' })
    const chat = await chatWith(host, 8, 10)
    expect(await blocksOf(chat)).toEqual([])
    await chat.run('/offload 1')
    await chat.say('Next')
    expect((await chat.get('auto')).savings.money).toBeLessThan(0)
  })

  it('A6: switching on makes no cut at once', async () => {
    const chat = await host.newChat()
    for (let turn = 1; turn <= 8; turn++) await heavy(chat, `t${turn}`)
    await chat.run('/offload mode auto')
    await host.restart()
    await chat.say('Next')
    expect(await blocksOf(chat)).toEqual([])
    for (let turn = 10; turn <= 14; turn++) await heavy(chat, `t${turn}`)
    expect(await hiddenTurns(chat)).toContain(1)
  })

  it('A8: with longTurnTokens, the early steps of a 300-step turn go and its prompt stays', async () => {
    await configure({ mode: 'auto', longTurnTokens: 40_000 })
    const chat = await host.newChat()
    const steps = Array.from({ length: 300 }, (_, step) => ({
      calls: [readCall(chat, `s${step}-result\n${sourceFile('shop', 12)}`)],
    }))
    const body = await chat.say('THE-TASK', steps)
    const results = resultsIn(body)
    expect(results).not.toContain('s5')
    expect(results.slice(-20)).toEqual(Array.from({ length: 20 }, (_, index) => `s${280 + index}`))
    expect(body.messages[0].content[0].text).toBe('THE-TASK')
    expect((await chat.get('auto')).savings.money).toBeGreaterThan(0)
    await chat.run('/offload mode manual')
    await host.restart()
    await chat.run('/restore all')
    expect(resultsIn(await chat.say('Next'))).toHaveLength(300)
  }, 300_000)
})

describe('cooldown timing', () => {
  beforeEach(() => configure({ ...COOLDOWN, mode: 'auto' }))

  it('A2: never cuts a turn that is pinned or asks for something to be remembered', async () => {
    const chat = await chatWith(host, 1)
    const prompts = [
      `${'这是很长的背景。'.repeat(300)}请记住`,
      'Remember this forever',
      'From now on always use tabs',
      'Don’t forget the fee',
      'It remembered nothing',
    ]
    for (const [index, prompt] of prompts.entries()) await work(chat, `t${index + 2}`, 20, prompt)
    await work(chat, 't7')
    await chat.run('/pin 7')
    for (let turn = 8; turn <= 13; turn++) await work(chat, `t${turn}`)
    expect(resultsIn(chat.requests.at(-1).body).slice(0, 6)).toEqual(['t2', 't3', 't4', 't5', 't7', 't11'])
  })

  it('A3: each session has its own cooldown, in log turns, and waits for minTokens', async () => {
    const x = await chatWith(host, 5)
    const y = await chatWith(host, 9)
    expect([await cutTurns(x), await cutTurns(y)]).toEqual([[4], [4, 8]])
    await configure({ minTokens: 50_000 })
    expect(await cutTurns(await chatWith(host, 5))).toEqual([])
  })

  it('A5: a restored or freshly read block is not cut again at the next check; a cut can be undone', async () => {
    await configure({ cooldownTurns: 1, keepTurns: 1 })
    const chat = await chatWith(host, 4)
    const { history } = await chat.get('history')
    await chat.post('cancel', { undo: history[1].blocks.map(({ id }) => id) })
    expect((await chat.get('history')).history.map(({ blocks }) => blocks[0].restored)).toEqual([false, true, false])
    await chat.tool('load_context', { tombSeq: history[0].blocks[0].id })
    const body = await chat.say('Next')
    expect(resultsIn(body)).toEqual(['t2', 't3'])
  })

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

  it('keeps the last 50 cuts', async () => {
    await configure({ cooldownTurns: 1, keepTurns: 1, minTokens: 1 })
    const turns = await cutTurns(await chatWith(host, 53, 8))
    expect([turns.length, turns.at(-1)]).toEqual([50, 53])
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
    expect([resultsIn(body), times(textOf(body), 'finished span')]).toEqual([['t1', 't3', 't4', 't5'], 0])
    expect((await chat.command('/offload apply')).kind).toBe('error')
    expect(await cutTurns(chat)).toEqual([5])
  })

  it('stays away for a cooldown once dismissed', async () => {
    const chat = await chatWith(host, 4)
    await chat.run('/offload dismiss')
    const shown = []
    for (let turn = 5; turn <= 8; turn++) {
      await work(chat, `t${turn}`)
      shown.push((await chat.get('auto')).pending?.turns.length ?? 0)
    }
    expect(shown).toEqual([0, 0, 0, 6])
    await chat.run('/offload apply')
    expect(resultsIn(await chat.say('Next'))).toEqual(['t7', 't8'])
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
  expect(await clip.run('/pin')).toMatch(/^No turn is pinned/)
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
