import { expect, it } from 'vitest'
import { countTokens } from '../../bench/tokenizer.ts'
import { LogWriter } from '../../testbed/log.ts'
import { sourceFile } from '../../testbed/sample.ts'
import { TOOL_SCHEMAS } from '../../testbed/tool-schemas.ts'
import { textOf } from '../../testbed/wire.ts'
import { blocksOf, chatWith, expectExtends, held, image, readCall, resultsIn, useHost, work } from './helpers.ts'

const host = await useHost()

it('adds five tools of at most 450 tokens together', async () => {
  const { tools } = await (await host.newChat()).say('Hi')
  const ours = tools.filter(({ name }) => /^offload_|^load_context$/.test(name))
  expect(ours).toEqual(TOOL_SCHEMAS.toSorted((a, b) => a.name.localeCompare(b.name)))
  expect(countTokens(JSON.stringify(ours))).toBeLessThanOrEqual(450)
})

it('lets the model list, offload with a gist, read, search and restore', async () => {
  const chat = await chatWith(host, 1)
  const before = await work(chat, 't2', 150)
  const [, start, end] = /Turn 2, start=(\d+) end=(\d+)/.exec(await chat.tool('offload_candidates', {})).map(Number)
  expect(await chat.tool('offload_list', {})).toContain(`\n${start}..${end} turn 2 step 1 `)
  expect(await chat.tool('offload_context', { start, end, title: 'Rules', gist: 'Fees are in cents' })).toMatch(
    /^Offloaded turn 2 as block b1/,
  )
  expect(resultsIn(chat.requests.at(-1).body)).toEqual(['t1'])
  expect(textOf(chat.requests.at(-1).body)).toMatch(/Gist.*Fees are in cents/)

  const [{ tombSeq, by }] = await blocksOf(chat)
  expect(by).toBe('model')
  for (const name of [tombSeq, String(tombSeq), 'b1'])
    expect(await chat.tool('load_context', { tombSeq: name })).toContain('t2-result')
  expect(await chat.tool('load_context', { query: 'step 77 CENTS' })).toMatch(
    /<hit turn=2 step=1 result at=[\d:]+>[^<]*Step 77/,
  )
  for (const step of [1, '1..2']) expect(await chat.tool('load_context', { turn: 2, step })).toContain('t2-result')
  expect(await chat.tool('load_context', {})).toMatch(/give turn, tombSeq or query/)
  expect(await chat.tool('offload_cancel', { tombSeq: 'b7' })).toMatch(/no block "b7"/)
  expect(await blocksOf(chat)).toHaveLength(1)
  await chat.tool('offload_cancel', { tombSeq })
  expectExtends(chat.requests.at(-1).body, before)
})

it('answers a cut that would not pay back with its price, and makes it only when confirmed', async () => {
  const chat = await chatWith(host, 4)
  const [{ startSeq: start, endSeq: end }] = (await chat.get('state')).candidates
  expect(await chat.tool('offload_context', { start, end, title: 'One' })).toMatch(
    /^Not offloaded[\s\S]*pays back after \d{3} requests/,
  )
  expect(await blocksOf(chat)).toEqual([])
  await chat.tool('offload_context', { start, end, title: 'One', confirm: true })
  expect(resultsIn(chat.requests.at(-1).body)).toEqual(['t2', 't3', 't4'])
})

it('offloads finished steps of the running turn', async () => {
  const chat = await host.newChat()
  const cutSteps = (body) => {
    const [, start, end] = /(\d+)\.\.(\d+) turn 1 step 1 \d+ calls read/.exec(textOf(body)).map(Number)
    return { calls: [{ name: 'offload_context', input: { start, end, title: 'Step' } }] }
  }
  const steps = [
    { calls: [readCall(chat, `s1-result\n${sourceFile('shop', 100)}`)] },
    { calls: [{ name: 'offload_list', input: {} }] },
    cutSteps,
  ]
  const body = await chat.say('THE-TASK', steps)
  expect([resultsIn(body), textOf(body).startsWith('THE-TASK')]).toEqual([[], true])
  await host.restart()
  await chat.run('/restore 1')
  expectExtends(await chat.say('Next'), chat.requests[2].body)
})

