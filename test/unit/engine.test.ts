import fc from 'fast-check'
import { expect, it } from 'vitest'
import { extendTables, Refusal, reindex } from '../../src/engine.ts'

const BASE = {
  turnRules: { '*': { rules: [{ kind: 'value', path: 'data.turn' }] } },
  seqRules: {},
  seqSurface: ['say'],
}

/** Seqs 0-2 are turn 1, 3-5 are turn 2, and turn 3 starts at 6. Turn 2 is cut; gives what is left of `events`. */
function clipped(seqRules, ...events) {
  const turn = (turn) => [['turn/start', { turn }], ['say'], ['note']]
  const log = [...turn(1), ...turn(2), ['turn/start', { turn: 3 }], ...events].map(([type, data = {}], seq) => ({
    type,
    seq,
    data,
  }))
  const frozen = JSON.stringify(log)
  const result = reindex(log, [1, 3], extendTables(BASE, { seqRules }))
  expect(JSON.stringify(log)).toBe(frozen)
  expect(result.map(({ seq }) => seq)).toEqual([...result.keys()])
  expect(result[3].data).toEqual({ turn: 2 })
  return result.slice(4).map(({ type, data }) => (Object.keys(data).length > 0 ? data : type))
}
const x = (...rules) => ({ x: { rules } })
const ref = { kind: 'value', path: 'data.ref' }

it('keeps a type with no rule where its turn is, and header events', () => {
  expect(clipped({}, ['x', { ref: 4, turn: 3 }])).toEqual([{ ref: 4, turn: 2 }])
  const log = [
    { type: 'head', seq: 0 },
    { type: 'turn/start', seq: 1, data: { turn: 1 } },
  ]
  expect(reindex(log, [], BASE)).toEqual([log[0]])
})

it('drops an event whose reference is cut, and so on until none dangles', () => {
  expect(clipped(x(ref), ['x', { ref: 9 }], ['x', { ref: 4 }], ['x', { ref: 8 }], ['x', { ref: 6 }])).toEqual([
    { ref: 3 },
  ])
})

it('removes a soft reference and keeps its event', () => {
  expect(clipped(x({ ...ref, kind: 'soft' }), ['x', { ref: 4 }], ['x', { ref: 6 }])).toEqual(['x', { ref: 3 }])
})

it('follows the seq at the end of an id, also in a list of ids', () => {
  const rule = { kind: 'suffix', path: 'data.ref', prefix: 'id-' }
  expect(clipped(x(rule), ['x', { ref: 'id-6' }], ['x', { ref: ['other-6', 'id-6'] }])).toEqual([
    { ref: 'id-3' },
    { ref: ['other-6', 'id-3'] },
  ])
})

it('moves no state that a later one has voided, and passes surface rules over', () => {
  const rules = { x: { rules: [{ kind: 'state' }, { kind: 'local' }] }, y: { rules: [{ kind: 'state', voids: 'x' }] } }
  const cut = ['turn/start', { turn: 4 }]
  expect(clipped(rules, cut, ['x'], ['y'])).toEqual(['y'])
  expect(clipped(rules, cut, ['y'], ['x'])).toEqual(['y', 'x'])
})

it('filters arrays', () => {
  const events = [
    ['x', { ref: [1, 4, 6] }],
    ['x', { ref: [4] }],
    ['x', { ref: [] }],
  ]
  expect(clipped(x({ ...ref, kind: 'array' }), ...events)).toEqual([{ ref: [1, 3] }, { ref: [] }])
  expect(clipped(x({ ...ref, kind: 'array', keep: true }), ...events)).toEqual([
    { ref: [1, 3] },
    { ref: [] },
    { ref: [] },
  ])
})

