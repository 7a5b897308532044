import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { parseArguments } from '../../src/commands/arguments.ts'
import { Refusal } from '../../src/errors.ts'
import { formatRange } from '../../src/range/format.ts'
import { parseRange } from '../../src/range/parse.ts'
import { wordRefusal } from '../../src/words/refusals.ts'
import { sayIn } from '../../src/words/say.ts'

const rows = readFileSync(new URL('ranges.tsv', import.meta.url), 'utf8')
  .split('\n')
  .filter((line) => line && !line.startsWith('#'))
  .map((line) => line.split('\t'))

function refusalOf(run) {
  try {
    run()
  } catch (error) {
    expect(error).toBeInstanceOf(Refusal)
    return error
  }
}

it.each(rows.filter(([, turns]) => turns !== 'error'))('reads "%s" as %s', (text, turns) => {
  expect(parseRange(parseArguments(` ${text} `, [], '').subject, 10).join()).toBe(turns)
})

it.each(rows.filter(([, turns]) => turns === 'error'))('refuses "%s", quoting the clause', (text) => {
  const refusal = refusalOf(() => parseRange(text, 10))
  expect(text).toContain(refusal.facts.clause)
  for (const language of ['en', 'zh'])
    expect(wordRefusal(sayIn(language), refusal)).toContain(`"${refusal.facts.clause}" `)
})

it('reads back what it writes', () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.integer({ min: 1, max: 60 }), { minLength: 1 }), (turns) => {
      turns.sort((a, b) => a - b)
      expect(parseRange(formatRange(turns), 60)).toEqual(turns)
    }),
    { seed: 1 },
  )
})

it('answers any text with ascending turns or a refusal', () => {
  const unit = fc.constantFrom(
    ...'0123456789..,,-- ~–…，。１\t\u200b',
    'not',
    '1e9',
    '9'.repeat(30),
    '--title',
    '"',
    '—',
  )
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit }), fc.string({ unit: 'binary' })), fc.nat(30), (text, count) => {
      let turns = []
      refusalOf(() => {
        turns = parseRange(parseArguments(text, ['title'], '').subject, count)
      })
      expect(turns.every((turn, index) => turn > (turns[index - 1] ?? 0) && turn <= count)).toBe(true)
    }),
    { seed: 1, numRuns: 20_000 },
  )
})

it('refuses a range past the limit', () => {
  expect(refusalOf(() => parseRange('1,'.repeat(10_001), 10)).code).toBe('too-large')
})

const OPTIONS = { title: 'text', 'dry-run': 'flag', redact: 'list' }

it.each([
  ['1..3 --title My clip --dry-run', 'My clip', true],
  ['--dry-run 1..3', undefined, true],
  ['--title "a --b c" 1..3', 'a --b c', false],
  ['1..3 —title “你好” –dry-run', '你好', true],
  ['1..3--title=it\'s "ok" —really', 'it\'s "ok" —really', false],
  ['1..3 --title "Fast" and safe', '"Fast" and safe', false],
  ['1..3 －－DryRun', undefined, true],
  ['1..3 --title sub-title', 'sub-title', false],
])('splits the line %s', (line, title, dryRun) => {
  expect(parseArguments(line, OPTIONS, '')).toEqual({
    subject: '1..3',
    options: { title, 'dry-run': dryRun || undefined },
  })
})

it.each([
  ['1..3 --redact', []],
  ['1..3 --redact a,b c, "d e"，“f”、g', ['a,b', 'c', 'd e', 'f', 'g']],
  ['1..3 --redact=sk-a--title -x --dry-run --redact "--y"', ['sk-a--title', '-x', '--y']],
])('reads the list in %s', (line, redact) => {
  expect(parseArguments(line, OPTIONS, '')).toMatchObject({ subject: '1..3', options: { redact } })
})

it.each(['1 --dry-rnu', '1 --title', '1 --title a --title b', '1 --title a --force'])('refuses the line %s', (line) => {
  expect(refusalOf(() => parseArguments(line, OPTIONS, '')).code).toBe('bad-option')
})
