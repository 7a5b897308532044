import { describe, expect, it } from 'vitest'
import { Refusal } from '../../src/errors.ts'
import { forecastCache } from '../../src/policy/cache.ts'
import { sumEvidence } from '../../src/policy/evidence.ts'
import { fixedTariffs } from '../../src/policy/tariff.ts'
import { FakeHost } from '../../testbed/fake-host.ts'
import { chatWith, work } from './helpers.ts'

const HOUR_MS = 3_600_000
const FLASH = { hit: 0.003, miss: 0.15 }

describe('the cache', () => {
  /** A session whose requests are billed as a test says, at times that it sets. */
  function billed() {
    const chat = new FakeHost().newChat()
    chat.host.tariffs = fixedTariffs(FLASH, 168 * HOUR_MS)
    let now = 0
    chat.log.now = () => now
    const add = chat.log.add.bind(chat.log)
    const turn = ({ idle = 1000, hit = 'all', model } = {}) => {
      now += idle
      if (model) add('request/header', { header: { config: { provider: 'deepseek-official', model } } })
      chat.log.add = (type, data, placement) => {
        const tokens = chat.log.outline.sentTokens
        const usage = hit === 'all' ? { inputTokens: 10, cacheReadTokens: tokens - 10 } : { inputTokens: tokens }
        return add(type, type === 'assistant/message' ? { ...data, usage } : data, placement)
      }
      chat.log.turn({ prompt: 'word '.repeat(2000), answer: 'Done.' })
    }
    const pick = (model) => add('model/selection', { provider: 'deepseek-official', model })
    const forecast = (idle) => forecastCache(chat.log.outline, chat.host.tariffs, now + idle)
    turn({ hit: 'none' })
    return { chat, turn, pick, forecast }
  }

  it('M5: is absent after three requests in a row that missed, and back with the first hit', () => {
    const { turn, forecast } = billed()
    const states = ['none', 'none', 'none', 'all'].map((hit) => {
      turn({ hit })
      return forecast(0).state
    })
    expect(states).toEqual(['warm', 'warm', 'absent', 'warm'])
  })

  it('M6: is remembered for each route', () => {
    const { chat, turn, pick, forecast } = billed()
    for (let turns = 0; turns < 6; turns++) turn()
    const before = chat.log.outline.sentTokens
    pick('other')
    expect(forecast(0).state).toBe('cold')
    turn({ model: 'other', hit: 'none' })
    pick('deepseek-flash')
    const { state, missTokens, extraMissTokens } = forecast(0)
    expect([state, missTokens]).toEqual(['warm', chat.log.outline.sentTokens - before])
    expect(extraMissTokens(missTokens + 5000, 1000)).toBe(4000)
  })

  it("M7: is cold only past its provider's longest life, or an idle time after which usage has shown a miss", () => {
    const { turn, forecast } = billed()
    const states = () => [2, 3, 100, 200].map((hours) => forecast(hours * HOUR_MS).state)
    expect(states()).toEqual(['warm', 'warm', 'warm', 'cold'])
    turn({ idle: 3 * HOUR_MS, hit: 'none' })
    expect(states()).toEqual(['warm', 'cold', 'cold', 'cold'])
    expect(forecast(3 * HOUR_MS).extraMissTokens(3000, 1000)).toBe(-1000)
    turn({ idle: 4 * HOUR_MS })
    expect(states()).toEqual(['warm', 'warm', 'warm', 'cold'])
  })

  it('is not taken for absent because it expired between slow prompts', () => {
    const { turn, forecast } = billed()
    for (let turns = 0; turns < 4; turns++) turn({ idle: HOUR_MS, hit: 'none' })
    expect([forecast(1000).state, forecast(HOUR_MS).state]).toEqual(['warm', 'cold'])
  })
})

describe('savings', () => {
  it('are nothing with no cut, negative until a cut has paid back, and in tokens alone with no price', async () => {
    const chat = await chatWith(6)
    expect((await chat.get('history')).savings).toEqual({ tokens: 0, money: 0 })
    await chat.run('/offload 1')
    await chat.say(work('t7'))
    expect((await chat.get('auto')).savings.money).toBeLessThan(0)
    chat.host.tariffs = fixedTariffs(undefined, HOUR_MS)
    expect(await chat.run('/offload history')).toMatch(/tokens \(the price is not known\)/)
  })

  it('do not count a step that only read offloaded text as one that stock DSH would take', async () => {
    const [plain, recalling] = [await chatWith(3), await chatWith(3)]
    const step = (name) => ({ calls: [{ name, input: {}, result: 'word '.repeat(3000) }] })
    for (const [chat, name] of [
      [plain, 'read'],
      [recalling, 'load_context'],
    ]) {
      await chat.run('/offload 1')
      await chat.say({ prompt: 'Look', steps: [step(name)], answer: 'Seen.' })
    }
    const [more, less] = await Promise.all([plain, recalling].map(async (chat) => (await chat.get('auto')).savings))
    expect(more.money - less.money).toBeGreaterThan((3000 * FLASH.miss) / 1e6)
  })
})