it('intersects intervals with the survivors, or with those on the surface', () => {
  const interval = { kind: 'interval', startPath: 'data.a', endPath: 'data.b' }
  const events = [
    ['x', { a: 0, b: 5 }],
    ['x', { a: 3, b: 5 }],
    ['x', { a: 4, b: 6 }],
  ]
  expect(clipped(x(interval), ...events)).toEqual([
    { a: 0, b: 2 },
    { a: 3, b: 3 },
  ])
  expect(clipped(x({ ...interval, surface: true }), ...events)).toEqual([{ a: 1, b: 1 }])
})

it('skips n events, and through a nested bracket', () => {
  expect(clipped(x({ kind: 'skip-n', n: 1 }), ['x'], ['a'], ['b'])).toEqual(['b'])
  expect(clipped(x({ kind: 'skip-till', till: 'end' }), ['x'], ['x'], ['end'], ['a'], ['end'], ['b'])).toEqual(['b'])
})

it('extends the wildcard, or replaces it with override', () => {
  const rules = { '*': { rules: [ref] }, x: { rules: [] }, y: { rules: [], override: true } }
  expect(clipped(rules, ['x', { ref: 4 }], ['y', { ref: 4, y: 1 }])).toEqual([{ ref: 4, y: 1 }])
})

it('keeps or drops a group together', () => {
  const group = { kind: 'group', name: 'g', path: 'data.id', closedBy: 'y' }
  const rules = { x: { rules: [group] }, y: { rules: [group, ref] } }
  const events = [
    ['x', { id: 1 }],
    ['y', { id: 1, ref: 4 }],
    ['x', { id: 2 }],
    ['y', { id: 2 }],
    ['x', { id: 3 }],
  ]
  expect(clipped(rules, ...events)).toEqual([{ id: 2 }, { id: 2 }])
})

it.each([
  [{ seqRules: x({ kind: 'valeu', path: 'data.a' }) }, 'seqRules.x.rules.0.kind'],
  [{ seqRules: x({ kind: 'value' }) }, 'seqRules.x.rules.0.path'],
  [{ turnRules: x({ kind: 'skip-n', n: 1 }) }, 'turnRules.x.rules.0.kind'],
  [{ turnRules: x({ kind: 'interval', startPath: 'a', endPath: 'b', surface: true }) }, 'surface'],
  [{ seqRules: x({ kind: 'skip-n', n: -1 }) }, 'seqRules.x.rules.0.n'],
  [{ seqRules: { x: [] } }, 'seqRules.x'],
])('names the place of a bad rule in %j', (custom, place) => {
  expect(() => extendTables(BASE, custom)).toThrow(place)
})

it('refuses any config, or runs it', () => {
  const path = fc.constantFrom(
    'data.ref',
    'data.turn',
    'data',
    'data.ref.0',
    'seq',
    '__proto__.x',
    'data.constructor',
    '',
  )
  const kind = fc.constantFrom(
    'value',
    'soft',
    'array',
    'interval',
    'suffix',
    'skip-n',
    'skip-till',
    'group',
    'state',
    'carry',
  )
  const rule = fc.oneof(
    fc.record({ kind, path }),
    fc.record({ kind }),
    fc.record({ kind, n: fc.integer() }),
    fc.record({ kind, startPath: path, endPath: path }),
    fc.jsonValue(),
  )
  const table = fc.dictionary(
    fc.constantFrom('*', 'x', 'constructor', '__proto__'),
    fc.record({ rules: fc.array(rule, { maxLength: 2 }) }),
  )
  let ran = 0
  fc.assert(
    fc.property(
      fc.oneof(fc.record({ seqRules: table }), fc.jsonValue()),
      fc.array(fc.jsonValue()),
      (custom, values) => {
        const log = values.map((value, seq) => ({ type: 'x', seq, data: { ref: value } }))
        try {
          const result = reindex(log, [1], extendTables(BASE, custom))
          expect(result.map(({ seq }) => seq)).toEqual([...result.keys()])
          ran++
        } catch (error) {
          if (!(error instanceof Refusal)) throw error
          expect(error.code).toBe('bad-rule')
        }
      },
    ),
    { seed: 1, numRuns: 3000 },
  )
  expect(ran).toBeGreaterThan(100)
})
