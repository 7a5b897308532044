import { expect, it } from 'vitest'
import { textOf } from '../../testbed/wire.ts'
import { blocksOf, chatWith, image, imagesIn, resultsIn, useHost, work, written } from './helpers.ts'

const SMALL_WINDOW = 20_000
const models = [
  { id: 'deepseek-flash', inputModalities: ['text', 'image'] },
  { id: 'small', contextWindow: SMALL_WINDOW, maxTokens: 1000 },
]
const host = await useHost({
  patch: [{ id: 'llm-deepseek', config: { models, maxImagesPerRequest: 2, imageOffloadCountQuantum: 1 } }],
})
host.model.windows.small = SMALL_WINDOW

async function chatOnFlash(turns, size) {
  await (await host.newChat()).selectModel('deepseek-flash')
  return chatWith(host, turns, size)
}

it("B15: the host's own recovery works when restores pass its image limit", async () => {
  const chat = await chatOnFlash(1)
  for (const grey of [1, 2, 3, 4]) {
    await work(chat, `i${grey}`, 20, [{ type: 'text', text: 'Look' }, image(grey)])
    await chat.run('/offload -1')
  }
  await chat.run('/restore all')
  for (const prompt of ['Now', 'After a restart']) {
    const body = await chat.say(prompt)
    expect(resultsIn(body)).toEqual(['t1', 'i1', 'i2', 'i3', 'i4'])
    expect(imagesIn(body)).toHaveLength(2)
    await host.restart()
  }
  for (const line of ['/offload ..', '/restore ..']) await chat.run(line)
  expect(imagesIn(await (await chat.klip('not 1')).say('In a clip')).length).toBeLessThanOrEqual(2)
  expect(imagesIn(await chat.say('Again'))).toHaveLength(2)
})

it('B16: a restore past the window is refused, naming what fits', async () => {
  const chat = await chatOnFlash(5, 60)
  await chat.run('/offload ..')
  await chat.selectModel('small')
  const before = await written(chat)
  const { kind, text } = await chat.command('/restore all')
  expect(kind).toBe('error')
  expect(await written(chat)).toEqual(before)
  await chat.run(`/restore ${/What fits: turns? ([\d.,]+\d|\d)/.exec(text)[1]}`)
  expect(resultsIn(await chat.say('Next'))).toContain('t5')
})

it('B16: after a restore and a switch to a small window, the next turn folds the oldest again and says so', async () => {
  const chat = await chatOnFlash(6, 60)
  for (const line of ['/offload ..', '/restore all']) await chat.run(line)
  await chat.selectModel('small')
  const body = await chat.say('Next')
  expect(textOf(body)).toMatch(/offloaded again: b1/)
  expect(resultsIn(body)).toContain('t6')
  expect((await blocksOf(chat))[0].turns).toContain(1)
  await chat.run('/compact')
  await host.restart()
  await chat.say('Again')
})

it('B16: /compact goes through when restored turns overflow its own request', async () => {
  const chat = await chatOnFlash(6, 60)
  for (const line of ['/offload ..', '/restore all']) await chat.run(line)
  await chat.say('Restored')
  host.model.windows['deepseek-flash'] = SMALL_WINDOW
  await chat.run('/compact')
  await host.restart()
  const body = await chat.say('Next')
  delete host.model.windows['deepseek-flash']
  expect(textOf(body)).toContain('SUMMARY')
  expect((await chat.post('search', { query: 't1-result' })).hits).toHaveLength(1)
})
