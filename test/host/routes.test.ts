import { once } from 'node:events'
import { request } from 'node:http'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { textOf } from '../../testbed/wire.ts'
import { blocksOf, chatWith, expectExtends, held, readCall, resultsIn, useHost, written } from './helpers.ts'

const GETS = ['state', 'turn', 'request', 'sessions', 'blocks', 'auto', 'history', 'revision']
const POSTS =
  'offload cancel read digest search export rename merge unmerge pin unpin ask-ai klip auto apply-pending dismiss-pending'.split(
    ' ',
  )

const host = await useHost()

/** A request to the test host with exactly these headers. */
async function statusOf(method, route, headers, body) {
  const call = request(`${host.origin}/api/context-clip/${route}`, { method, headers, agent: false }).end(body)
  const [response] = await once(call, 'response')
  response.resume()
  return response.statusCode
}

it('reads a session that is not live without waking it, and wakes it only for a change that goes ahead', async () => {
  const chat = await chatWith(host, 3)
  await chat.post('offload', { range: '2', title: 'Two' })
  await host.restart()
  const state = await chat.get('state')
  expect(state.offloaded).toMatchObject([
    { id: 'b1', tombSeq: expect.any(Number), title: 'Two', tokens: state.turns[1].offloadedTokens },
  ])
  expect(state.turns.map(({ status }) => status)).toEqual(['sent', 'offloaded', 'sent'])
  expect(state.turns.reduce((total, turn) => total + turn.sentTokens, state.totals.fixedTokens)).toBe(
    state.totals.sentTokens,
  )
  expect((await chat.get('sessions')).sessions).toContainEqual(
    expect.objectContaining({ sessionId: chat.id, title: 't1-prompt' }),
  )
  const { startSeq, endSeq } = state.candidates[1]
  expect((await chat.post('read', { startSeq, endSeq })).text.match(/t\d-\w+/g)).toEqual(['t3-result'])
  const { messages } = JSON.parse((await chat.post('export', { tombSeq: 'b1', format: 'json' })).text)
  const log = await chat.log()
  expect(messages.map(({ message }) => message)).toEqual(
    messages.map(({ seq }) => log[seq].data.message ?? log[seq].data),
  )
  await chat.post('search', { query: 'shop' })
  await chat.post('offload', { range: '3', dryRun: true })
  await chat.post('klip', { range: '3' })
  await expect(chat.post('offload', { range: '2' })).rejects.toMatchObject({ status: 409, code: 'already-offloaded' })
  expect((await chat.summary()).agentAvailable).toBe(false)

  await chat.post('offload', { range: '3' })
  const body = await chat.say('Next')
  expect([resultsIn(body), body.tools]).toEqual([['t1'], chat.requests[0].body.tools])
})

it('shows the next request as it is then sent, and the cache serves what it said', async () => {
  const chat = await chatWith(host, 4)
  await chat.post('offload', { range: '1' })
  await chat.post('cancel', { range: '1' })
  await chat.post('offload', { range: '3' })
  const { messages, tokens, cache } = await chat.get('request')
  const sent = textOf(await chat.say('Next'))
  let from = 0
  for (const { seq } of messages.filter(({ kind }) => kind !== 'system')) {
    for (const { kind, text } of (await chat.post('read', { sentSeq: seq })).entries) {
      if (kind === 'call') continue
      from = sent.indexOf(text, from)
      expect(from, text).toBeGreaterThanOrEqual(0)
    }
  }
  expect(messages[cache.breaksAt]).toMatchObject({ kind: 'digest', turn: 3 })
  expect(Math.abs((tokens - cache.cachedTokens) / chat.requests.at(-1).missTokens - 1)).toBeLessThan(0.1)
})

