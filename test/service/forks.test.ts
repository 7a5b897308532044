import { expect, it } from 'vitest'
import { passBlocksToForks } from '../../src/service/forks.ts'
import { chatWith, resultsIn, work } from './helpers.ts'

/** Forks `chat` at the end of `turn` as the host does, and waits as the fork's first request would. */
async function forkAt(chat, turn) {
  const { host, log } = chat
  const end = log.events.find(({ type, data }) => type === 'turn/end' && data.turn === turn)
  const marker = { type: 'session/end-seed', seq: end.seq + 1, time: end.time, data: { inherited: true } }
  const fork = host.newChat([...log.events.slice(0, end.seq + 1), marker])
  host.onChild = (listener) => listener(fork.id, chat.id, Date.now())
  passBlocksToForks(host)
  await host.checks.pop()({ sessionId: fork.id })
  expect(host.warnings).toEqual([])
  return fork
}

const words = (chat) => chat.sent.map(({ role, content }) => ({ role, content }))

it.each([
  [[], ['/offload 1..3']],
  [['/offload 1..2'], ['/restore 1', '/offload 3 --steps 2']],
  [['/offload 1'], ['/restore 1 --steps 1', '/offload 2..3 --drop --note Wrong']],
  [[], ['/offload 1..3', '/restore 2', '/pin 1']],
])('K13: after %j, a turn and %j, a fork is sent what its parent is, and restores exactly', async (early, late) => {
  const chat = await chatWith(2, {}, 3)
  for (const line of early) await chat.run(line)
  await chat.say(work('t3', 3))
  for (const line of late) await chat.run(line)
  const fork = await forkAt(chat, 3)
  expect(words(fork)).toEqual(words(chat))
  for (const each of [chat, fork]) await each.run('/restore all')
  expect(fork.sent).toEqual(chat.sent)
})

it('K13: a fork made during a turn has the cuts of that turn, and none of its words', async () => {
  const chat = await chatWith(2)
  const forks = []
  await chat.say(work('t3', 3), async (step) => {
    if (step !== 4) return
    await chat.run('/offload 3 --steps 1')
    expect(resultsIn(await forkAt(chat, 2))).toEqual(['t1', 't2'])
    await chat.run('/offload 1')
    forks.push(await forkAt(chat, 2))
  })
  const [fork] = forks
  expect(resultsIn(fork)).toEqual(['t2'])
  expect(JSON.stringify(fork.log.events)).not.toMatch(/t3(s\d|-)/)
})

it('K13: a fork from an earlier turn has the blocks that there were when the next turn began', async () => {
  const chat = await chatWith(2)
  await chat.run('/offload 1')
  await chat.say(work('t3'))
  for (const line of ['/restore 1', '/offload 2..3']) await chat.run(line)
  expect(resultsIn(await forkAt(chat, 1))).toEqual(['t1'])
  expect(resultsIn(await forkAt(chat, 2))).toEqual(['t2'])
})
