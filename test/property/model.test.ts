import fc from 'fast-check'
import { expect, it } from 'vitest'
import { blockViews } from '../../src/offload/block-view.ts'
import { UNLIMITED } from '../../src/offload/room.ts'
import { messageTokens } from '../../src/outline/message.ts'
import { originalsOf } from '../../src/outline/surface.ts'
import { parseRange } from '../../src/range/parse.ts'
import { LogWriter, sentBy } from '../../testbed/log.ts'
import { clipOf, EDITS, edit, operation, play, SEED, turnsBy } from './scripts.ts'

const script = (kinds) => fc.array(operation(kinds), { maxLength: 40, size: 'max' })
const check = (property) => fc.assert(property, { seed: SEED, numRuns: Number(process.env.RUNS ?? 150) })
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
      const views = blockViews(log.outline, UNLIMITED)
      expect(blockViews(new LogWriter(JSON.parse(JSON.stringify(log.events))).outline, UNLIMITED)).toEqual(views)
      blocks += views.length
    }),
  )
  expect(blocks).toBeGreaterThan(50)
})

it('gives the untouched request after restoring everything, when the host has not compacted', () => {
  check(
    fc.property(script([...EDITS, 'clip']), (operations) => {
      const { log, turns } = play(operations)
      edit(log, { kind: 'restoreAll', a: 0, b: 0 })
      expect(sentBy(log.events).slice(1)).toEqual(recorded(turns))
    }),
  )
})

it("gives a clip exactly the chosen turns' messages", () => {
  check(
    fc.property(script(['turn']), fc.nat(1023), (operations, bits) => {
      const { log, turns } = play(operations)
      edit(log, { kind: 'restoreAll', a: 0, b: 0 })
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

it("hides none of the person's words unless they name them, and nothing of a pinned turn", () => {
  let checked = 0
  check(
    fc.property(script([...EDITS, 'clip']), (operations) => {
      let before = new Set()
      play(operations, (log, turns) => {
        const sent = new Set(sentBy(log.events).map(({ id }) => id))
        for (const { messages, named, pinned } of turns) {
          const isTheirs = ({ source, content }) => source.kind === 'user' || content[0].text?.endsWith('typed answer')
          const staying = messages.filter(
            (message) => (pinned && before.has(message.id)) || (!named && isTheirs(message)),
          )
          expect(staying.filter(({ id }) => !sent.has(id))).toEqual([])
          checked += staying.length
        }
        before = sent
      })
    }),
  )
  expect(checked).toBeGreaterThan(1000)
})

it('has one digest for each hidden step, and none for a step that is sent', () => {
  const depths = new Set()
  check(
    fc.property(script([...EDITS, 'clip']), (operations) => {
      play(operations, (log, turns) => {
        const sent = sentBy(log.events)
        const ids = new Set(sent.map(({ id }) => id))
        const labels = sent.flatMap(({ source, content }) => {
          if (!source.part) return []
          depths.add(source.part.depth)
          const [, range, steps] = /^<offloaded block=b\d+ turn=([\d.,]+)(?: steps=([\d.,]+))?/.exec(content[0].text)
          return { turns: parseRange(range, 999), steps: steps ? parseRange(steps, 999) : [] }
        })
        turns.forEach(({ messages }, index) => {
          const own = labels.filter((label) => label.turns.includes(index + 1))
          const replies = messages.filter(({ role }) => role === 'assistant')
          const hidden = replies.flatMap(({ id }, step) => (ids.has(id) ? [] : step + 1))
          const told = own.flatMap(({ steps }) => steps).sort((a, b) => a - b)
          // A marker over several turns names no steps.
          if (own.some((label) => label.turns.length > 1)) expect(hidden).toEqual(expect.arrayContaining(told))
          else expect(told).toEqual(hidden)
        })
      })
    }),
  )
  expect(depths).toEqual(new Set(['log', 'line', 'dropped']))
})

it('gives a redacted clip the events of the plain one, whatever the turns that are left out went through', () => {
  const shapeOf = ({ events }) =>
    events.map(({ type, surfaceOp, sourceEventSeqs, data }) => [
      type,
      surfaceOp,
      sourceEventSeqs,
      data.source?.part?.depth,
    ])
  check(
    fc.property(script([...EDITS, 'compact']), fc.nat(1023), (operations, bits) => {
      const { log } = play(operations)
      const chosen = turnsBy(log, bits)
      const redacted = clipOf(log, chosen, { redact: ['pasted', 'result 0-'] })
      expect(shapeOf(redacted)).toEqual(shapeOf(clipOf(log, chosen)))
      expect(JSON.stringify(redacted.events)).not.toMatch(/pasted|result 0-/)
    }),
  )
})
