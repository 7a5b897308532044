import { expect, it } from 'vitest'
import { bindsReasoning, tariffsOf } from '../../src/host/catalog.ts'
import { priceOf } from '../../src/policy/tariff.ts'

const cost = (input, cacheRead, cacheWrite = 0) => ({ input, output: input * 5, cacheRead, cacheWrite })
const CATALOG = {
  anthropic: [{ id: 'claude-opus-5-5', cost: cost(4, 0.2, 5), promptCache: { short: 300, long: 3600 } }],
  gateway: [
    { id: 'claude-opus-5-5', cost: cost(8, 0.4, 10) },
    { id: 'uncached', cost: cost(1, 0) },
    { id: 'in-a-plan', cost: cost(0, 0) },
    { id: 'tiered', cost: { ...cost(5, 0.5), tiers: [{ inputTokensAbove: 272_000, ...cost(10, 1) }] } },
  ],
}
const SUNDAY = Date.parse('2027-01-03T10:00+08:00')

function tariff(name, { own = {}, time = SUNDAY, retention = 'short' } = {}) {
  const [provider, model] = name.split('/')
  return tariffsOf(
    (each) => CATALOG[each] ?? [],
    own,
    () => retention,
  )({ provider, model }, time)
}

it('M4: prices a model by its provider, and a miss at the price of writing to the cache', () => {
  expect(tariff('anthropic/claude-opus-5-5')).toMatchObject({ price: { hit: 0.2, miss: 5 }, cacheLifeMs: 300_000 })
  expect(tariff('gateway/claude-opus-5-5')).toMatchObject({ price: { hit: 0.4, miss: 10 }, lookBackBlocks: 20 })
  expect(tariff('anthropic/claude-opus-5-5', { retention: 'long' })).toMatchObject({
    price: { miss: 8 },
    cacheLifeMs: 3_600_000,
  })
  expect(tariff('gateway/uncached').price).toMatchObject({ hit: 1, miss: 1 })
  expect([272_000, 272_001].map((tokens) => priceOf(tariff('gateway/tiered'), tokens, false).hit)).toEqual([0.5, 1])
})

it.each(['mine/claude-opus-5-5', 'mine/deepseek-flash', 'gateway/in-a-plan', 'anthropic/constructor'])(
  'M4: %s has no price',
  (name) => {
    expect(tariff(name).price).toBeUndefined()
  },
)

it("puts the user's prices on top, the most exact first, and keeps the provider's cache rules", () => {
  const own = {
    'gateway/claude-opus-5-5': { hit: 1, miss: 1 },
    'claude-opus-5-5': { hit: 2, miss: 2 },
    '*': { hit: 3, miss: 3 },
  }
  const names = ['gateway/claude-opus-5-5', 'anthropic/claude-opus-5-5', 'mine/other', 'gateway/tiered']
  expect(names.map((name) => tariff(name, { own }).price.hit)).toEqual([1, 2, 3, 0.5])
  expect(tariff(names[1], { own }).lookBackBlocks).toBe(20)
})

it.each([
  ['2027-01-04T08:59', 0.15],
  ['2027-01-04T09:00', 0.3],
  ['2027-01-04T12:00', 0.15],
  ['2027-01-08T17:59', 0.3],
  ['2027-01-08T18:00', 0.15],
  ['2027-01-09T10:00', 0.15],
])('DeepSeek charges, at %s in Beijing, %d', (beijing, miss) => {
  expect(tariff('deepseek-official/deepseek-flash', { time: Date.parse(`${beijing}+08:00`) }).price.miss).toBe(miss)
})

it('M10: knows the models that tie reasoning to its history, in the spelling of each provider', () => {
  const tied = ['claude-opus-5-5', 'anthropic/claude-sonnet-5.5', 'us.anthropic.claude-fable-5-1', 'claude-opus-6']
  const free = ['claude-opus-5', 'claude-fable-5', 'claude-opus-5-20260901', 'claude-haiku-4-5-20251001', 'gpt-5.5']
  expect([...tied, ...free].filter(bindsReasoning)).toEqual(tied)
})