it('tells the page of each step of a running turn, and opens that turn', async () => {
  const chat = await host.newChat()
  const pushed = () =>
    host.inside(
      ({ ctx }, id) => ctx.get('sessionProjections').snapshot(ctx.get('sessions').get(id)).values.contextClip,
      chat.id,
    )
  const gates = [held({ calls: [readCall(chat, 'x')] }), held()]
  await chat.send(
    'Go',
    gates.map(({ step }) => step),
  )
  await gates[0].reached
  const before = await pushed()
  gates[0].release()
  await gates[1].reached
  expect(await pushed()).toBeGreaterThan(before)
  const { steps } = await (await host.fetch(`context-clip/turn?sessionId=${chat.id}&turn=1`)).json()
  expect(steps.filter(({ kind }) => kind !== 'context')).toMatchObject([
    { preview: 'Go' },
    { calls: [{ tool: 'read' }] },
  ])
  gates[1].release()
  await chat.idle()
})

it("lists a subagent's session under its parent, and reads it after a restart", async () => {
  const chat = await host.newChat()
  await chat.tool('subagent', { description: 'Look', prompt: 'Look for the needle' })
  await expect.poll(async () => (await host.sessions()).some(({ running }) => running)).toBe(false)
  await host.restart()
  const children = (await chat.get('sessions')).sessions.filter(({ parentId }) => parentId === chat.id)
  expect(children).toHaveLength(1)
  const [{ sessionId, title }] = children
  const state = await (await host.fetch(`context-clip/state?sessionId=${sessionId}`)).json()
  expect(state).toMatchObject({
    readOnly: true,
    turns: [{ prompt: expect.stringContaining('needle'), can: { drop: false } }],
  })
  expect(title).not.toBe('')
  expect((await chat.post('read', { sessionId, turn: 1 })).text).toContain('Look for the needle')
})

it('checks several spans together, and prices them as one cache break', async () => {
  const chat = await chatWith(host, 5)
  const before = await written(chat)
  await expect(chat.post('offload', { spans: [{ range: '2' }, { range: '9' }] })).rejects.toMatchObject({ status: 400 })
  await expect(chat.post('offload', { spans: [{ range: '2..3' }, { range: '3' }] })).rejects.toMatchObject({
    code: 'spans-overlap',
  })
  expect(await written(chat)).toEqual(before)
  const { quote, blocks } = await chat.post('offload', { spans: [{ range: '4' }, { range: '2' }] })
  expect(blocks.map(({ turns }) => turns)).toEqual([[2], [4]])
  expect(resultsIn(await chat.say('Next'))).toEqual(['t1', 't3', 't5'])
  expect(Math.abs(quote.missTokens / chat.requests.at(-1).missTokens - 1)).toBeLessThan(0.05)
})

it('undoes a cut for nothing before the next request, and leaves the older blocks that it took in', async () => {
  const chat = await chatWith(host, 4)
  await chat.post('offload', { range: '3' })
  const before = await chat.say('Before')
  const { blocks } = await chat.post('offload', { range: '2..4' })
  expect((await chat.post('cancel', { undo: blocks.map(({ id }) => id) })).quote.cacheCost).toBe(0)
  expect(await blocksOf(chat)).toMatchObject([{ id: 'b1', turns: [3] }])
  expectExtends(await chat.say('After'), before)
})

it('words refusals and commands in the language of the page', async () => {
  const chat = await chatWith(host, 1)
  const refusal = async (lang) =>
    (await host.fetch(`context-clip/offload?lang=${lang}`, { sessionId: chat.id, range: '5' })).json()
  expect(await refusal('zh')).toEqual({ error: { code: 'bad-range', message: expect.stringContaining('超出范围') } })
  expect(await chat.run('/offload 1 --dry-run')).toMatch(/^预览/)
  expect((await refusal('en')).error.message).toContain('is outside')
})

