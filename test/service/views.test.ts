import { expect, it } from 'vitest'
import { textOf } from '../../src/outline/message.ts'
import { FakeHost } from '../../testbed/fake-host.ts'
import { bash, chatWith, read, resultsIn, work } from './helpers.ts'

const rowsOf = async (chat, turn) => (await chat.get('turn', { turn })).steps
const sum = (items, field) => items.reduce((total, item) => total + item[field], 0)
const NOTHING = { offload: false, drop: false, restore: false }

it('opens a turn to its prompt, steps and answer, whose sizes add up', async () => {
  const chat = await chatWith(1)
  const failing = {
    text: 'Trying.',
    calls: [{ name: 'bash', input: { command: 'make' }, result: 'no', isError: true }],
  }
  await chat.say({ prompt: 'Build', steps: [read('a'), failing, read('b'), read('c')], answer: 'Built.' })
  await chat.post('offload', { range: '2', steps: '3..4' })
  const rows = await rowsOf(chat, 2)
  expect(rows).toMatchObject([
    { kind: 'prompt', preview: 'Build', status: 'sent', can: { offload: true } },
    { kind: 'step', step: 1, calls: [{ tool: 'read', target: '/src/a.ts', failed: false }] },
    { kind: 'step', step: 2, preview: 'Trying.', calls: [{ tool: 'bash', target: 'make', failed: true }] },
    { step: 3, status: 'offloaded', block: 'b1', can: { offload: false, drop: true, restore: true } },
    { step: 4, status: 'offloaded', sentTokens: 0 },
    { kind: 'answer', step: 5, preview: 'Built.', status: 'sent', can: { offload: false, drop: true } },
  ])
  const [, view] = (await chat.get('state')).turns
  expect(view).toMatchObject({ answer: 'Built.', steps: 5, status: 'offloaded', can: { offload: true, restore: true } })
  expect([sum(rows, 'tokens'), sum(rows, 'sentTokens')]).toEqual([view.tokens, view.sentTokens])
  const { startSeq, endSeq } = rows[3]
  expect((await chat.post('read', { startSeq, endSeq })).text.match(/\w+-result/g)).toEqual(['b-result'])

  await chat.run('/pin 1')
  expect(await rowsOf(chat, 1)).toMatchObject(Array(3).fill({ stays: 'pinned', can: NOTHING }))
  for (const turn of [0, 3, 'x']) await expect(rowsOf(chat, turn)).rejects.toMatchObject({ status: 400 })
})

it('opens the running turn, whose finished steps can be cut', async () => {
  const chat = new FakeHost().newChat()
  await chat.say(work('t1', 3), async (step) => {
    if (step !== 3) return
    expect((await chat.get('state')).turns).toMatchObject([{ status: 'running', steps: 2, answer: '' }])
    expect(await rowsOf(chat, 1)).toMatchObject([{ kind: 'prompt' }, ...Array(2).fill({ can: { offload: true } })])
    await chat.post('offload', { range: '1', steps: '1' })
    expect(await chat.tool('load_context', { turn: 1, step: 1 })).toContain('t1s1-result')
  })
  expect(resultsIn(chat)).toEqual(['t1s2', 't1s3'])
})

it('shows the next request message for message, and where the cache breaks', async () => {
  const chat = await chatWith(4, {}, 2)
  const fresh = await chat.get('request')
  expect(fresh.cache.reason).toBe('new')
  expect(fresh.cache.cachedTokens).toBeGreaterThan(fresh.tokens * 0.95)

  await chat.run('/offload 1')
  await chat.run('/restore 1')
  await chat.say(work('t5'))
  await chat.run('/offload 3')
  const { messages, tokens, toolTokens, cache } = await chat.get('request')
  const texts = []
  for (const { seq } of messages) {
    const { entries } = await chat.post('read', { sentSeq: seq })
    texts.push(...entries.map(({ text }) => text))
  }
  expect(texts.join('\n')).toBe(chat.text)
  expect([sum(messages, 'tokens'), toolTokens + chat.tokens]).toEqual([chat.tokens, tokens])
  expect(cache).toMatchObject({
    reason: 'changed',
    cachedTokens: toolTokens + sum(messages.slice(0, cache.breaksAt), 'tokens'),
  })
  expect(messages[cache.breaksAt]).toMatchObject({
    kind: 'digest',
    turn: 3,
    block: 'b2',
    text: textOf(chat.sent[cache.breaksAt]),
  })
})

it('P2: what the host has compacted is marked so everywhere, and offers nothing', async () => {
  const chat = await chatWith(4)
  await chat.run('/offload 2')
  const { log } = chat
  log.compact(
    log.outline.surface.nodes.slice(1).filter(({ turn }) => turn < 4),
    'Summary',
  )
  const { turns, candidates } = await chat.get('state')
  expect(turns.slice(0, 3)).toMatchObject(Array(3).fill({ status: 'compacted', sentTokens: 0, can: NOTHING }))
  expect(candidates.map(({ turn }) => turn)).toEqual([4])
  expect(await rowsOf(chat, 2)).toMatchObject(Array(3).fill({ status: 'compacted', sentTokens: 0, can: NOTHING }))
  expect((await chat.get('blocks')).compactedTurns).toEqual([1, 2, 3])
  expect(await chat.post('digest', { tombSeq: 'b1' })).toEqual({ text: '' })
  expect((await chat.post('search', { query: 't2-result' })).hits).toMatchObject([{ status: 'compacted', block: 'b1' }])
  expect(await chat.run('/klip')).toMatch(/^2\. t2-prompt · [\d,]+ tokens · compacted$/m)
})

it('offers as candidates just the steps that a cut would fold', async () => {
  const chat = await chatWith(3, {}, 2)
  await chat.say({ prompt: `A long question. ${'Why? '.repeat(900)}`, answer: 'Because.' })
  const [first] = (await chat.get('state')).candidates
  expect(first).toMatchObject({ turn: 1, title: 't1-prompt', gist: 't1-answer' })
  const { blocks } = await chat.post('offload', { startSeq: first.startSeq, endSeq: first.endSeq })
  expect(blocks[0].tokens).toBe(first.tokens)
  await chat.run('/pin 3')
  const { candidates, turns } = await chat.get('state')
  expect(candidates).toMatchObject([{ turn: 2 }, { turn: 3, reasonsAgainst: ['pinned'] }])
  expect(turns.map(({ can }) => can.offload)).toEqual([false, true, false, false])
  expect((await chat.post('ask-ai', { range: '..' })).candidates).toBe(1)
})

it('lists a digest and the steps behind it as one line, and says what stays', async () => {
  const chat = await chatWith(1, {}, 5)
  await chat.run('/offload 1')
  await chat.say({ prompt: 'Next', steps: [bash('ls')], answer: 'Done.' })
  const lines = (await chat.tool('offload_list', {})).split('\n').slice(2, -1)
  expect(lines.map((line) => line.replace(/^\S+ (turn \d+ step \S+) \d+/, '$1'))).toEqual([
    `turn 1 step 1 prompt "t1-prompt" (stays: the user's words)`,
    'turn 1 step 1..5 block b1',
    'turn 1 step 6 answer (stays: short)',
    `turn 2 step 1 prompt "Next" (stays: the user's words)`,
    'turn 2 step 1 calls bash',
    'turn 2 step 2 answer (stays: short)',
  ])
})
