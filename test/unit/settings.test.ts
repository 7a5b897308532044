import { describe, expect, it } from 'vitest'
import { DEFAULT_AUTO, readSettings } from '../../src/policy/settings.ts'
import { sayIn } from '../../src/words/say.ts'
import { wordFault } from '../../src/words/settings.ts'

const FLASH = { hit: 0.003, miss: 0.15 }
const PRO = { hit: 0.022, miss: 0.66 }

describe('P8: settings as people type them', () => {
  it.each([
    ['mode', ' Auto ', 'auto'],
    ['timing', 'COOLDOWN', 'cooldown'],
    ['keepTurns', '３', 3],
    ['keepTurns', '', 0],
    ['keepTurns', '3.0', 3],
    ['cooldownTurns', null, DEFAULT_AUTO.cooldownTurns],
    ...['25000', '25,000', '25，000', '25 000', '25\u202f000', '25_000', "25'000", '25k', '25 K', '2.5万'].map(
      (text) => ['minTokens', text, 25_000],
    ),
    ['targetTokens', '1.1M', 1_100_000],
    ['targetTokens', 'off', 0],
    ['targetTokens', false, 0],
    ['protectPhrases', ' hold on\r\n\r\n记住, 好吗\nhold on', ['hold on', '记住, 好吗']],
    ['protectPhrases', [2027, null], ['2027']],
    ['protectPhrases', [], []],
    ['protectTools', 'mcp__memory__*, todo_write', ['mcp__memory__*', 'todo_write']],
    ['protectTools', ['a，b', 'c'], ['a', 'b', 'c']],
    ['prices', { ' m ': { hit: '$0.5', miss: '6,25' } }, { m: { hit: 0.5, miss: 6.25 } }],
    ['prices', { m: { Hit: '0,003', Miss: '.15' }, gone: null }, { m: FLASH }],
  ])('%s: %j', (key, typed, value) => {
    expect(readSettings({ [key]: typed })).toEqual({ settings: { [key]: value }, faults: [] })
  })

  it.each([
    ['mode', 'automatic', 'mode cannot be "automatic": choose one of manual, suggest, auto.'],
    ['keepTurns', '2.5', 'keepTurns cannot be "2.5": write a whole number'],
    ['keepTurns', 2.5, 'write a whole number'],
    ['keepTurns', 'two', 'write a whole number'],
    ['keepTurns', [2], 'write a whole number'],
    ['keepTurns', -1, 'the least is 0'],
    ['cooldownTurns', 0, 'the least is 1'],
    ['minTokens', '25.000', 'thousands or decimals'],
    ['minTokens', '2,5', 'write a whole number'],
    ['minTokens', 1e30, 'write a whole number'],
    ['targetTokens', 100, 'the least is 10,000'],
    ['protectPhrases', ['fine', `long ${'x'.repeat(200)}`], /"long.*at most 200 characters/],
    ['protectPhrases', [{ note: 'this' }], 'quotes around one that holds a colon'],
    ['protectTools', Array.from({ length: 1001 }, String), 'at most 1,000 entries'],
    ['prices', [FLASH], 'write prices by model'],
    ['prices', { m: { hit: 1 } }, 'prices.m cannot be'],
    ['prices', { m: { hit: 2, miss: 1 } }, 'prices.m.hit cannot be "2": a cache hit costs no more than a miss.'],
    ['prices', { m: { hit: -1, miss: 1 } }, 'US dollars'],
    ['prices', { m: { hit: '¥1', miss: 2 } }, 'US dollars'],
    ['prices', { m: { hit: 0, miss: '1,250' } }, 'thousands or decimals'],
  ])('%s is refused: %j', (key, typed, sentence) => {
    const { settings, faults } = readSettings({ timing: 'cooldown', [key]: typed })
    expect(settings).toEqual({ timing: 'cooldown' })
    expect(faults).toHaveLength(1)
    expect(wordFault(sayIn('en'), faults[0])).toMatch(sentence)
    expect(wordFault(sayIn('zh'), faults[0])).toMatch(/不能是“.*”：.*\p{Script=Han}.*。$/u)
  })
})

describe('price tables of 0.1.0', () => {
  const read = (prices) => readSettings({ prices }).settings.prices

  it('lose the prices that it came with, so that no other model is priced as Flash', () => {
    expect(read({ default: FLASH, 'deepseek-v4-pro': PRO, 'claude-opus-5': FLASH, mine: { hit: 1, miss: 2 } })).toEqual(
      {
        mine: { hit: 1, miss: 2 },
      },
    )
  })

  it('keep a default that the user changed, for models with no other price', () => {
    expect(read({ default: { hit: 1, miss: 2 } })).toEqual({ '*': { hit: 1, miss: 2 } })
  })

  it('are told from a new table that holds the same prices', () => {
    expect(read({ '*': FLASH, 'deepseek-v4-pro': PRO })).toEqual({ '*': FLASH, 'deepseek-v4-pro': PRO })
  })
})