it('H1: refuses what has no login, a foreign Origin or Host, or a bad body, and changes nothing', async () => {
  const chat = await chatWith(host, 2)
  const before = [await written(chat), await chat.get('revision'), (await host.sessions()).length]
  const good = { cookie: host.cookie, origin: host.origin, 'content-type': 'application/json' }
  const body = JSON.stringify({ sessionId: chat.id, range: '1' })
  for (const [method, routes] of [
    ['GET', GETS],
    ['POST', POSTS],
  ]) {
    for (const route of routes) {
      const call = (headers, text = body) =>
        statusOf(method, `${route}?sessionId=${chat.id}`, { ...good, ...headers }, method === 'POST' ? text : undefined)
      const statuses = [
        await call({ cookie: '' }),
        await call({ origin: 'http://other.invalid' }),
        await call({ host: 'other.invalid' }),
      ]
      expect(statuses, route).toEqual([401, 403, 403])
      if (method === 'GET') continue
      const bodies = ['', '{', '[]', 'null', '{"sessionId":7}', body.replace('range', 'rnage'), `"${'x'.repeat(3e6)}"`]
      const answers = [await call({ 'content-type': 'text/plain' })]
      for (const text of bodies) answers.push(await call({}, text))
      expect(answers, route).toEqual([415, 400, 400, 400, 400, 400, 400, 413])
    }
  }
  for (const [route, input, status] of [
    ['offload', { range: '1', dryrun: true }, 400],
    ['offload', { range: '1', title: 'x'.repeat(201) }, 413],
    ['offload', { spans: Array(5001).fill({ range: '1' }) }, 413],
    ['offload', { range: '1', sessionId: 'session-unknown' }, 404],
    ['offload', { range: '1', sessionId: '../x' }, 404],
    ['cancel', {}, 400],
    ['read', { tombSeq: 'b4' }, 404],
    ['search', { query: ' ' }, 400],
    ['auto', { keepTurns: -1 }, 400],
  ]) {
    await expect(chat.post(route, input), JSON.stringify(input).slice(0, 60)).rejects.toMatchObject({ status })
  }
  expect([await written(chat), await chat.get('revision'), (await host.sessions()).length]).toEqual(before)
})

it('answers random input with a result or a 4xx, and the session stays whole', async () => {
  const chat = await chatWith(host, 4)
  const before = await chat.say('Before')
  const odd = (usual) =>
    fc.oneof({ arbitrary: usual, weight: 8 }, { arbitrary: fc.jsonValue({ maxDepth: 1 }), weight: 1 })
  const seq = odd(fc.nat(160))
  const range = odd(fc.constantFrom('1', '2..3', '..', 'not 2', '-1', '0', '9', ''))
  const tombSeq = odd(fc.oneof(fc.constantFrom('b1', 'b2', 'B3', '__proto__', ' '), fc.nat(160)))
  const words = odd(fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('\ud800', '(', 'shop', '\\')))
  const shapes = [
    ['offload', { range, title: words }],
    ['offload', { startSeq: seq, endSeq: seq }],
    ['cancel', { tombSeq }],
    ['cancel', { range }],
    ['read', { tombSeq, page: odd(fc.nat(2)) }],
    ['read', { startSeq: seq, endSeq: seq }],
    ['read', { turn: odd(fc.nat(6)), steps: range, query: words }],
    ['read', { sentSeq: seq }],
    ['search', { query: words, scope: odd(fc.constant('all')) }],
    ['digest', { tombSeq }],
    ['rename', { tombSeq, title: words }],
    ['merge', { tombSeq }],
    ['unmerge', { tombSeq }],
    ['export', { tombSeq, format: odd(fc.constant('markdown')) }],
    ['klip', { range, title: words, dryRun: fc.constant(true) }],
    ['pin', { range }],
    ['unpin', { range }],
    ['unpin', { range }],
    ['ask-ai', { startSeq: seq, endSeq: seq }],
  ]
  const calls = fc.sample(fc.oneof(...shapes.map(([route, shape]) => fc.tuple(fc.constant(route), fc.record(shape)))), {
    seed: 7,
    numRuns: 1200,
  })
  let done = 0
  for (const [route, input] of calls) {
    await chat.post(route, input).then(
      () => done++,
      ({ status, message }) => expect(status, `${route} ${JSON.stringify(input)} ${message}`).toBeLessThan(500),
    )
  }
  expect(done).toBeGreaterThan(200)
  await host.restart()
  await chat.command('/restore all')
  expectExtends(await chat.say('After'), before)
})
