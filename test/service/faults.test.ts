import { expect, it } from 'vitest'
import { blocksOf, chatWith, digestsIn, resultsIn, work } from './helpers.ts'

const cut = (range) => ['offload', { range }]

/** The last of each list is the operation that fails. */
const OPERATIONS = {
  offload: [cut('2..3')],
  steps: [['offload', { range: '2', steps: '2..3' }]],
  drop: [cut('2'), ['offload', { range: '2..3', drop: true }]],
  restore: [cut('2..3'), ['cancel', { all: true }]],
  'restore of a lead alone': [cut('2'), ['cancel', { range: '2', steps: '1' }]],
  undo: [cut('2'), cut('2..3'), ['cancel', { undo: ['b2'] }]],
  rename: [cut('2..3'), ['rename', { tombSeq: 'b1', title: 'New' }]],
  merge: [cut('2'), cut('3'), ['merge', { tombSeq: 'b2' }]],
  unmerge: [cut('2'), cut('2..3'), ['unmerge', { tombSeq: 'b2' }]],
}

it.each(Object.keys(OPERATIONS))(
  'B9: a failure at each write of %s leaves nothing untold, and a retry ends it',
  async (name) => {
    const [route, body] = OPERATIONS[name].at(-1)
    const prepared = async () => {
      const chat = await chatWith(3, {}, 3)
      const original = chat.sent
      for (const earlier of OPERATIONS[name].slice(0, -1)) await chat.post(...earlier)
      return { chat, original }
    }
    const { chat: clean } = await prepared()
    const start = clean.log.events.length
    const marks = resultsIn(await chatWith(3, {}, 3))
    await clean.post(route, body)
    const writes = (clean.log.events.length - start) / 2
    expect(writes).toBeGreaterThan(1)

    for (let write = 1; write <= writes; write++) {
      const { chat, original } = await prepared()
      chat.host.failing.write = write
      await expect(chat.post(route, body)).rejects.toThrow('disk full')
      // Each step is still sent, or a digest names its file.
      if (name !== 'drop') for (const mark of marks) expect(chat.text, `write ${write}`).toContain(`${mark}.ts`)

      await chat.post(route, body)
      expect(resultsIn(chat), `write ${write}`).toEqual(resultsIn(clean))
      await chat.command('/restore all')
      expect(chat.sent).toEqual(original)
      expect([await blocksOf(chat), digestsIn(chat)]).toEqual([[], []])
    }
  },
)

it('lets the turn go on when an automatic cut fails, and says so', async () => {
  const chat = await chatWith(2, { mode: 'auto', timing: 'cooldown', cooldownTurns: 3, minTokens: 1 })
  chat.host.failing.write = 1
  await chat.say(work('t3'))
  expect(resultsIn(chat)).toEqual(['t1', 't2', 't3'])
  expect(await chat.run('/offload')).toMatch(/write failed: disk full/)
  await chat.say(work('t4'))
  expect(resultsIn(chat)).toEqual(['t3', 't4'])
  expect((await chat.get('state')).warnings).toEqual([])
})