describe('evidence', () => {
  it('replays the cuts that automatic mode makes, writes nothing, and goes on as the log grows', async () => {
    const [manual, auto] = [await chatWith(4, {}, 6, 60), await chatWith(4, { mode: 'auto' }, 6, 60)]
    await manual.get('evidence')
    for (let turn = 5; turn <= 10; turn++) for (const chat of [manual, auto]) await chat.say(work(`t${turn}`, 6, 60))
    const { length } = manual.log.events
    const [evidence, { history, savings }] = [await manual.get('evidence'), await auto.get('history')]
    expect(evidence).toMatchObject({ sessions: 1, requests: 70, cuts: history.length })
    expect(evidence.cuts).toBeGreaterThan(0)
    expect(evidence.tokens / savings.tokens).toBeCloseTo(1, 1)
    expect(manual.log.events).toHaveLength(length)
    expect(await manual.run('/offload')).toMatch(
      /automatic mode would have saved [\d.]+[KM] tokens, .* \/offload mode auto/,
    )
    expect(await auto.run('/offload')).not.toContain('would have saved')

    await manual.run('/pin ..')
    expect(await manual.get('evidence')).toMatchObject({ cuts: 0, tokens: 0, money: 0 })
  })

  it("replays a log with the person's own cuts, restores and compaction", async () => {
    const chat = await chatWith(6, {}, 6, 60)
    for (const line of ['/offload 1..3', '/restore 2']) await chat.run(line)
    chat.log.compact(
      chat.log.outline.surface.nodes.filter(({ turn, kind }) => turn <= 5 && kind !== 'system'),
      'Summary',
    )
    await chat.say(work('t7'))
    const { cuts, tokens, money, stockMoney } = await chat.get('evidence')
    expect([cuts > 0, tokens > 0, money < stockMoney]).toEqual([true, true, true])
  })

  it('adds up sessions, with dollars for those that have a price', () => {
    const one = { sessions: 1, requests: 10, cuts: 1, tokens: 100, money: 1, stockMoney: 4, unpriced: 0 }
    const unpriced = { ...one, money: null, stockMoney: null, unpriced: 1 }
    expect(sumEvidence([one, unpriced])).toEqual({
      ...one,
      sessions: 2,
      requests: 20,
      cuts: 2,
      tokens: 200,
      unpriced: 1,
    })
    expect(sumEvidence([unpriced]).money).toBeNull()
  })
})

describe('the state of automatic mode', () => {
  it('says why there is no cut', async () => {
    const chat = await chatWith(4, { mode: 'auto' })
    expect(await chat.run('/offload mode')).toContain('No cut for now: caching the rest again would cost more')
    chat.host.tariffs = fixedTariffs(undefined, HOUR_MS)
    expect(await chat.get('auto')).toMatchObject({ noCut: 'no-price', model: { price: null } })
    chat.host.settings.problems.push(
      new Refusal('bad-setting', { key: 'keepTurns', value: 'x', flaw: { kind: 'not-whole' } }),
    )
    expect(await chat.get('auto')).toMatchObject({ noCut: 'blocked', warnings: [expect.stringContaining('keepTurns')] })
  })

  it('warns of a store that cannot be read, and still answers', async () => {
    const host = new FakeHost({ mode: 'suggest' })
    host.records.set('context_clip', new Error('half written'))
    const chat = host.newChat()
    chat.log.turn(work('t1'))
    expect(await chat.get('auto')).toMatchObject({
      noCut: 'blocked',
      warnings: [expect.stringContaining('half written')],
    })
    expect(await chat.run('/offload')).toContain('half written')
  })

  it('P8: refuses a wrong value in a plain sentence, saves none of the others, and lets a price be removed', async () => {
    const chat = await chatWith(1)
    const refused = chat.post('auto', { keepTurns: '3', minTokens: '25.000' })
    await expect(refused).rejects.toMatchObject({
      status: 400,
      message: expect.stringMatching(/^minTokens cannot be "25.000"/),
    })
    expect(await chat.post('auto', { prices: { m: { hit: '1', miss: '2' } } })).toMatchObject({
      keepTurns: 0,
      prices: { m: { hit: 1, miss: 2 } },
    })
    expect((await chat.post('auto', { prices: {} })).prices).toEqual({})
  })

  it('P9: an automatic cut stays undone when its turns are cut again', async () => {
    const chat = await chatWith(3, { mode: 'auto', timing: 'cooldown', cooldownTurns: 3, minTokens: 1 })
    const entry = async () => (await chat.get('history')).history.at(-1)
    await chat.run(`/restore ${(await entry()).undo}`)
    await chat.run('/offload 1')
    expect(await entry()).toMatchObject({ undo: [], blocks: [{ restored: true }] })
  })
})
