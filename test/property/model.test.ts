import fc from 'fast-check'
import { expect, it } from 'vitest'
import { blocksOf, blockView } from '../../src/outline/blocks.ts'
import { messageTokens } from '../../src/outline/message.ts'
import { originalsOf } from '../../src/outline/surface.ts'
import { LogWriter, sentBy } from '../../testbed/log.ts'
import { clipOf, EDITS, edit, operation, play, SEED, turnsBy } from './scripts.ts'

const script = (kinds) => fc.array(operation(kinds), { maxLength: 40, size: 'max' })
const check = (property) => fc.assert(property, { seed: SEED, numRuns: 300 })
const recorded = (turns) => turns.flatMap(({ messages }) => messages)

function expectPaired(messages) {
  const open = new Set()
  for (const { role, toolCallId, content } of messages) {
    if (role === 'tool') expect(open.delete(toolCallId)).toBe(true)
    else expect(open.size).toBe(0)
    for (const piece of content) if (piece.type === 'tool-call') open.add(piece.id)
  }
  expect(open.size).toBe(0)
}

it('keeps calls paired, every message in one place and sizes true, through any sequence of operations', () => {
  let blocks = 0
  check(
    fc.property(script([...EDITS, 'clip', 'compact']), (operations) => {
      const { log } = play(operations, (log, turns) => {
        const sent = sentBy(log.events)
        expectPaired(sent)
        const ids = recorded(turns).map(({ id }) => id)
        const visible = new Set(sent.map(({ id }) => id))
        expect(sent.map(({ id }) => id).filter((id) => ids.includes(id))).toEqual(ids.filter((id) => visible.has(id)))
        expect(originalsOf(log.outline.surface.nodes).map(({ message }) => message.id)).toEqual(ids)
        expect(log.outline.sentTokens).toBe(sent.reduce((total, message) => total + messageTokens(message), 0))
      })
      const views = blocksOf(log.outline).map(blockView)
      expect(blocksOf(new LogWriter(JSON.parse(JSON.stringify(log.events))).outline).map(blockView)).toEqual(views)
      blocks += views.length
    }),
  )
  expect(blocks).toBeGreaterThan(100)
})

it('gives the untouched request after restoring everything, when the host has not compacted', () => {
  check(
    fc.property(script([...EDITS, 'clip']), (operations) => {
      const { log, turns } = play(operations)
      edit(log, { kind: 'restoreAll' })
      expect(sentBy(log.events).slice(1)).toEqual(recorded(turns))
    }),
  )
})

it("gives a clip exactly the chosen turns' messages", () => {
  check(
    fc.property(script(['turn']), fc.nat(1023), (operations, bits) => {
      const { log, turns } = play(operations)
      const chosen = turnsBy(log, bits)
      const { events } = clipOf(log, chosen)
      expect(sentBy(events)).toEqual([sentBy(log.events)[0], ...recorded(chosen.map((turn) => turns[turn - 1]))])
      expect(events.map(({ seq }) => seq)).toEqual([...events.keys()])
      expect(events.filter(({ type }) => type === 'turn/start').map(({ data }) => data.turn)).toEqual(
        chosen.map((_, i) => i + 1),
      )
    }),
  )
})

it('leaves no word of an excluded turn in a clip, whatever was cut, merged or compacted', () => {
  check(
    fc.property(script([...EDITS, 'compact']), fc.nat(1023), (operations, bits) => {
      const { log, turns } = play(operations)
      const chosen = turnsBy(log, bits)
      const marks = new Set(JSON.stringify(clipOf(log, chosen).events).match(/mark\d+x/g))
      expect(marks).toEqual(new Set(chosen.map((turn) => turns[turn - 1].mark)))
    }),
  )
})