it('searches Chinese and compacted text, and reads on from a passage', async () => {
  const chat = await host.newChat()
  await chat.say('读一下', [{ calls: [readCall(chat, `${sourceFile('shop', 30)}数据库连接池的上限是五个`)] }])
  await chat.run('/compact')
  const hit = await chat.tool('load_context', { query: '连接池 上限' })
  expect(hit).toContain('数据库连接池的上限是五个')
  expect(await chat.tool('load_context', { at: /at=([\d:]+)/.exec(hit)[1] })).toContain('Step 28:')
})

it('shows a hidden image again, with its path, and not one that is still sent', async () => {
  const chat = await host.newChat()
  const first = await chat.say([{ type: 'text', text: 'Build this.' }, image(40)])
  const [path] = textOf(first).match(/\/[^\s"]*attachments[^\s"]*/)
  const picturesSent = () => JSON.stringify(chat.requests.at(-1).body.messages).split('"type":"image"').length - 1
  expect(await chat.tool('load_context', { turn: 1 })).toContain(path)
  expect(picturesSent()).toBe(1)
  await chat.run('/offload 1 --drop')
  await chat.say('Go on')
  expect(picturesSent()).toBe(0)
  await chat.tool('load_context', { turn: 1 })
  expect(picturesSent()).toBe(1)
  await host.restart()
  await chat.say('Next')
  expect(picturesSent()).toBe(1)
})

it('B12: a 2 MB block reads in exact pages under the size at which the host spills', async () => {
  const result = `${'汉字😀'.repeat(20_000)}${sourceFile('shop', 14_000)}`
  expect(Buffer.byteLength(result)).toBeGreaterThan(2e6)
  const log = new LogWriter().turn({
    prompt: 'Read',
    steps: [{ calls: [{ name: 'read', input: {}, result }] }],
    answer: 'Read.',
  })
  const chat = await host.storeChat(log.events)
  await chat.post('offload', { range: '1' })
  const { pages } = await chat.post('read', { tombSeq: 'b1' })
  const read = []
  for (let page = 1; page <= pages; page++) read.push(await chat.post('read', { tombSeq: 'b1', page }))
  expect(
    read.flatMap(({ entries }) => entries.flatMap(({ kind, text }) => (kind === 'result' ? text : []))).join('') ===
      result,
  ).toBe(true)
  for (const page of [2, 20]) {
    expect(await chat.tool('load_context', { tombSeq: 'b1', page })).toBe(
      `${read[page - 1].text}\nPage ${page} of ${pages}. Next: page=${page + 1}.`,
    )
  }
  expect(await chat.tool('load_context', { tombSeq: 'b1', page: pages + 1 })).toContain(`the last is ${pages}`)
})

it('pages its listings in a long session', async () => {
  const log = new LogWriter()
  for (let turn = 1; turn <= 120; turn++)
    log.turn({
      prompt: `Task ${turn} ${'word '.repeat(50)}`,
      steps: [{ calls: [{ name: 'read', input: {}, result: 'x' }] }],
      answer: 'Done. '.repeat(80),
    })
  const chat = await host.storeChat(log.events)
  for (const name of ['offload_list', 'offload_candidates']) {
    const text = await chat.tool(name, { page: 2 })
    expect(text).toMatch(/Page 2 of \d\. Next: page=3\.$/)
    expect(text.length).toBeLessThan(12_000)
  }
})

it('asks the AI in one message that starts no turn, idle or in the middle of one', async () => {
  const chat = await chatWith(host, 3)
  const { candidates } = await chat.get('state')
  const requests = chat.requests.length
  await host.restart()
  const { text } = await chat.post('ask-ai', { range: '1..2' })
  for (const { startSeq, endSeq, tokens, gist } of candidates.slice(0, 2)) {
    expect(text).toMatch(new RegExp(`start=${startSeq} end=${endSeq}, ${tokens} tokens.*${gist}`))
  }
  await host.restart()
  expect(chat.requests).toHaveLength(requests)
  expect(textOf(await chat.say('Next'))).toContain(text)

  const gate = held({ calls: [readCall(chat, 'x')] })
  await chat.send('Running', [gate.step])
  await gate.reached
  const during = await chat.post('ask-ai', { range: '3' })
  gate.release()
  await chat.idle()
  expect(textOf(await chat.say('Next'))).toContain(during.text)
})
