import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import * as names from '../../src/text/names.ts'
import { estimateTokens } from '../../src/text/tokens.ts'

const { findNames } = names
const indexNames = (...input) => names.indexNames(...input).map(({ name }) => name)
const NOTHING = new Set<string>()

describe('findNames', () => {
  it('finds symbols and ids, also inside Chinese text', () => {
    const text = '请修改parseConfig函数: MAX_RETRIES, user_id, HttpClient at 7af402c'
    expect(findNames(text)).toEqual(['parseConfig', 'MAX_RETRIES', 'user_id', 'HttpClient', '7af402c'])
  })

  it('finds the file name of a path, but not a property or a folder', () => {
    const text = 'src/tool-pairing.test.ts:12 C:\\app\\index.js. options.size /example.com/about'
    expect(findNames(text)).toEqual(['tool-pairing.test.ts', 'index.js'])
  })

  it('passes over plain words, short words, numbers, rules and encoded data', () => {
    expect(findNames(`Something ordinary a_b getX 1234567 ________ ${'aB3'.repeat(30)}`)).toEqual([])
  })

  it.each(['a', '/a', '/a.', 'a.', '/-'])('gets through a megabyte of "%s"', (unit) => {
    expect(findNames(unit.repeat(1_000_000 / unit.length))).toEqual([])
  })
})

describe('indexNames', () => {
  it('lists a name once, and not at all if it is in view', () => {
    const texts = ['readFile writeFile readFile']
    expect(indexNames(texts, new Set(['writeFile']), 100)).toEqual(['readFile'])
  })

  it('prefers frequent names and cheap ones', () => {
    const texts = ['9f471b3caf9c45abd3 nameOne nameTwo nameTwo']
    expect(indexNames(texts, NOTHING, 100)).toEqual(['nameTwo', 'nameOne', '9f471b3caf9c45abd3'])
  })

  it('keeps to its budget and invents nothing', () => {
    const text = fc.array(fc.stringMatching(/^[a-cA-C1_/.]{1,12}$/)).map((words) => words.join(' '))
    fc.assert(
      fc.property(text, fc.nat(40), (content, budget) => {
        const index = indexNames([content], NOTHING, budget)
        expect(index.reduce((sum, name) => sum + estimateTokens(` ${name}`), 0)).toBeLessThanOrEqual(budget)
        for (const name of index) expect(content).toContain(name)
      }),
    )
  })
})
