import { expect, it, onTestFinished } from 'vitest'
import { sourceFile } from '../../testbed/sample.ts'
import { textOf } from '../../testbed/wire.ts'
import { blocksOf, chatWith, image, imagesIn, readCall, resultsIn, times, useHost, work, written } from './helpers.ts'

const SMALL_WINDOW = 20_000
const models = [
  { id: 'deepseek-flash', inputModalities: ['text', 'image'] },
  { id: 'small', contextWindow: SMALL_WINDOW, maxTokens: 1000 },
  { id: 'w32', contextWindow: 32_768, maxTokens: 4096 },
  // The host compacts this one at 32,464 tokens, which takes few steps to reach.
  { id: 'tight', contextWindow: 128_000, maxTokens: 30_000 },
  { id: 'roomy-reply', contextWindow: 131_072, maxTokens: 64_000 },
]
const host = await useHost({
  patch: [{ id: 'llm-deepseek', config: { models, maxImagesPerRequest: 2, imageOffloadCountQuantum: 1 } }],
})
Object.assign(host.model.windows, { small: SMALL_WINDOW, w32: 32_768, tight: 128_000 })

async function chatOnFlash(turns, size) {
  await (await host.newChat()).selectModel('deepseek-flash')
  return chatWith(host, turns, size)
}

it("B15: the host's own recovery works when restores pass its image limit", async () => {
  const chat = await chatOnFlash(1)
  for (const grey of [1, 2, 3, 4]) {
    await work(chat, `i${grey}`, 20, [{ type: 'text', text: 'Look' }, image(grey)])
    for (const line of ['/offload -1', '/offload -1 --prompt']) await chat.run(line)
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

it('B16: after a restore and a switch to a small window, the next turn folds the oldest again and says so; K9: not a pinned one', async () => {
  const chat = await chatOnFlash(6, 60)
  for (const line of ['/offload ..', '/restore all', '/pin 1']) await chat.run(line)
  await chat.selectModel('small')
  const body = await chat.say('Next')
  expect(textOf(body)).toMatch(/offloaded again: b2/)
  expect(resultsIn(body)).toEqual(expect.arrayContaining(['t1', 't6']))
  expect((await blocksOf(chat))[0].turns).toContain(2)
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

it('an offload revives a session that is too large for /compact', async () => {
  const chat = await chatOnFlash(6, 60)
  host.model.windows['deepseek-flash'] = SMALL_WINDOW
  onTestFinished(() => delete host.model.windows['deepseek-flash'])
  expect((await chat.command('/compact')).kind).toBe('error')
  await chat.run('/offload ..')
  expect(textOf(await chat.say('Next'))).toContain('t1-prompt')
  expect(chat.requests.at(-1).rejected).toBeFalsy()
  await chat.run('/compact')
})

async function chatOn(model) {
  const chat = await host.newChat()
  await chat.selectModel(model)
  return chat
}

const reads = (chat, count, text = sourceFile('shop', 20)) =>
  Array.from({ length: count }, (_, step) => ({ calls: [readCall(chat, `s${step}-result\n${text}`)] }))

/** How often the host had to step in. */
async function rescues(chat) {
  const log = await chat.log()
  return {
    overflows: chat.requests.filter(({ rejected }) => rejected).length,
    trims: log.filter(({ type, surfaceOp }) => type === 'tool/result' && surfaceOp !== 'append').length,
    summaries: log.filter(({ type }) => type === 'compaction/start').length,
  }
}

it('K10: a turn that was cut and restored compacts as if it had never been cut', async () => {
  const outcomes = []
  for (const lines of [[], ['/offload 1', '/restore 1']]) {
    const chat = await chatOn('tight')
    await chat.say('A long task', reads(chat, 15))
    for (const line of lines) await chat.run(line)
    const working = resultsIn(await chat.say('The next task', reads(chat, 7)))
    const failed = (await chat.log()).filter(({ type, data }) => type === 'compaction/end' && data.error).length
    const { summaries } = await rescues(chat)
    await chat.run('/compact')
    outcomes.push({ summaries, failed, working: working.length, compacted: resultsIn(await chat.say('Next')) })
  }
  const [never, restored] = outcomes
  expect(never).toMatchObject({ failed: 0, compacted: [] })
  expect(never.summaries).toBeGreaterThan(0)
  expect(restored).toEqual({ ...never, working: expect.closeTo(never.working, -0.5) })
})

it('K11: what is said to fit is sent, also when the gauge counts more than we do', async () => {
  const prose =
    `${'Whoever receives the goods must check them against the order, and tell the supplier. '.repeat(5)}\n`.repeat(28)
  const chat = await chatOn('tight')
  for (let turn = 1; turn <= 10; turn++) {
    await chat.say(`t${turn}`, [{ calls: [readCall(chat, `t${turn}-result\n${prose}`)] }])
    await chat.run('/offload -1')
  }
  await chat.say('Hello')
  const [, first] = /What fits: turns (\d+)\.\.10/.exec((await chat.command('/restore all')).text)
  await chat.run(`/restore ${first}..10`)
  expect(resultsIn(await chat.say('Go on', reads(chat, 1, 'x')))).toHaveLength(12 - first)
  expect(await rescues(chat)).toEqual({ overflows: 0, trims: 0, summaries: 0 })
})

it('K12: a restore is not refused at a threshold that the host does not have', async () => {
  const chat = await chatOn('roomy-reply')
  await work(chat, 't1', 60)
  expect(await chat.run('/offload 1')).toContain('/restore b1 brings it back')
  await chat.run('/restore b1')
  expect(resultsIn(await chat.say('Next'))).toEqual(['t1'])
})

it.each(['w32', 'tight'])(
  'M2: in automatic mode the host never steps in on %s, a model with no known price',
  async (model) => {
    const chat = await chatOn(model)
    await chat.post('auto', { mode: 'auto' })
    onTestFinished(() => chat.post('auto', { mode: 'manual' }))
    for (const steps of [4, 9, 9]) await chat.say('A task', reads(chat, steps, sourceFile('shop', 50)))
    expect(await rescues(chat)).toEqual({ overflows: 0, trims: 0, summaries: 0 })
    expect(times(textOf(chat.requests.at(-1).body), 'A task')).toBe(3)
  },
)

it('M2: when one step overflows the window, its results are trimmed and no summary takes the prompts', async () => {
  const chat = await chatOn('w32')
  await chat.post('auto', { mode: 'auto' })
  onTestFinished(() => chat.post('auto', { mode: 'manual' }))
  await chat.say('A task', reads(chat, 2))
  const calls = reads(chat, 4, sourceFile('shop', 170)).flatMap((step) => step.calls)
  const body = await chat.say('A task', [{ calls }])
  expect(await rescues(chat)).toMatchObject({ trims: 4, summaries: 0 })
  expect([times(textOf(body), 'A task'), resultsIn(body)]).toEqual([2, ['s0', 's1', 's2', 's3']])
  await host.restart()
  expect(times(textOf(await chat.say('A task')), 'A task')).toBe(3)
})
